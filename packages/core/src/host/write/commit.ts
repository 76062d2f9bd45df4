import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Change } from "./change.js";

/** Writes each file by rename, keeping its mode. */
export function commitChange(change: Change): void {
  for (const { path: file, after, from } of change) {
    if (!after) {
      rmSync(file);
      continue;
    }
    mkdirSync(path.dirname(file), { recursive: true });
    if (from !== undefined) renameSync(from, file);
    // Not the OS temp folder: it may be on another file system, where rename fails.
    const temporary = path.join(path.dirname(file), `.devtools-${process.pid}.tmp`);
    writeFileSync(temporary, after, { mode: statSync(file, { throwIfNoEntry: false })?.mode });
    renameSync(temporary, file);
  }
}
