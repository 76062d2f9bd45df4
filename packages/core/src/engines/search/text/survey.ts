import path from "node:path";
import { entriesOf } from "../../../host/paths.js";
import type { IgnoreRules } from "../../../host/walk/ignore-rules.js";
import type { Walk } from "../../../host/walk/walk.js";

const MAX_FOLDERS = 64;
const MAX_ENTRIES = 4000;

export interface Sighting {
  /** Relative to the walked folder. */
  path: string;
  type: "file" | "folder" | "symlink";
  /** A function, since most entries are never asked about and the answer is costly. */
  isIgnored(): boolean;
}

export interface Survey {
  entries: Sighting[];
  /** It saw the whole tree. */
  isWhole: boolean;
  /** Ignore rules are in force somewhere in what it saw. */
  isRuled: boolean;
}

/** A quick look at the top of a tree, for what ripgrep passes over in silence: ignored entries and symlinks. */
export function survey(walk: Walk): Survey {
  const entries: Sighting[] = [];
  const queue: { prefix: string; outer?: IgnoreRules }[] = [{ prefix: "", outer: walk.rules }];
  let isRuled = false;
  for (const [index, { prefix, outer }] of queue.entries()) {
    if (index >= MAX_FOLDERS) return { entries, isWhole: false, isRuled };
    const folder = path.join(walk.folder, prefix);
    const rules = prefix ? outer?.enter(folder) : outer;
    isRuled ||= rules?.isEmpty === false;
    for (const entry of withoutGit(folder)) {
      if (entries.length >= MAX_ENTRIES) return { entries, isWhole: false, isRuled };
      const type = entry.isDirectory() ? "folder" : entry.isSymbolicLink() ? "symlink" : "file";
      const isIgnored = () =>
        rules?.isEmpty === false && rules.ignores(path.join(folder, entry.name), type === "folder");
      entries.push({ path: prefix + entry.name, type, isIgnored });
      if (type === "folder" && queue.length <= MAX_FOLDERS && !isIgnored()) {
        queue.push({ prefix: `${prefix}${entry.name}/`, outer: rules });
      }
    }
  }
  return { entries, isWhole: true, isRuled };
}

// ripgrep reports the folders that cannot be read.
const withoutGit = (folder: string) => entriesOf(folder).filter(({ name }) => name !== ".git");
