import { accessSync, constants, type Stats, statSync } from "node:fs";
import { systemCode, ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import { notFound } from "./not-found.js";
import { specialFileError } from "./text/read-file.js";

export function kindOf(absolute: string, place: Place): "file" | "folder" {
  return statReadable(absolute, place).isDirectory() ? "folder" : "file";
}

/** Throws unless a file or folder is there and can be read. */
export function statReadable(absolute: string, place: Place): Stats {
  try {
    const stats = statSync(absolute);
    accessSync(absolute, constants.R_OK);
    if (stats.isDirectory() || stats.isFile()) return stats;
  } catch (error) {
    throw systemCode(error) === "ENOENT" || systemCode(error) === "ENOTDIR" ? notFound(absolute, place) : error;
  }
  throw specialFileError(place.display(absolute));
}

export function requireFolder(absolute: string, place: Place): void {
  if (kindOf(absolute, place) === "folder") return;
  const hint = "Read it with file_read, or name its folder.";
  throw new ToolError("invalid_arguments", `path must be a folder, and ${place.display(absolute)} is a file.`, hint);
}
