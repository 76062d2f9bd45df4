import { accessSync, constants } from "node:fs";
import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import { contains, isFile, realLocation } from "../paths.js";

/** The first executable of that name on the PATH. Relative entries are skipped: they would let a repository choose. */
export function findProgram(name: string, env: Record<string, string | undefined> = process.env): string | undefined {
  const suffixes = process.platform === "win32" ? (env.PATHEXT ?? ".EXE;.CMD").split(";") : [""];
  return (env.PATH ?? env.Path ?? "")
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .flatMap((folder) => suffixes.map((suffix) => path.join(folder, name + suffix)))
    .find(isExecutable);
}

/** A PATH without the folders where a sandboxed command could plant a program, such as node_modules/.bin. */
export function searchPathOutside(writable: readonly string[], searchPath = ""): string {
  return searchPath
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .filter((folder) => !writable.some((root) => contains(root, folder) || contains(root, realLocation(folder))))
    .join(path.delimiter);
}

export function isExecutable(file: string): boolean {
  try {
    if (!isFile(file)) return false;
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export const notInstalled = (program: string): ToolError =>
  new ToolError("unavailable", `${program} is not installed.`, `Install ${program} and put it on the PATH.`);
