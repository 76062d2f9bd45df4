// ripgrep takes UTF-16 with no BOM for binary, and cannot say which files it passed over without a second walk.

import { closeSync, openSync, readSync } from "node:fs";
import path from "node:path";
import { isFile } from "../../../host/paths.js";
import { detectFormat, SNIFFED_BYTES } from "../../../host/text/detect.js";
import type { Scope } from "./scope.js";
import type { TopScan } from "./top-scan.js";

/** Looking at every file would double the time of a large search. */
const MAX_SNIFFED_FILES = 500;

export interface UnmarkedUtf16 {
  files: string[];
  /** Every file of the scope was looked at. */
  isComplete: boolean;
}

/** The files in UTF-16 with no BOM, among those nearest to the top of a walk. */
export function findUnmarkedUtf16({ entries, isComplete }: TopScan, { folder, glob, namedFile }: Scope): UnmarkedUtf16 {
  const wanted = entries.filter(
    (entry) => entry.type === "file" && entry.path !== namedFile && glob.matches(entry.path),
  );
  const found = wanted
    .slice(0, MAX_SNIFFED_FILES)
    .filter((entry) => isUnmarkedUtf16(path.join(folder, entry.path)) && !entry.isIgnored());
  return { files: found.map((entry) => entry.path), isComplete: isComplete && wanted.length <= MAX_SNIFFED_FILES };
}

function isUnmarkedUtf16(file: string): boolean {
  let descriptor: number | undefined;
  try {
    // Opening a pipe could never end.
    if (!isFile(file)) return false;
    descriptor = openSync(file, "r");
    const buffer = Buffer.allocUnsafe(SNIFFED_BYTES);
    const start = buffer.subarray(0, readSync(descriptor, buffer));
    return start.includes(0) && detectFormat(start)?.bomBytes === 0;
  } catch {
    // ripgrep reports what cannot be read.
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
