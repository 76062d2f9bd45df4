import path from "node:path";
import { entriesOf } from "../paths.js";
import type { IgnoreRules } from "./ignore-rules.js";
import type { Walk } from "./walk.js";

const MAX_FOLDERS = 64;
const MAX_ENTRIES = 4000;

export interface ScannedEntry {
  /** Relative to the walked folder. */
  path: string;
  type: "file" | "folder" | "symlink";
  /** A function, since most entries are never asked about and the answer is costly. */
  isIgnored(): boolean;
}

export interface TopScan {
  entries: ScannedEntry[];
  /** It saw the whole tree. */
  isComplete: boolean;
  /** Ignore rules are in force somewhere in what it saw. */
  hasIgnoreRules: boolean;
}

/** A quick look at the top of a tree, for what ripgrep passes over in silence: ignored entries and symlinks. */
export function scanTop(walk: Walk): TopScan {
  const entries: ScannedEntry[] = [];
  const queue: { prefix: string; outer?: IgnoreRules }[] = [{ prefix: "", outer: walk.rules }];
  let hasIgnoreRules = false;
  for (const [index, { prefix, outer }] of queue.entries()) {
    if (index >= MAX_FOLDERS) return { entries, isComplete: false, hasIgnoreRules };
    const folder = path.join(walk.folder, prefix);
    const rules = prefix ? outer?.enter(folder) : outer;
    hasIgnoreRules ||= rules?.isEmpty === false;
    for (const entry of withoutGit(folder)) {
      if (entries.length >= MAX_ENTRIES) return { entries, isComplete: false, hasIgnoreRules };
      const type = entry.isDirectory() ? "folder" : entry.isSymbolicLink() ? "symlink" : "file";
      const isIgnored = () => rules?.ignores(path.join(folder, entry.name), type === "folder") ?? false;
      entries.push({ path: prefix + entry.name, type, isIgnored });
      if (type === "folder" && queue.length <= MAX_FOLDERS && !isIgnored()) {
        queue.push({ prefix: `${prefix}${entry.name}/`, outer: rules });
      }
    }
  }
  return { entries, isComplete: true, hasIgnoreRules };
}

// ripgrep reports the folders that cannot be read.
const withoutGit = (folder: string) => entriesOf(folder).filter(({ name }) => name !== ".git");
