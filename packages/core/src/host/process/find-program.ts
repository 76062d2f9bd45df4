import { accessSync, constants } from "node:fs";
import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import { contains, isFile, realLocation } from "../paths.js";
import { POSIX } from "../platform/posix.js";
import { hasProgramName, programFiles, withUsualNames } from "../platform/program-files.js";

/** The folders of a PATH. Relative entries are skipped: they would let a repository choose the program. */
export const searchFolders = (searchPath = ""): string[] =>
  searchPath
    .split(path.delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, "$1"))
    .filter((folder) => path.isAbsolute(folder));

/** The first executable of that name on the PATH. */
export function findProgram(name: string, env: Record<string, string | undefined> = process.env): string | undefined {
  for (const folder of searchFolders(env.PATH ?? withUsualNames(env).PATH)) {
    const found = programAt(path.join(folder, name));
    if (found) return found;
  }
  return undefined;
}

/** The executable at a path that is written as on Linux, with no extension. */
export const programAt = (file: string): string | undefined => programFiles(file).find(isExecutable);

/** A bare name is never left to the system, which may look in the current folder: Windows always does. */
export function requireProgramPath(program: string, env: Record<string, string>): string {
  const PATH = withUsualNames(env).PATH ?? POSIX.defaultPath;
  const found = path.basename(program) === program ? findProgram(program, { PATH }) : program;
  if (!found) throw notInstalled(program);
  return found;
}

/** A PATH without the folders where a sandboxed command could plant a program, such as node_modules/.bin. */
export function searchPathOutside(writable: readonly string[], searchPath?: string): string {
  return searchFolders(searchPath)
    .filter((folder) => !writable.some((root) => contains(root, folder) || contains(root, realLocation(folder))))
    .join(path.delimiter);
}

export function isExecutable(file: string): boolean {
  try {
    if (!hasProgramName(file) || !isFile(file)) return false;
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export const notInstalled = (program: string): ToolError =>
  new ToolError("unavailable", `${program} is not installed.`, `Install ${program} and put it on the PATH.`);
