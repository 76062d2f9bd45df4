import { closeSync, constants, fstatSync, openSync, readdirSync, readSync } from "node:fs";
import path from "node:path";
import { MEGABYTE } from "../../contract/limits.js";

/** Enough to find a file's shebang, package, includes and `main`. */
const MAX_BYTES_READ = MEGABYTE;

/** The start of a regular file. Undefined for anything else: a pipe would block the server. */
export function readStart(file: string): Buffer | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return undefined;
    const bytes = Buffer.alloc(Math.min(stats.size, MAX_BYTES_READ));
    return bytes.subarray(0, readSync(descriptor, bytes));
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export const readSource = (file: string): string => new TextDecoder().decode(readStart(file));

/** The other files of its folder that have its extension. */
export function siblingsOf(file: string): string[] {
  const folder = path.dirname(file);
  return readdirSync(folder)
    .filter((name) => name.endsWith(path.extname(file)) && !name.startsWith("."))
    .map((name) => path.join(folder, name))
    .filter((other) => other !== file);
}

/** A path for a command line: short where it can be, and never read as an option or an `@file`. */
export function asArgument(file: string, cwd: string): string {
  const relative = path.relative(cwd, file);
  if (relative.startsWith("..")) return file;
  return /^[-+@]|^inspect$/.test(relative) ? `./${relative}` : relative;
}
