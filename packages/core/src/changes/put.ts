import { chmodSync, ftruncateSync, lchownSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { systemCode } from "../contract/errors.js";
import { digest } from "../host/digest.js";
import { renamePatiently } from "../host/platform/rename.js";
import { type Entry, statEntry } from "./entry.js";
import type { Unflushed } from "./flush.js";

/** Not in the OS temp folder: that may be on another file system, where rename fails. */
export const temporaryBeside = (path: string, changeId: string) =>
  join(dirname(path), `.devtools-${changeId}-${digest(basename(path))}.tmp`);

/** The file may be writable all the same: its folder is closed to us, it has another owner, or it is a mount point. */
const CANNOT_REPLACE = new Set(["EACCES", "EPERM", "EINVAL", "EBUSY", "EXDEV", "EROFS"]);

/**
 * Writes a file or symlink in one step, by rename, unless that would cut a hard link or change the owner. The new
 * content must be flushed between `prepare` and `finish`, or a power cut could leave the name on an empty file.
 */
export class Put {
  readonly #temporary: string;
  #overwrites = false;
  #isPrepared = false;

  constructor(
    readonly path: string,
    private readonly entry: Entry,
    changeId: string,
  ) {
    this.#temporary = temporaryBeside(path, changeId);
  }

  prepare(unflushed: Unflushed): void {
    const { entry } = this;
    const old = statEntry(this.path);
    this.#overwrites = entry.kind === "file" && old?.isFile() === true;
    if (this.#overwrites && old?.nlink !== 1 && !entry.replacesLink) return;
    this.#isPrepared = this.#attempt(() => {
      if (entry.kind === "symlink") symlinkSync(entry.bytes, this.#temporary);
      else unflushed.write(this.#temporary, entry.bytes, "wx", entry.mode && entry.mode & 0o777);
      setOwnerAndMode(this.#temporary, entry, this.#overwrites);
    });
  }

  finish(unflushed: Unflushed): void {
    if (this.#isPrepared && this.#attempt(() => renamePatiently(this.#temporary, this.path))) return;
    const { bytes, mode } = this.entry;
    // Not truncated first: on a full disk, the old content needs its blocks back.
    ftruncateSync(unflushed.write(this.path, bytes, "r+"), bytes.length);
    if (mode !== undefined && mode !== ((statEntry(this.path)?.mode ?? 0) & 0o7777)) chmodSync(this.path, mode);
  }

  /** False if the file must be written in place. */
  #attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      rmSync(this.#temporary, { force: true });
      if (!this.#overwrites || !CANNOT_REPLACE.has(systemCode(error) ?? "")) throw error;
      return false;
    }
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
