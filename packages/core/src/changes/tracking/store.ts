// One root's newest snapshot, and the bytes that git does not hold. It is a cache: without it only time is lost.
import { randomUUID } from "node:crypto";
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { systemCode } from "../../contract/errors.js";
import { DAY_MS, MEGABYTE } from "../../contract/limits.js";
import { blobId, digest } from "../../host/digest.js";
import { withLock } from "../../host/lock.js";
import { namesIn } from "../../host/paths.js";
import { type Database, loadSqlite, type SqlValue, type Statement } from "../../host/sqlite.js";
import { ensurePrivateFolder } from "../../host/state-folder.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import { decodeFolder, encodeFolder } from "./folder-rows.js";
import type { Folder } from "./tree.js";

/** The format is part of the name, so releases that share a state folder never read each other's. */
const SUFFIX = ".1.db";
const UNUSED_STORES = { days: 14, count: 50, bytes: 2048 * MEGABYTE };
/** A store that was written this recently may belong to a command that is running. */
const IN_USE_MS = DAY_MS / 24;

// A copy serves the snapshots from generation `added` up to, but not including, `released`.
const SCHEMA = `
  PRAGMA auto_vacuum = FULL;
  PRAGMA synchronous = OFF;
  CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value NUMERIC);
  CREATE TABLE IF NOT EXISTS folders (path TEXT PRIMARY KEY, listing TEXT);
  CREATE TABLE IF NOT EXISTS copies (path TEXT, id TEXT, added INT, released INT, bytes BLOB, UNIQUE (path, id));
  CREATE INDEX IF NOT EXISTS released_copies ON copies (released) WHERE released IS NOT NULL;
  CREATE TABLE IF NOT EXISTS leases (id TEXT PRIMARY KEY, pid INT, generation INT);`;

type Fact = "generation" | "copied_bytes" | "refused_until";

/** Runs `work` in one transaction, so that a kill at any moment leaves the store as it was. */
export async function withStore<T>(
  home: string,
  root: string,
  work: (store: Store) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const name = digest(root);
  const file = join(ensurePrivateFolder(storesFolder(home)), name + SUFFIX);
  const open = await loadSqlite();
  const attempt = async () => {
    const database = open(file, 0);
    try {
      database.exec(`${SCHEMA} BEGIN IMMEDIATE`);
      const result = await work(new Store(database));
      database.exec("COMMIT");
      return result;
    } catch (error) {
      rollBack(database);
      throw error;
    } finally {
      database.close();
    }
  };
  const afreshIfDamaged = (error: unknown) => {
    if (!(error instanceof SyntaxError) && !/^SQLITE_(CORRUPT|NOTADB)/.test(systemCode(error) ?? "")) throw error;
    remove(file);
    return attempt();
  };
  return withLock(home, `snapshot-${name.slice(0, 2)}`, () => attempt().catch(afreshIfDamaged), signal);
}

/** Closing is not enough: the connection lives on until its statements are collected. */
function rollBack(database: Database): void {
  try {
    database.exec("ROLLBACK");
  } catch {
    // SQLite has ended the transaction itself.
  }
}

const storesFolder = (home: string) => join(home, "snapshots");

function remove(file: string): void {
  for (const each of [file, `${file}-journal`]) rmSync(each, { force: true });
}

/** Removes the stores of roots that have not been worked in lately. */
export function sweepStores(home: string): void {
  const stores = namesIn(storesFolder(home))
    .filter((name) => name.endsWith(".db"))
    .map((name) => join(storesFolder(home), name))
    .map((file) => ({ file, stats: statSync(file, { throwIfNoEntry: false }) }))
    .map(({ file, stats }) => ({ file, size: stats?.size ?? 0, idle: Date.now() - (stats?.mtimeMs ?? 0) }))
    .sort((a, b) => a.idle - b.idle);
  let bytes = 0;
  for (const [rank, { file, size, idle }] of stores.entries()) {
    bytes += size;
    const isSurplus = rank >= UNUSED_STORES.count || bytes > UNUSED_STORES.bytes;
    if (idle > (isSurplus ? IN_USE_MS : UNUSED_STORES.days * DAY_MS)) remove(file);
  }
}

export class Store {
  readonly #statements = new Map<string, Statement<unknown>>();

  constructor(private readonly database: Database) {}

  fact(name: Fact): number {
    return this.#all<{ value: number }>("SELECT value FROM facts WHERE name = ?", name)[0]?.value ?? 0;
  }

  setFact(name: Fact, value: number): void {
    this.#run("REPLACE INTO facts VALUES (?, ?)", name, value);
  }

  async readTree(root: string): Promise<Folder | undefined> {
    const rows = this.#all<{ path: string; listing: string }>("SELECT path, listing FROM folders");
    const listings = new Map(rows.map(({ path, listing }) => [path, listing]));
    const read = async (path: string): Promise<Folder> => {
      await yieldToEventLoop();
      // A missing row fails to parse, as a damaged one does.
      const { folder, subfolders } = decodeFolder(listings.get(path) ?? "");
      for (const name of subfolders) folder.children.set(name, await read(join(path, name)));
      return folder;
    };
    return listings.has(root) ? read(root) : undefined;
  }

  putFolder(path: string, folder: Folder | undefined): void {
    if (folder) this.#run("REPLACE INTO folders VALUES (?, ?)", path, encodeFolder(folder));
    else this.#run("DELETE FROM folders WHERE path = ?", path);
  }

  addCopy(path: string, id: string, bytes: Buffer, generation: number): void {
    const sql = "INSERT INTO copies VALUES (?, ?, ?, NULL, ?) ON CONFLICT DO UPDATE SET released = NULL";
    this.#run(sql, path, id, generation, bytes);
  }

  releaseCopy(path: string, id: string, generation: number): void {
    this.#run("UPDATE copies SET released = ? WHERE path = ? AND id = ?", generation, path, id);
  }

  /** Undefined if there is no such copy, or it is damaged. */
  copy(path: string, id: string): Buffer | undefined {
    const [row] = this.#all<{ bytes: ArrayBuffer }>("SELECT bytes FROM copies WHERE path = ? AND id = ?", path, id);
    const bytes = row && Buffer.from(row.bytes);
    return bytes && blobId(bytes) === id ? bytes : undefined;
  }

  /** Keeps a generation's copies until `endLease`, or until this process is gone. */
  lease(generation: number): string {
    const id = randomUUID();
    this.#run("INSERT INTO leases VALUES (?, ?, ?)", id, process.pid, generation);
    return id;
  }

  endLease(id: string): void {
    this.#run("DELETE FROM leases WHERE id = ?", id);
  }

  isLeasedByAnotherProcess(): boolean {
    const others = this.#all<{ pid: number }>("SELECT pid FROM leases WHERE pid != ?", process.pid);
    return others.some(({ pid }) => isRunning(pid));
  }

  /** Deletes the copies that neither the newest snapshot nor a running command needs. */
  collectGarbage(): void {
    for (const { id, pid } of this.#all<{ id: string; pid: number }>("SELECT id, pid FROM leases")) {
      if (!isRunning(pid)) this.endLease(id);
    }
    this.#run(`DELETE FROM copies WHERE released IS NOT NULL
      AND NOT EXISTS (SELECT 1 FROM leases WHERE generation >= added AND generation < released)`);
  }

  #run(sql: string, ...values: SqlValue[]): void {
    this.#prepared(sql).run(...values);
  }

  #all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  #prepared(sql: string): Statement<unknown> {
    const statement = this.#statements.get(sql) ?? this.database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}
