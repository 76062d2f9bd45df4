import { lstat, readdir, rm } from "node:fs/promises";
import path from "node:path";

/** Removes a folder's entries that are too old, then the least recently changed ones until the rest fit. */
export async function prune(folder: string, limits: { bytes: number; ageMs: number }): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  const entries = await Promise.all(names.map((name) => measure(path.join(folder, name))));
  let total = 0;
  for (const { file, bytes, changed } of entries.sort((a, b) => b.changed - a.changed)) {
    if (total + bytes <= limits.bytes && Date.now() - changed <= limits.ageMs) total += bytes;
    else await rm(file, { recursive: true, force: true }).catch(() => {});
  }
}

/** Another process may be pruning too, so whatever has gone counts as empty. */
async function measure(file: string): Promise<{ file: string; bytes: number; changed: number }> {
  const stats = await lstat(file).catch(() => undefined);
  const names = stats?.isDirectory() ? await readdir(file).catch(() => []) : [];
  const inside = await Promise.all(names.map((name) => measure(path.join(file, name))));
  return {
    file,
    bytes: inside.reduce((sum, { bytes }) => sum + bytes, stats?.size ?? 0),
    changed: stats?.mtimeMs ?? 0,
  };
}
