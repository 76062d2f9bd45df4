import { statSync } from "node:fs";

/** How long a file system's clock can stand still: one that keeps whole seconds, and any other. */
const TICK_MS = { coarse: 2000, fine: 30 };

/**
 * `text` differs whenever a file or a folder's list of names does, provided that it `isSettled`: a second write within
 * one tick of the clock leaves the time as it was.
 */
export function stampOf(path: string): { text: string; isSettled: boolean } {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return { text: "", isSettled: true };
  const { ino, size, mtimeMs } = stats;
  const isSettled = Math.abs(Date.now() - mtimeMs) > (mtimeMs % 1000 === 0 ? TICK_MS.coarse : TICK_MS.fine);
  return { text: `${ino} ${size} ${mtimeMs} ${isSettled}`, isSettled };
}

/** Changes once more when a write has settled, so that no later one within its tick is missed. */
export const stampsOf = (...paths: string[]): string => paths.map((path) => stampOf(path).text).join();
