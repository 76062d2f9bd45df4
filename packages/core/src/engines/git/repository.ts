import { ToolError } from "../../contract/errors.js";
import { below, contains, linkLocation } from "../../host/paths.js";
import { findRepository, type Repository } from "../../host/repository.js";

export { findRepository, type Repository, repositoryAt } from "../../host/repository.js";

export function requireRepository(folder: string): Repository {
  const repository = findRepository(folder);
  if (repository) return repository;
  throw new ToolError(
    "unavailable",
    `${folder} is not in a git repository.`,
    "Pass the repo_path of one, or start one with `git init` in shell_exec.",
  );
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
