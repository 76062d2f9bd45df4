// A folder as the store keeps it. Fields go by position, since their names would be most of the text.
import type { Folder, Leaf, Stamp } from "./tree.js";

type StampRow = [mode: number, size: number, ctime: number, mtime: number, ino: number, uid: number, gid: number];
type LeafRow = [...StampRow, flags: number, name: string, id: string];

interface FolderRow extends Pick<Folder, "ignored" | "rules" | "index" | "unreadable" | "racy"> {
  stamp: StampRow;
  leaves: LeafRow[];
  subfolders: string[];
}

const [RACY, COPIED, WATCHED_ONLY] = [1, 2, 4];

const stampRow = ({ mode, size, ctime, mtime, ino, uid, gid }: Stamp): StampRow => [
  mode,
  size,
  ctime,
  mtime,
  ino,
  uid,
  gid,
];

function stampFrom([mode, size, ctime, mtime, ino, uid, gid]: StampRow | LeafRow, racy: boolean): Stamp {
  return { mode, size, ctime, mtime, ino, uid, gid, racy };
}

export function encodeFolder(folder: Folder): string {
  const { ignored, rules, index, unreadable, racy } = folder;
  const row: FolderRow = {
    stamp: stampRow(folder),
    racy,
    ignored,
    rules,
    index,
    unreadable,
    leaves: [],
    subfolders: [],
  };
  for (const [name, node] of folder.children) {
    if (node.children) row.subfolders.push(name);
    else {
      const flags = (node.racy ? RACY : 0) | (node.copied ? COPIED : 0) | (node.watchedOnly ? WATCHED_ONLY : 0);
      row.leaves.push([...stampRow(node), flags, name, node.id ?? ""]);
    }
  }
  return JSON.stringify(row);
}

/** The folder with its leaves. Each subfolder has a row of its own. */
export function decodeFolder(text: string): { folder: Folder; subfolders: string[] } {
  const { stamp, racy, leaves, subfolders, ...rest }: FolderRow = JSON.parse(text);
  const folder: Folder = { ...stampFrom(stamp, racy), children: new Map(), ...rest };
  for (const row of leaves) {
    const [, , , , , , , flags, name, id] = row;
    const leaf: Leaf = stampFrom(row, Boolean(flags & RACY));
    leaf.id = id || undefined;
    leaf.copied = Boolean(flags & COPIED);
    if (flags & WATCHED_ONLY) leaf.watchedOnly = true;
    folder.children.set(name, leaf);
  }
  return { folder, subfolders };
}
