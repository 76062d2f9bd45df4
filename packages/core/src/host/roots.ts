import { homedir } from "node:os";
import path from "node:path";
import { ToolError } from "../contract/errors.js";
import { contains, isDirectory, realLocation, repositoryTop, resolvePath } from "./paths.js";

/** The process's directory, which may have been removed since it started. */
export function currentDirectory(): string | undefined {
  try {
    // Windows gives it as it was entered, perhaps by a short name, and roots are real locations.
    return realLocation(process.cwd());
  } catch {
    return undefined;
  }
}

export const fromCurrentDirectory = (given: string): string => resolvePath(currentDirectory() ?? homedir(), given);

/** The real locations of folders that a user named. */
export function namedRoots(folders: readonly string[]): string[] {
  const roots = folders.map((folder) => {
    const root = realLocation(fromCurrentDirectory(folder));
    if (folder !== "" && isDirectory(root)) return root;
    throw new ToolError(
      "invalid_arguments",
      `The root "${folder}" is not a folder.`,
      "Give --root a folder that exists.",
    );
  });
  return [...new Set(roots)];
}

/** The git work tree around the current directory, else that directory. */
export function defaultRoots(): string[] {
  const cwd = currentDirectory();
  if (cwd === undefined) return [];
  return [repositoryTop(cwd) ?? cwd, cwd].filter(isNarrowEnough).slice(0, 1);
}

/** The usable ones among the folders that a client announced. */
export function announcedRoots(folders: readonly string[]): string[] {
  return [...new Set(folders.map((folder) => realLocation(path.resolve(folder))))].filter(isDirectory);
}

/** The home folder and the folders above it are roots only when a user names them. */
export function isNarrowEnough(folder: string): boolean {
  return !contains(folder, realLocation(homedir())) && folder !== path.dirname(folder);
}

/** What both sets of roots cover. */
export function overlap(ours: readonly string[], theirs: readonly string[]): string[] {
  const shared = theirs.flatMap((their) =>
    ours.some((our) => contains(our, their)) ? [their] : ours.filter((our) => contains(their, our)),
  );
  return [...new Set(shared)];
}
