import { accessSync, constants, statSync } from "node:fs";
import { systemCode, ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import { notFound } from "./not-found.js";
import { isSpecial } from "./text/read-file.js";

/** Throws unless a file or folder is there and can be read. */
export function kindOf(absolute: string, place: Place): "file" | "folder" {
  try {
    const stats = statSync(absolute);
    accessSync(absolute, constants.R_OK);
    if (stats.isDirectory()) return "folder";
    if (stats.isFile()) return "file";
  } catch (error) {
    throw systemCode(error) === "ENOENT" || systemCode(error) === "ENOTDIR" ? notFound(absolute, place) : error;
  }
  throw isSpecial(place.display(absolute));
}

export function requireFolder(absolute: string, place: Place): void {
  if (kindOf(absolute, place) === "folder") return;
  const hint = "Read it with file_read, or name its folder.";
  throw new ToolError("invalid_arguments", `path must be a folder, and ${place.display(absolute)} is a file.`, hint);
}
