import { chmodSync, rmSync, statSync, writeFileSync } from "node:fs";
import { realLocation } from "./paths.js";
import { renamePatiently } from "./platform/rename.js";

/**
 * Replaces a state or settings file in one step, through a symlink and keeping its mode. A new file is its owner's
 * alone. Files in a workspace go through the write path instead.
 * write-file-atomic would not do: it ignores a short write, so on a full disk it puts half a file in place.
 */
export function replaceFile(file: string, content: string | Uint8Array): void {
  const target = realLocation(file);
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, content, { mode: 0o600 });
    const old = statSync(target, { throwIfNoEntry: false });
    if (old) chmodSync(temporary, old.mode);
    renamePatiently(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
