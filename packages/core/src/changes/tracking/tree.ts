// A snapshot's tree. A scan shares each node that has not changed with the tree before, so trees compare by identity.
import { constants, type Stats } from "node:fs";
import { join } from "node:path";
import { below } from "../../host/paths.js";

/** What `lstat` said. While it says the same, the entry has not changed. */
export interface Stamp {
  mode: number;
  size: number;
  ctime: number;
  mtime: number;
  ino: number;
  uid: number;
  gid: number;
  /** Written so shortly before the scan that a further write could leave the same times. */
  racy: boolean;
}

/** A file or a symlink. */
export interface Leaf extends Stamp {
  children?: undefined;
  /** The `blobId` of its bytes or its target. Without one it could not be kept. */
  id?: string;
  /** The store holds its bytes. Otherwise git does. */
  copied?: boolean;
  /** An ignored secret: a change to it is noticed, but it is never read. */
  watchedOnly?: boolean;
}

export interface Folder extends Stamp {
  children: Map<string, TreeNode>;
  /** The names in it that are not covered. */
  ignored: string[];
  /** A digest of its own ignore rules. */
  rules: string;
  /** For the top of a repository, and for a root inside one: the stamp of git's index. */
  index?: string;
  /** It could not be listed, so nothing is known of what it holds. */
  unreadable?: boolean;
}

export type TreeNode = Leaf | Folder;

export const isLink = ({ mode }: Stamp): boolean => (mode & constants.S_IFMT) === constants.S_IFLNK;

export function stampOf({ mode, size, ctimeMs, mtimeMs, ino, uid, gid }: Stats, now: number): Stamp {
  // File systems that count whole seconds may count them in twos. Others follow the kernel's tick.
  const margin = mtimeMs % 1000 === 0 && ctimeMs % 10 === 0 ? 2100 : 50;
  const racy = ctimeMs > now - margin || Math.abs(mtimeMs - now) < margin;
  return { mode, size, ctime: ctimeMs, mtime: mtimeMs, ino, uid, gid, racy };
}

export const isUnchanged = (old: Stamp, now: Stats): boolean =>
  !old.racy &&
  old.ctime === now.ctimeMs &&
  old.mtime === now.mtimeMs &&
  old.size === now.size &&
  old.ino === now.ino &&
  old.mode === now.mode;

export const UNCOVERED = Symbol("uncovered");

/** What the tree of `root` has at `path`. */
export function nodeAt(tree: Folder, root: string, path: string): TreeNode | undefined | typeof UNCOVERED {
  let node: TreeNode | undefined = tree;
  for (const name of below(root, path).split("/").filter(Boolean)) {
    if (!node?.children) return undefined;
    if (node.unreadable || node.ignored.includes(name)) return UNCOVERED;
    node = node.children.get(name);
  }
  return node;
}

export interface Difference {
  path: string;
  old?: TreeNode;
  now?: TreeNode;
}

/** The paths whose nodes differ, parents first. */
export function* differences(
  path: string,
  old: TreeNode | undefined,
  now: TreeNode | undefined,
): Generator<Difference> {
  if (old === now) return;
  yield { path, old, now };
  for (const [name, child] of old?.children ?? []) {
    const current = now?.children?.get(name);
    if (child !== current) yield* differences(join(path, name), child, current);
  }
  for (const [name, child] of now?.children ?? []) {
    if (!old?.children?.has(name)) yield* differences(join(path, name), undefined, child);
  }
}
