import { statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { systemCode, ToolError } from "../contract/errors.js";
import { type Database, loadSqlite } from "./sqlite.js";
import { ensurePrivateFolder } from "./state-folder.js";

const PATIENCE_MS = 30_000;

interface Connection {
  file: string;
  inode?: number;
  database: Database;
  /** Its journal is in memory, so that locking makes no file. */
  isSetUp?: boolean;
}

/** The last connection used, kept open and holding no lock: opening one costs more than the rest of locking. */
let spare: Connection | undefined;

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
): Promise<T> {
  const file = path.join(home, "locks", `${name}.lock`);
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const connection = takeSpare(file) ?? (await connect(file));
    const { database } = connection;
    try {
      if (tryToLock(connection)) {
        try {
          return await work();
        } finally {
          database.exec("ROLLBACK");
        }
      }
    } finally {
      spare?.database.close();
      spare = connection;
    }
    if (Date.now() > deadline) {
      throw new ToolError(
        "busy",
        `Another call has held the ${name} lock for over ${PATIENCE_MS / 1000} s.`,
        "Try again.",
      );
    }
    await sleep(1 + Math.random() * 8, undefined, { signal });
  }
}

const inodeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.ino;

/** Not if the state folder has been emptied since: a lock on a removed file keeps nobody out. */
function takeSpare(file: string): Connection | undefined {
  const connection = spare;
  if (connection?.file !== file || connection.inode !== inodeOf(file)) return undefined;
  spare = undefined;
  return connection;
}

async function connect(file: string): Promise<Connection> {
  const open = await loadSqlite();
  ensurePrivateFolder(path.dirname(file));
  const database = open(file, 0);
  return { file, database, inode: inodeOf(file) };
}

function tryToLock(connection: Connection): boolean {
  try {
    if (!connection.isSetUp) connection.database.exec("PRAGMA journal_mode = MEMORY");
    connection.isSetUp = true;
    connection.database.exec("BEGIN EXCLUSIVE");
    return true;
  } catch (error) {
    if (systemCode(error) === "SQLITE_BUSY") return false;
    throw error;
  }
}
