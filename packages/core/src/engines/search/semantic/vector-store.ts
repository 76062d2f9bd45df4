import type { Database } from "../../../host/sqlite.js";
import { quantise, type Vector, vectorOf } from "./vector.js";

/** Vectors of passages that are gone are kept up to this many, as a checkout often brings them back. */
const MAX_UNUSED = 10_000;

/** One model's vectors, by the digest of the text that each stands for. */
export class VectorStore {
  readonly #vectors = new Map<string, Vector>();
  #lastId = 0;

  constructor(
    private readonly database: Database,
    private readonly model: string,
  ) {}

  has(key: string): boolean {
    return this.#vectors.has(key);
  }

  get(key = ""): Vector | undefined {
    return this.#vectors.get(key);
  }

  /** Loads what this process or another has written since the last call. */
  sync(): void {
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
    this.sync();
  }

  /** Drops the vectors that are not `inUse`, once there are many. */
  prune(inUse: Set<string | undefined>): void {
    if (this.#vectors.size <= inUse.size + MAX_UNUSED) return;
    const spare = [...this.#vectors.keys()].filter((key) => !inUse.has(key));
    this.database
      .prepare("DELETE FROM vectors WHERE model = ? AND key IN (SELECT value FROM json_each(?))")
      .run(this.model, JSON.stringify(spare));
    for (const key of spare) this.#vectors.delete(key);
  }
}
