import {
  chmodSync,
  closeSync,
  ftruncateSync,
  lchownSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { systemCode } from "../contract/errors.js";
import { type Entry, statEntry } from "./entry.js";

/** Not in the OS temp folder: that may be on another file system, where rename fails. */
export const temporaryBeside = (path: string, changeId: string) => join(dirname(path), `.devtools-${changeId}.tmp`);

/** The file may be writable all the same: its folder is closed to us, it has another owner, or it is a mount point. */
const CANNOT_REPLACE = new Set(["EACCES", "EPERM", "EINVAL", "EBUSY", "EXDEV", "EROFS"]);

/** Writes a file or symlink in one step, by rename, unless that would cut a hard link or change the owner. */
export function putEntry(path: string, entry: Entry, changeId: string): void {
  const old = statEntry(path);
  const overwrites = entry.kind === "file" && old?.isFile() === true;
  try {
    if (!overwrites || old.nlink === 1) {
      replace(path, entry, temporaryBeside(path, changeId), overwrites);
      return;
    }
  } catch (error) {
    if (!overwrites || !CANNOT_REPLACE.has(systemCode(error) ?? "")) throw error;
  }
  writeInPlace(path, entry.bytes);
  if (entry.mode !== undefined && entry.mode !== (old.mode & 0o7777)) chmodSync(path, entry.mode);
}

function replace(path: string, entry: Entry, temporary: string, mustKeepOwner: boolean): void {
  try {
    if (entry.kind === "symlink") symlinkSync(entry.bytes, temporary);
    else writeFileSync(temporary, entry.bytes, { flag: "wx", mode: entry.mode && entry.mode & 0o777 });
    setOwnerAndMode(temporary, entry, mustKeepOwner);
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

function writeInPlace(path: string, bytes: Buffer): void {
  // Not truncated first: on a full disk, the old content needs its blocks back.
  const descriptor = openSync(path, "r+");
  try {
    writeFileSync(descriptor, bytes);
    ftruncateSync(descriptor, bytes.length);
  } finally {
    closeSync(descriptor);
  }
}

/** Open to its owner, whatever its own mode, until `setOwnerAndMode` is called once it has been filled. */
export function makeFolder(path: string, { mode }: Entry): void {
  mkdirSync(path, { recursive: true, mode: mode === undefined ? undefined : mode | 0o700 });
}

/** The owner first, as changing it clears the set-user-id bit. */
export function setOwnerAndMode(path: string, { mode, owner }: Entry, mustKeepOwner = false): void {
  const now = statEntry(path);
  try {
    if (owner && (now?.uid !== owner.uid || now.gid !== owner.gid)) lchownSync(path, owner.uid, owner.gid);
  } catch (error) {
    if (mustKeepOwner) throw error;
  }
  if (mode !== undefined && mode !== ((now?.mode ?? 0) & 0o7777)) chmodSync(path, mode);
}
