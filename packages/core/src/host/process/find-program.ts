import { accessSync, constants } from "node:fs";
import path from "node:path";
import which from "which";
import { ToolError } from "../../contract/errors.js";
import { contains, isFile, realLocation } from "../paths.js";

/** The folders of a PATH. Relative entries are skipped: they would let a repository choose the program. */
export const searchFolders = (searchPath = ""): string[] =>
  searchPath.split(path.delimiter).filter((folder) => path.isAbsolute(folder));

/** The first executable of that name on the PATH. */
export function findProgram(name: string, env: Record<string, string | undefined> = process.env): string | undefined {
  const folders = searchFolders(env.PATH ?? env.Path);
  const found = which.sync(name, {
    path: folders.join(path.delimiter),
    pathExt: env.PATHEXT,
    all: true,
    nothrow: true,
  });
  // `which` also looks in the current folder: when the PATH is empty, and always on Windows.
  return found?.find((file) => folders.some((folder) => path.resolve(folder) === path.dirname(file)));
}

/** A PATH without the folders where a sandboxed command could plant a program, such as node_modules/.bin. */
export function searchPathOutside(writable: readonly string[], searchPath?: string): string {
  return searchFolders(searchPath)
    .filter((folder) => !writable.some((root) => contains(root, folder) || contains(root, realLocation(folder))))
    .join(path.delimiter);
}

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return isFile(file);
  } catch {
    return false;
  }
}

export const notInstalled = (program: string): ToolError =>
  new ToolError("unavailable", `${program} is not installed.`, `Install ${program} and put it on the PATH.`);
