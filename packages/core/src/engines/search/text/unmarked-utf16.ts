// ripgrep takes UTF-16 with no BOM for binary, and cannot say which files it passed over without a second walk.

import { closeSync, openSync, readSync } from "node:fs";
import path from "node:path";
import { isFile } from "../../../host/paths.js";
import { detectFormat, SNIFFED_BYTES } from "../../../host/text/detect.js";
import type { Scope } from "./scope.js";
import type { Survey } from "./survey.js";

/** Looking at this many takes a few milliseconds, while ripgrep walks. */
const MAX_SNIFFED_FILES = 500;

export interface UnmarkedUtf16 {
  files: string[];
  /** Every file of the scope was looked at. */
  isComplete: boolean;
}

/** The files in UTF-16 with no BOM, among those nearest to the top of a walk. */
export function findUnmarkedUtf16({ entries, isWhole }: Survey, { folder, glob, namedFile }: Scope): UnmarkedUtf16 {
  const wanted = entries.filter(
    (entry) => entry.type === "file" && entry.path !== namedFile && glob.matches(entry.path),
  );
  const buffer = Buffer.allocUnsafe(SNIFFED_BYTES);
  const found = wanted
    .slice(0, MAX_SNIFFED_FILES)
    .filter((entry) => isUnmarkedUtf16(path.join(folder, entry.path), buffer) && !entry.isIgnored());
  return { files: found.map((entry) => entry.path), isComplete: isWhole && wanted.length <= MAX_SNIFFED_FILES };
}

function isUnmarkedUtf16(file: string, buffer: Buffer): boolean {
  let descriptor: number | undefined;
  try {
    // Opening a pipe could never end.
    if (!isFile(file)) return false;
    descriptor = openSync(file, "r");
    const start = buffer.subarray(0, readSync(descriptor, buffer));
    return start.includes(0) && detectFormat(start)?.bomBytes === 0;
  } catch {
    // ripgrep reports what cannot be read.
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
