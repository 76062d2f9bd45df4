import { compileGlob, type Glob } from "./glob.js";
import { ripgrep, type Skipped } from "./ripgrep.js";
import { planWalk, type Walk, type WalkOptions } from "./walk.js";

export interface ListOptions extends WalkOptions {
  /** A glob. With no folder in it, it matches at any depth. */
  include?: string;
  signal?: AbortSignal;
  /** Told of each folder that could not be looked into. */
  onSkipped?(skipped: Skipped): void;
}

/**
 * The regular files under an absolute folder, sorted, as paths relative to it with `/`. Ignore rules are obeyed,
 * dotfiles are seen, and `.git` and symlinks are left out. Nothing here asks whether a file may be read.
 */
export async function listFiles(folder: string, options: ListOptions = {}): Promise<string[]> {
  const files: string[] = [];
  const [walk, glob] = [planWalk(folder, options), compileGlob(options.include)];
  for (const skipped of await eachFile(walk, glob, (file) => files.push(file), options.signal))
    options.onSkipped?.(skipped);
  return files.sort();
}

/** Hands over files as ripgrep finds them, in no order. */
export function eachFile(
  walk: Walk,
  glob: Glob,
  take: (file: string) => void,
  signal?: AbortSignal,
): Promise<Skipped[]> {
  return ripgrep({
    flags: ["--files", ...walk.flags, ...glob.flags],
    folder: walk.folder,
    signal,
    separator: "\0",
    onRecord(record) {
      const file = record.slice(2);
      if (glob.matches(file)) take(file);
    },
  });
}
