import { truncateSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { systemCode, ToolError } from "../contract/errors.js";
import { type Database, loadSqlite } from "./sqlite.js";
import { ensurePrivateFolder } from "./state-folder.js";

const TIMEOUT_MS = 30_000;

/**
 * Runs `work` while no other caller, in any process, holds the lock of that name. Names must come from a small set,
 * as their files stay. The lock is an exclusive transaction on an empty SQLite file, which the system releases the
 * moment its holder dies. Opening that file in any other way would release it too, so only this function does.
 */
export async function withLock<T>(
  home: string,
  name: string,
  work: () => T | Promise<T>,
  signal?: AbortSignal,
  timeout = TIMEOUT_MS,
): Promise<T> {
  const open = await loadSqlite();
  const file = path.join(ensurePrivateFolder(path.join(home, "locks")), `${name}.lock`);
  const database = open(file, 0);
  const deadline = Date.now() + timeout;
  try {
    while (!tryToLock(database, file)) {
      if (Date.now() > deadline) {
        const message = `Another call has held the ${name} lock for over ${timeout / 1000} s.`;
        throw new ToolError("busy", message, "Try again.");
      }
      await sleep(1 + Math.random() * 8, undefined, { signal });
    }
    try {
      return await work();
    } finally {
      database.exec("ROLLBACK");
    }
  } finally {
    database.close();
  }
}

function tryToLock(database: Database, file: string): boolean {
  try {
    // With SQLite's journal in memory, locking creates no second file.
    database.exec("PRAGMA journal_mode = MEMORY");
    database.exec("BEGIN EXCLUSIVE");
    return true;
  } catch (error) {
    if (systemCode(error) === "SQLITE_BUSY") return false;
    if (!/^SQLITE_(NOTADB|CORRUPT)/.test(systemCode(error) ?? "")) throw error;
    // Nobody holds the lock, or the file could not have been read. It has no data to lose.
    truncateSync(file);
    return false;
  }
}
