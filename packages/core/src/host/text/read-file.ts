import { readFileSync, statSync } from "node:fs";
import { systemCode, ToolError } from "../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../contract/limits.js";
import type { Place } from "../../contract/tool.js";
import { formatBytes } from "../../contract/wording.js";
import { notFound } from "../not-found.js";
import { decodeText, type TextFile } from "./decode.js";

/** A regular file's bytes, or undefined if nothing is there. A pipe or device is refused: reading it could never end. */
export function readBytes(absolute: string, place: Place, limit = MAX_FILE_BYTES): Buffer | undefined {
  try {
    const stats = statSync(absolute);
    if (stats.isDirectory()) throw pathIsDirectoryError(place.display(absolute));
    if (!stats.isFile()) throw specialFileError(place.display(absolute));
    if (stats.size > limit) throw tooLargeError(place.display(absolute), stats.size, limit);
    return readFileSync(absolute);
  } catch (error) {
    if (systemCode(error) === "ENOENT" || systemCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

/** Decodes a file that has to exist and be text. */
export async function requireText(
  bytes: Buffer | undefined,
  absolute: string,
  place: Place,
  encoding?: string,
): Promise<TextFile> {
  if (!bytes) throw notFound(absolute, place);
  const file = await decodeText(bytes, { path: absolute, encoding });
  if (file) return file;
  throw notTextError(place.display(absolute));
}

export function readText(absolute: string, place: Place): Promise<TextFile> {
  return requireText(readBytes(absolute, place), absolute, place);
}

export const pathIsDirectoryError = (name: string) =>
  new ToolError("invalid_arguments", `${name} is a folder.`, "Name a file in it.");

export const specialFileError = (name: string) =>
  new ToolError("unsupported", `${name} is a pipe, socket or device.`, "Name a regular file.");

export const tooLargeError = (name: string, size: number, limit: number, hint = "Work on it with shell_exec.") =>
  new ToolError("too_large", `${name} is ${formatBytes(size)}; the limit is ${formatBytes(limit)}.`, hint);

export const notTextError = (name: string) =>
  new ToolError("binary_file", `${name} is not text.`, "Work on it with shell_exec. If it is text, pass its encoding.");
