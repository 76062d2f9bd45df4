// Commits an edit to files that also hold the user's uncommitted work, and leaves that work uncommitted.
import { isRefusal } from "../git/failures.js";
import type { Git } from "../git/git.js";
import { literal } from "../git/repository.js";
import { resetToHead, treeWith, withSpareIndex } from "../git/spare-index.js";

/** A tree that has these tracked files as they are in the work tree now. */
export function snapshot(git: Git, names: string[]): Promise<string> {
  return withSpareIndex(git, (spare) => treeWith(spare, "--update", names));
}

/**
 * Makes the commit from HEAD and what has changed in `names` since the snapshot `before`. False, with no commit, if
 * that change does not stand without the earlier ones. The files must have nothing staged.
 */
export async function commitApart(git: Git, before: string, names: string[], commit: (git: Git) => Promise<unknown>) {
  const committed = await withSpareIndex(git, async (spare) => {
    const after = await treeWith(spare, "--all", names);
    const patch = await git.read(["diff-tree", "--patch", "--binary", "--full-index", before, after]);
    await resetToHead(spare);
    try {
      await spare.change(["apply", "--cached", "--3way", "--whitespace=nowarn"], patch);
    } catch (error) {
      if (isRefusal(error)) return false;
      throw error;
    }
    await commit(spare);
    return true;
  });
  // The real index still has the files as they were, which would now read as the edit taken back.
  if (committed) await git.changePaths(["reset", "--quiet"], names.map(literal));
  return committed;
}
