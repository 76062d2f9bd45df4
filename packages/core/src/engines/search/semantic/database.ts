import { rmSync, statSync } from "node:fs";
import path from "node:path";
import { systemCode } from "../../../contract/errors.js";
import { withLock } from "../../../host/lock.js";
import { type Database, loadSqlite } from "../../../host/sqlite.js";
import { ensurePrivateFolder, workspaceFolder } from "../../../host/state-folder.js";

/** Raise it when the tables change, or how files become chunks, words or gists. Other versions are rebuilt. */
const VERSION = 2;
const BUSY_MS = 30_000;

// Ids are never used twice, so that a process learns what others wrote by asking for higher ones.
const SCHEMA = `
  CREATE TABLE files (
    id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL, hash TEXT NOT NULL,
    passages TEXT NOT NULL, gists TEXT NOT NULL);
  CREATE TABLE vectors (
    id INTEGER PRIMARY KEY AUTOINCREMENT, model TEXT NOT NULL, key TEXT NOT NULL, vector BLOB NOT NULL,
    UNIQUE (model, key));
  CREATE VIRTUAL TABLE words USING fts5(
    title, body, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2');
  PRAGMA user_version = ${VERSION};`;

/** Which index: the state folder, and the folder whose files it holds. */
export interface IndexAddress {
  home: string;
  root: string;
}

const fileOf = ({ home, root }: IndexAddress) => path.join(workspaceFolder(home, root), "index.db");

/** Differs once the file is removed or replaced. */
export const identityOf = (address: IndexAddress): number | undefined =>
  statSync(fileOf(address), { throwIfNoEntry: false })?.ino;

export const isDamage = (error: unknown): boolean =>
  error instanceof SyntaxError ||
  /^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/.test(systemCode(error) ?? "") ||
  /malformed|not a database|no such (table|column)|vtable constructor|fts5 file format/.test(String(error));

/** Opens an index, or makes it anew if it is missing, of another version, or the one known to be `damaged`. */
export async function openDatabase(address: IndexAddress, damaged?: number): Promise<Database> {
  const open = await loadSqlite();
  const file = fileOf(address);
  ensurePrivateFolder(path.dirname(file));
  const database = await withLock(address.home, "index", () => {
    const identity = identityOf(address);
    const existing = identity !== undefined && identity !== damaged ? open(file, BUSY_MS) : undefined;
    if (existing && versionOf(existing) === VERSION) return existing;
    existing?.close();
    for (const ending of ["", "-wal", "-shm"]) rmSync(file + ending, { force: true });
    const made = open(file, BUSY_MS);
    made.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN; ${SCHEMA} COMMIT`);
    return made;
  });
  database.exec("PRAGMA synchronous = NORMAL");
  return database;
}

function versionOf(database: Database): number | undefined {
  try {
    return database.prepare<{ user_version: number }>("PRAGMA user_version").all()[0]?.user_version;
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  }
}
