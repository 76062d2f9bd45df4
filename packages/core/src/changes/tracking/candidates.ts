import { dirname, join } from "node:path";
import type { Difference, Stamp, TreeNode } from "./tree.js";

export interface Candidates {
  /** Covered paths whose content, mode or kind may have changed, parents first. */
  paths: string[];
  /** Ignored entries that have gone, and folders that changed but cannot be looked into. */
  unknown: string[];
}

const looksTheSame = (a?: Stamp, b?: Stamp) => a?.mode === b?.mode && a?.mtime === b?.mtime;

/** As a new .pytest_cache does. It is no change to the project, and undo could not remove it. */
function holdsOnlyIgnored(node: TreeNode): boolean {
  if (!node.children) return false;
  return node.children.size + node.ignored.length > 0 && [...node.children.values()].every(holdsOnlyIgnored);
}

/** Sorts out what two scans differ in. */
export function candidatesIn(differences: readonly Difference[]): Candidates {
  const found: Candidates = { paths: [], unknown: [] };
  const hidden = new Set<string>();
  for (const { path, old, now } of differences) {
    if (hidden.has(dirname(path)) || (!old && now && holdsOnlyIgnored(now))) hidden.add(path);
    else if ((old?.children && old.unreadable) || (now?.children && now.unreadable)) {
      hidden.add(path);
      if (!looksTheSame(old, now)) found.unknown.push(path);
    } else {
      const left = new Set(now?.children ? now.ignored : []);
      const gone = old?.children ? old.ignored.filter((name) => !left.has(name)) : [];
      for (const name of gone) found.unknown.push(join(path, name));
      if (!old?.children || old.mode !== now?.mode) found.paths.push(path);
    }
  }
  return found;
}

/** New paths, parents first, grouped under the topmost new folder. The smallest group comes first. */
export function byTopmost(paths: readonly string[]): string[][] {
  const groupOf = new Map<string, string[]>();
  for (const path of paths) {
    const group = groupOf.get(dirname(path)) ?? [];
    group.push(path);
    groupOf.set(path, group);
  }
  return [...new Set(groupOf.values())].sort((a, b) => a.length - b.length);
}
