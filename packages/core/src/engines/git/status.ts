import { existsSync } from "node:fs";
import { realLocation } from "../../host/paths.js";
import { Git } from "./git.js";
import { decodeNames } from "./names.js";
import { type Operation, operationIn } from "./operation.js";
import { repositoryAt } from "./repository.js";
import { warnOfUnfiltered } from "./unfiltered.js";

export interface StatusEntry {
  path: string;
  status: string;
  /** The name before a rename or copy. */
  old_path?: string;
}

type FileLists = Record<"staged" | "unstaged" | "untracked" | "conflicted", StatusEntry[]>;

export interface Status extends FileLists {
  /** Null when HEAD is detached. */
  branch: string | null;
  /** Null before the first commit. */
  head: string | null;
  upstream: string | null;
  ahead: number;
  behind: number;
  operation: Operation | null;
}

const CHANGES: Record<string, string> = {
  M: "modified",
  A: "added",
  D: "deleted",
  R: "renamed",
  C: "copied",
  T: "type_changed",
};

const CONFLICTS: Record<string, string> = {
  UU: "both_modified",
  AA: "both_added",
  DD: "both_deleted",
  AU: "added_by_us",
  UA: "added_by_them",
  DU: "deleted_by_us",
  UD: "deleted_by_them",
};

/** How many words stand before the path, by the kind of record. */
const WORDS_BEFORE_PATH: Record<string, number> = { "#": 2, "?": 1, "1": 8, "2": 9, u: 10 };

const statusOf = (letter: string): string => CHANGES[letter] ?? "modified";

/** The status, with git's own names for paths. */
export async function readStatus(git: Git): Promise<Status> {
  // Git would look into a submodule under that one's own configuration, filters included. `dirtySubmodules` does it.
  const options = ["--branch", "--ahead-behind", "--renames", "--untracked-files=all", "--ignore-submodules=dirty"];
  const output = await git.read(["status", "--porcelain=v2", "-z", ...options]);
  return { ...parseStatus(decodeNames(output)), operation: await operationIn(git) };
}

/** The status as a result shows it: with the changes inside submodules, and paths from the call's directory. */
export async function describeStatus(git: Git): Promise<Status> {
  const [status, submodules] = await Promise.all([readStatus(git), dirtySubmodules(git)]);
  await warnOfUnfiltered(git, status.unstaged);
  const dirty = submodules.filter((name) => !status.unstaged.some(({ path }) => path === name));
  return {
    ...status,
    staged: withDisplayPaths(git, status.staged),
    unstaged: withDisplayPaths(git, [...status.unstaged, ...dirty.map((path) => ({ path, status: "modified" }))]),
    untracked: withDisplayPaths(git, status.untracked),
    conflicted: withDisplayPaths(git, status.conflicted),
  };
}

export function withDisplayPaths<Entry extends StatusEntry>(git: Git, entries: Entry[]): Entry[] {
  return entries.map((entry) => ({
    ...entry,
    path: git.display(entry.path),
    ...(entry.old_path !== undefined && { old_path: git.display(entry.old_path) }),
  }));
}

async function dirtySubmodules(git: Git): Promise<string[]> {
  if (!existsSync(git.absolute(".gitmodules"))) return [];
  const index = (await git.read(["ls-files", "--stage", "-z"])).toString();
  const dirty: string[] = [];
  for (const [, name = ""] of index.matchAll(/(?:^|\0)160000 \w+ 0\t([^\0]+)/g)) {
    const folder = git.absolute(name);
    const submodule = realLocation(folder) === folder && repositoryAt(folder);
    if (!submodule) continue;
    const { staged, unstaged, untracked, conflicted } = await describeStatus(new Git(git.caller, submodule));
    if ([staged, unstaged, untracked, conflicted].some((list) => list.length > 0)) dirty.push(name);
  }
  return dirty;
}

function parseStatus(output: string): Omit<Status, "operation"> {
  const headers = new Map<string | undefined, string>();
  const lists: FileLists = { staged: [], unstaged: [], untracked: [], conflicted: [] };
  const records = output.split("\0").values();
  for (const record of records) {
    const words = record.split(" ");
    const [kind = "", code = ""] = words;
    const path = words.slice(WORDS_BEFORE_PATH[kind]).join(" ");
    if (kind === "#") headers.set(code, path);
    else if (kind === "?") lists.untracked.push({ path, status: "untracked" });
    else if (kind === "u") lists.conflicted.push({ path, status: CONFLICTS[code] ?? "both_modified" });
    else if (kind) {
      const old_path = kind === "2" ? records.next().value : undefined;
      const entry = (letter: string) => ({
        path,
        status: statusOf(letter),
        ...(/[RC]/.test(letter) && { old_path }),
      });
      if (code.charAt(0) !== ".") lists.staged.push(entry(code.charAt(0)));
      if (code.charAt(1) !== ".") lists.unstaged.push(entry(code.charAt(1)));
    }
  }
  const header = (name: string, none?: string) => {
    const value = headers.get(`branch.${name}`);
    return value === undefined || value === none ? null : value;
  };
  const [ahead = 0, behind = 0] = header("ab")?.match(/\d+/g)?.map(Number) ?? [];
  return {
    branch: header("head", "(detached)"),
    head: header("oid", "(initial)"),
    upstream: header("upstream"),
    ahead,
    behind,
    ...lists,
  };
}
