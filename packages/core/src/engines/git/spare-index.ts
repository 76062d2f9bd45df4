import { randomUUID } from "node:crypto";
import { copyFileSync, existsSync, rmSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import type { Git } from "./git.js";
import { literal } from "./repository.js";
import { headOrEmptyTree } from "./revisions.js";

/** Gives `work` a git whose index is a throwaway copy of the real one. */
export async function withIndexCopy<T>(git: Git, work: (spare: Git) => Promise<T>): Promise<T> {
  const real = path.join(git.repository.gitDir, "index");
  // Beside the real one, where a sandboxed git can write.
  const copy = path.join(git.repository.gitDir, `devtools-index-${randomUUID()}`);
  try {
    if (existsSync(real)) {
      copyFileSync(real, copy);
      // Git reads a file again if it is no older than the index. In a newer copy, such a change would be missed.
      const { atime, mtimeMs } = statSync(real);
      utimesSync(copy, atime, Math.floor(mtimeMs / 1000));
    }
    return await work(git.withIndex(copy));
  } finally {
    rmSync(copy, { force: true });
  }
}

/** Gives `work` a git whose index is a throwaway that holds HEAD. It starts as a copy, so git need not read every file. */
export function withSpareIndex<T>(git: Git, work: (spare: Git) => Promise<T>): Promise<T> {
  return withIndexCopy(git, async (spare) => {
    await resetToHead(spare);
    return work(spare);
  });
}

export const resetToHead = async (spare: Git) => spare.change(["read-tree", "--reset", await headOrEmptyTree(spare)]);

export const writeTree = async (git: Git): Promise<string> => (await git.change(["write-tree"])).toString().trim();

/** Adds the working files of these names, and gives the tree that the index then holds. */
export async function treeWith(spare: Git, how: string, names: string[]): Promise<string> {
  await spare.changePaths(["add", how], names.map(literal));
  return writeTree(spare);
}
