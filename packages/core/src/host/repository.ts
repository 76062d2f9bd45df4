import { existsSync } from "node:fs";
import path from "node:path";
import { ancestors, textOrEmpty } from "./paths.js";

/** Where a work tree and its git data are. Found without starting git, since `touches` and `available` cannot wait. */
export interface Repository {
  top: string;
  /** This work tree's own data: HEAD, the index, a merge under way. */
  gitDir: string;
  /** What linked work trees share: config, refs, objects. */
  commonDir: string;
}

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
