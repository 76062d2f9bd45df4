import { compileGlob, EVERY_FILE } from "./glob.js";
import { ripgrep, walkFlags } from "./ripgrep.js";

export interface ListOptions {
  /** A glob. With no folder in it, it matches at any depth. */
  include?: string;
  includeIgnored?: boolean;
  signal?: AbortSignal;
}

/**
 * The regular files under an absolute folder, sorted, as paths relative to it with `/`. Ignore rules are obeyed,
 * dotfiles are seen, and `.git` and symlinks are left out. Nothing here asks whether a file may be read.
 */
export async function listFiles(folder: string, { include, includeIgnored, signal }: ListOptions = {}) {
  const glob = include ? compileGlob(include) : EVERY_FILE;
  const files: string[] = [];
  await ripgrep({
    args: ["--files", "--null", ...walkFlags(folder, includeIgnored), ...glob.flags],
    cwd: folder,
    signal,
    separator: "\0",
    onRecord: (file) => void (glob.matches(file) && files.push(file)),
  });
  return files.sort();
}
