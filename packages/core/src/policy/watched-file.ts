import { statSync } from "node:fs";

/** Gives what `load` makes of a file, loading again only when the file has changed. */
export function watchedFile<T>(file: string, load: () => T): () => T {
  let cached: { stamp: string; value: T } | undefined;
  return () => {
    const stamp = stampOf(file);
    if (cached?.stamp !== stamp) cached = { stamp, value: load() };
    return cached.value;
  };
}

function stampOf(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "";
  } catch {
    return "unreadable";
  }
}
