import type { Database } from "../../../host/sqlite.js";
import type { Document, Passage } from "./document.js";

/** A passage's row in `words` is its file's id times this, plus its place in the file. */
const ROWS_PER_FILE = 65_536;
const TITLE_WEIGHT = 2;

export interface IndexedFile {
  id: number;
  path: string;
  stamp: string;
  hash: string;
  passages: Passage[];
}

export interface Match {
  file: IndexedFile;
  passage: Passage;
  score: number;
}

type FileRow = Omit<IndexedFile, "passages"> & { passages: string };

/** The indexed files and their words. All but the words and gists is mirrored in memory. */
export class FileStore {
  readonly #byPath = new Map<string, IndexedFile>();
  readonly #byId = new Map<number, IndexedFile>();
  #lastId = 0;

  constructor(private readonly database: Database) {}

  get files(): ReadonlyMap<string, IndexedFile> {
    return this.#byPath;
  }

  /** Loads what this process or another has written since the last call. */
  sync(): void {
    const added = this.database.prepare<FileRow>(
      "SELECT id, path, stamp, hash, passages FROM files WHERE id > ? ORDER BY id",
    );
    for (const row of added.all(this.#lastId)) {
      const file = { ...row, passages: JSON.parse(row.passages) };
      this.#byId.delete(this.#byPath.get(file.path)?.id ?? 0);
      this.#byPath.set(file.path, file);
      this.#byId.set(file.id, file);
      this.#lastId = file.id;
    }
    const known = this.database.prepare<{ total: number }>("SELECT count(*) AS total FROM files WHERE +id <= ?");
    if (known.all(this.#lastId)[0]?.total === this.#byId.size) return;
    const rows = this.database.prepare<{ id: number }>("SELECT id FROM files").all();
    const kept = new Set(rows.map(({ id }) => id));
    for (const { id, path } of this.#byId.values()) {
      if (kept.has(id)) continue;
      this.#byId.delete(id);
      this.#byPath.delete(path);
    }
  }

  /** One transaction: a file is in the index whole, or not at all. */
  write({ added = [], removed = [], restamped = [] }: Changes): void {
    const { database } = this;
    const dropFile = database.prepare<{ id: number }>("DELETE FROM files WHERE path = ? RETURNING id");
    const dropWords = database.prepare("DELETE FROM words WHERE rowid >= ? AND rowid < ?");
    const addFile = database.prepare("INSERT INTO files (path, stamp, hash, passages, gists) VALUES (?, ?, ?, ?, ?)");
    const addWords = database.prepare("INSERT INTO words (rowid, title, body) VALUES (CAST(? AS INTEGER), ?, ?)");
    const restamp = database.prepare("UPDATE files SET stamp = ? WHERE id = ?");
    database.transaction(() => {
      for (const path of [...removed, ...added.map((document) => document.path)]) {
        for (const { id } of dropFile.all(path)) dropWords.run(id * ROWS_PER_FILE, (id + 1) * ROWS_PER_FILE);
      }
      for (const { path, stamp, hash, parts } of added) {
        const passages = JSON.stringify(parts.map(({ passage }) => passage));
        const gists = JSON.stringify(parts.map(({ gist }) => gist));
        const first = Number(addFile.run(path, stamp, hash, passages, gists).lastInsertRowid) * ROWS_PER_FILE;
        for (const [place, { title, body }] of parts.entries()) addWords.run(first + place, title, body);
      }
      for (const { file, stamp } of restamped) restamp.run(stamp, file.id);
    });
    for (const { file, stamp } of restamped) file.stamp = stamp;
    this.sync();
  }

  /** One for each passage, in order. Empty if another process has just replaced the file. */
  gistsOf({ id }: IndexedFile): string[] {
    const [row] = this.database.prepare<{ gists: string }>("SELECT gists FROM files WHERE id = ?").all(id);
    return row ? JSON.parse(row.gists) : [];
  }

  /** The passages of `files` that best match any of the phrases, by BM25. A phrase is words with spaces between. */
  match(phrases: string[], files: IndexedFile[], limit: number): Match[] {
    if (phrases.length === 0) return [];
    const query = phrases.map((phrase) => `"${phrase.replaceAll('"', " ")}"`).join(" OR ");
    const best = this.database.prepare<{ rowid: number; score: number }>(
      `SELECT rowid, -bm25(words, ${TITLE_WEIGHT}, 1) AS score FROM words
       WHERE words MATCH ? AND rowid / ${ROWS_PER_FILE} IN (SELECT value FROM json_each(?))
       ORDER BY score DESC LIMIT ${limit}`,
    );
    return best.all(query, JSON.stringify(files.map(({ id }) => id))).flatMap(({ rowid, score }) => {
      const file = this.#byId.get(Math.floor(rowid / ROWS_PER_FILE));
      const passage = file?.passages[rowid % ROWS_PER_FILE];
      return file && passage ? { file, passage, score } : [];
    });
  }
}

export interface Changes {
  added?: Document[];
  removed?: string[];
  /** Files that were touched, and hold the same bytes. */
  restamped?: { file: IndexedFile; stamp: string }[];
}
