import { existsSync } from "node:fs";
import path from "node:path";
import { textOrEmpty } from "../../host/paths.js";
import type { Git } from "./git.js";

export type Operation = "rebase" | "am" | "merge" | "cherry-pick" | "revert" | "bisect";

/** A rebase comes first: it leaves the state of a merge or cherry-pick too. */
const STATE_FILES: [string, Operation][] = [
  ["rebase-apply/applying", "am"],
  ["rebase-apply", "rebase"],
  ["rebase-merge", "rebase"],
  ["MERGE_HEAD", "merge"],
];

/** These are refs, so they are files only in a repository that keeps its refs as files. */
const STATE_REFS: [string, Operation][] = [
  ["CHERRY_PICK_HEAD", "cherry-pick"],
  ["REVERT_HEAD", "revert"],
];

/** What is under way in the work tree. */
export async function operationIn(git: Git): Promise<Operation | null> {
  const inGitDir = (name: string) => path.join(git.repository.gitDir, name);
  const has = (name: string) => existsSync(inGitDir(name));
  const byFile = [...STATE_FILES, ...STATE_REFS].find(([file]) => has(file));
  if (byFile) return byFile[1];
  for (const [ref, operation] of has("reftable") ? STATE_REFS : []) {
    if (await git.query(["rev-parse", "--verify", "--quiet", ref])) return operation;
  }
  // Between two commits of a series, only its list is left.
  const next = /^(pick|revert) /.exec(textOrEmpty(inGitDir("sequencer/todo")))?.[1];
  if (next) return next === "pick" ? "cherry-pick" : "revert";
  return has("BISECT_LOG") ? "bisect" : null;
}
