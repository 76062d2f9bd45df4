import { existsSync } from "node:fs";
import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import { ancestors, below, contains, linkLocation, textOrEmpty } from "../../host/paths.js";

/** Where a work tree and its git data are. Found without starting git, since `touches` and `available` cannot wait. */
export interface Repository {
  top: string;
  /** This work tree's own data: HEAD, the index, a merge under way. */
  gitDir: string;
  /** What linked work trees share: config, refs, objects. */
  commonDir: string;
}

export type Operation = "rebase" | "am" | "merge" | "cherry-pick" | "revert" | "bisect";

/** A rebase comes first: it leaves the state files of a merge or cherry-pick too. */
const OPERATION_FILES: [string, Operation][] = [
  ["rebase-apply/applying", "am"],
  ["rebase-apply", "rebase"],
  ["rebase-merge", "rebase"],
  ["MERGE_HEAD", "merge"],
  ["CHERRY_PICK_HEAD", "cherry-pick"],
  ["REVERT_HEAD", "revert"],
  ["BISECT_LOG", "bisect"],
];

/** The work tree whose top is exactly this folder. */
export function repositoryAt(top: string): Repository | undefined {
  const dotGit = path.join(top, ".git");
  const pointer = /^gitdir: (.+)/.exec(textOrEmpty(dotGit))?.[1];
  const gitDir = pointer ? path.resolve(top, pointer) : dotGit;
  if (!existsSync(path.join(gitDir, "HEAD"))) return undefined;
  return { top, gitDir, commonDir: path.resolve(gitDir, textOrEmpty(path.join(gitDir, "commondir")).trim()) };
}

export function findRepository(folder: string): Repository | undefined {
  for (const each of ancestors(folder)) {
    const repository = repositoryAt(each);
    if (repository) return repository;
  }
  return undefined;
}

export function requireRepository(folder: string): Repository {
  const repository = findRepository(folder);
  if (repository) return repository;
  throw new ToolError(
    "unavailable",
    `${folder} is not in a git repository.`,
    "Pass the repo_path of one, or start one with `git init` in shell_exec.",
  );
}

export function operationIn({ gitDir }: Repository): Operation | null {
  return OPERATION_FILES.find(([file]) => existsSync(path.join(gitDir, file)))?.[1] ?? null;
}

/** Git's name for an absolute path: from the top, with `/`. Empty for the top itself. */
export function nameIn({ top }: Repository, absolute: string): string {
  const located = linkLocation(absolute);
  if (contains(top, located)) return below(top, located);
  throw new ToolError(
    "invalid_arguments",
    `${absolute} is outside the repository at ${top}.`,
    "Name a path in it, or pass the repo_path of the other repository.",
  );
}

/** A pathspec that means just this name, whatever `*`, `[` or `:` it holds. */
export const literal = (name: string): string => `:(literal)${name || "."}`;

export const excluding = (name: string): string => `:(exclude,literal)${name}`;
