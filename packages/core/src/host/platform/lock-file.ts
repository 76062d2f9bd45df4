// A lock that the system releases the moment its holder dies.
import { closeSync, constants, openSync, truncateSync } from "node:fs";
import { systemCode } from "../../contract/errors.js";
import { loadSqlite } from "../sqlite.js";
import { IS_WINDOWS } from "./system.js";

export interface LockFile {
  /** False if somebody else holds it. */
  tryToLock(): boolean;
  /** Releases it, if it is held. */
  close(): void;
}

export const openLockFile = async (file: string): Promise<LockFile> => (IS_WINDOWS ? unshared(file) : inSqlite(file));

/** libuv's UV_FS_O_EXLOCK, which Node does not name. */
const SHARE_WITH_NOBODY = 0x10000000;

/** Not SQLite here: libsql closes a connection that prepared no statement twice, and on Windows that can crash. */
function unshared(file: string): LockFile {
  let descriptor: number | undefined;
  return {
    tryToLock() {
      try {
        descriptor = openSync(file, constants.O_RDWR | constants.O_CREAT | SHARE_WITH_NOBODY);
        return true;
      } catch (error) {
        if (systemCode(error) === "EBUSY") return false;
        throw error;
      }
    },
    close: () => descriptor !== undefined && closeSync(descriptor),
  };
}

/** An exclusive transaction on an empty database. Opening that file in any other way would release it. */
async function inSqlite(file: string): Promise<LockFile> {
  const database = (await loadSqlite())(file, 0);
  let isHeld = false;
  return {
    tryToLock() {
      try {
        // With SQLite's journal in memory, locking creates no second file.
        database.exec("PRAGMA journal_mode = MEMORY");
        database.exec("BEGIN EXCLUSIVE");
        isHeld = true;
      } catch (error) {
        // A damaged file is held by nobody, or it could not have been read. It has no data to lose.
        if (/^SQLITE_(NOTADB|CORRUPT)/.test(systemCode(error) ?? "")) truncateSync(file);
        else if (systemCode(error) !== "SQLITE_BUSY") throw error;
      }
      return isHeld;
    },
    close() {
      try {
        if (isHeld) database.exec("ROLLBACK");
      } finally {
        database.close();
      }
    },
  };
}
