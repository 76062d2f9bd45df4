import { lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { systemCode } from "../contract/errors.js";
import { digest } from "../host/digest.js";
import { twinOf } from "../host/platform/file-names.js";

/** What is at a path. */
export interface Entry {
  kind: "file" | "symlink" | "folder";
  /** A file's content or a symlink's target. Empty for a folder. */
  bytes: Buffer;
  /** The permission bits. Left out for something new, which gets the usual ones. */
  mode?: number;
  owner?: { uid: number; gid: number };
  /** A hard link to another file has taken this one's place, so it must not be written back through that link. */
  replacesLink?: true;
}

export const NO_BYTES = Buffer.alloc(0);

const hashes = new WeakMap<Buffer, string>();

/** The `hash` of an entry's bytes, which never change, and so are hashed once. */
export function hashOf({ bytes }: Entry): string {
  const hash = hashes.get(bytes) ?? digest(bytes);
  hashes.set(bytes, hash);
  return hash;
}

/** Undefined if nothing is there. A symlink is not followed. */
export function statEntry(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (systemCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

/** Like `statEntry`, but `a.txt` is not there if the folder lists `A.txt`, even on a disk that ignores letter case. */
export function statListed(path: string): Stats | undefined {
  const stats = statEntry(path);
  return stats && !twinOf(path) ? stats : undefined;
}

export const isStorable = (stats: Stats) => stats.isFile() || stats.isDirectory() || stats.isSymbolicLink();

/** `stats` are the path's own, and storable. */
export function readEntry(path: string, stats: Stats): Entry {
  const mode = stats.mode & 0o7777;
  const owner = { uid: stats.uid, gid: stats.gid };
  if (stats.isSymbolicLink()) return { kind: "symlink", bytes: readlinkSync(path, "buffer"), owner };
  if (stats.isDirectory()) return { kind: "folder", bytes: NO_BYTES, mode, owner };
  return { kind: "file", bytes: readFileSync(path), mode, owner };
}

/** Stands for a pipe, a huge file or anything else that no change holds. It equals no entry. */
const UNSTORABLE = Symbol("unstorable");

/** What is at a path now, if it could be one of `expected`: a larger file is not even read. */
export function currentEntry(path: string, ...expected: (Entry | undefined)[]): Entry | undefined | typeof UNSTORABLE {
  const stats = statListed(path);
  if (!stats) return undefined;
  const largest = Math.max(...expected.map((entry) => entry?.bytes.length ?? 0));
  return !isStorable(stats) || (stats.isFile() && stats.size > largest) ? UNSTORABLE : readEntry(path, stats);
}

export function sameContent(a: Entry | undefined, b: Entry | undefined): boolean {
  return a && b ? a.kind === b.kind && a.bytes.equals(b.bytes) : a === b;
}

export const sameEntry = (a: Entry | undefined, b: Entry | undefined) => sameContent(a, b) && a?.mode === b?.mode;
