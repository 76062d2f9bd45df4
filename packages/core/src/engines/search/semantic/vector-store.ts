import type { Database } from "../../../host/sqlite.js";
import type { IndexedFile } from "./file-store.js";
import { quantise, type Vector, vectorOf } from "./vector.js";

/** Vectors of passages that are gone are kept up to this many, as a checkout often brings them back. */
const MOST_SPARE = 10_000;

/** One model's vectors, by the digest of the text that each stands for. */
export class VectorStore {
  readonly #vectors = new Map<string, Vector>();
  /** The files that lack none. Looking a vector up takes as long as comparing it. */
  readonly #complete = new WeakMap<IndexedFile, Vector[]>();
  #lastId = 0;

  constructor(
    private readonly database: Database,
    private readonly model: string,
  ) {}

  has(key: string): boolean {
    return this.#vectors.has(key);
  }

  /** By the place of their passages, and undefined where there is none. */
  of(file: IndexedFile): (Vector | undefined)[] {
    const known = this.#complete.get(file);
    if (known) return known;
    const vectors = file.passages.map(({ key }) => this.#vectors.get(key ?? ""));
    if (vectors.every((vector) => vector !== undefined)) this.#complete.set(file, vectors);
    return vectors;
  }

  /** Takes in what this process or another has written. */
  catchUp(): void {
    const added = this.database.prepare<{ id: number; key: string; vector: ArrayBuffer }>(
      "SELECT id, key, vector FROM vectors WHERE id > ? AND +model = ? ORDER BY id",
    );
    for (const { id, key, vector } of added.all(this.#lastId, this.model)) {
      this.#vectors.set(key, vectorOf(new Int8Array(vector)));
      this.#lastId = id;
    }
  }

  add(entries: { key: string; vector: Float32Array }[]): void {
    const insert = this.database.prepare("INSERT OR IGNORE INTO vectors (model, key, vector) VALUES (?, ?, ?)");
    this.database.transaction(() => {
      for (const { key, vector } of entries) insert.run(this.model, key, Buffer.from(quantise(vector).buffer));
    });
    this.catchUp();
  }

  /** Drops the vectors that are not `inUse`, once there are many. */
  prune(inUse: Set<string | undefined>): void {
    if (this.#vectors.size <= inUse.size + MOST_SPARE) return;
    const spare = [...this.#vectors.keys()].filter((key) => !inUse.has(key));
    this.database
      .prepare("DELETE FROM vectors WHERE model = ? AND key IN (SELECT value FROM json_each(?))")
      .run(this.model, JSON.stringify(spare));
    for (const key of spare) this.#vectors.delete(key);
  }
}
