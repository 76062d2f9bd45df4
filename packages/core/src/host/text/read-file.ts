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
    if (stats.isDirectory()) {
      throw new ToolError("invalid_arguments", `${place.display(absolute)} is a folder.`, "Name a file in it.");
    }
    if (!stats.isFile()) {
      throw new ToolError(
        "unsupported",
        `${place.display(absolute)} is a pipe, socket or device.`,
        "Name a regular file.",
      );
    }
    if (stats.size > limit) {
      const message = `${place.display(absolute)} is ${formatBytes(stats.size)}; the limit is ${formatBytes(limit)}.`;
      throw new ToolError("too_large", message, "Work on it with shell_exec.");
    }
    return readFileSync(absolute);
  } catch (error) {
    if (systemCode(error) === "ENOENT" || systemCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

/** Decodes a file that has to exist and be text. */
export async function requireText(bytes: Buffer | undefined, absolute: string, place: Place): Promise<TextFile> {
  if (!bytes) throw notFound(absolute, place);
  const file = await decodeText(bytes);
  if (file) return file;
  throw new ToolError("binary_file", `${place.display(absolute)} is not text.`, "Work on it with shell_exec.");
}

export function readText(absolute: string, place: Place): Promise<TextFile> {
  return requireText(readBytes(absolute, place), absolute, place);
}
