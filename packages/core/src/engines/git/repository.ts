import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import { ancestors, below, contains, isDirectory, isFile, linkLocation, textOrEmpty } from "../../host/paths.js";
import { findRepository, type Repository } from "../../host/repository.js";

export { findRepository, type Repository, repositoryAt } from "../../host/repository.js";

export function requireRepository(folder: string): Repository {
  const repository = findRepository(folder);
  for (const each of ancestors(folder)) {
    if (repository && (each === repository.top || contains(repository.commonDir, each))) return repository;
    // Git stops here too. Going on would answer for the work tree around it.
    if (holdsGitData(each)) throw bareError(each);
  }
  throw new ToolError(
    "unavailable",
    `${folder} is not in a git repository.`,
    "Pass the repo_path of one, or start one with `git init` in shell_exec.",
  );
}

const holdsGitData = (folder: string): boolean =>
  isFile(path.join(folder, "HEAD")) && ["objects", "refs"].every((name) => isDirectory(path.join(folder, name)));

/** A bare repository can have a `.git` too, often beside its linked work trees. All its files would seem deleted. */
export function requireWorkTree({ top, gitDir, commonDir }: Repository): void {
  if (gitDir === commonDir && /^\s*bare\s*=\s*true\b/im.test(textOrEmpty(path.join(gitDir, "config"))))
    throw bareError(top);
}

const bareError = (folder: string) =>
  new ToolError(
    "unavailable",
    `${folder} is a bare repository, which has no work tree.`,
    "Pass the repo_path of one of its work trees, or run git with shell_exec.",
  );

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
