import path from "node:path";
import { withSlashes } from "../../../../host/paths.js";
import { findProgram, notInstalled } from "../../../../host/process/find-program.js";

/** A path from `folder`, spelt so that it cannot be read as an option. */
export const asArgument = (folder: string, target: string): string =>
  folder === target ? "." : `./${withSlashes(path.relative(folder, target))}`;

/** A list of folders, such as the PATH, with more at its front. */
export const prependTo = (list: string | undefined, ...folders: string[]): string =>
  [...folders, list].filter(Boolean).join(path.delimiter);

export function requireProgram(name: string, env: Record<string, string>): string {
  if (!findProgram(name, env)) throw notInstalled(name);
  return name;
}

export const distinct = <T>(values: (T | undefined)[]): T[] =>
  [...new Set(values)].filter((value) => value !== undefined);
