import type { Database } from "../../host/sqlite.js";

/** Vectors of passages that are gone are kept up to this many, as a checkout often brings them back. */
const MOST_SPARE = 10_000;

interface Vector {
  values: Int8Array;
  length: number;
}

/** One model's vectors, a byte a dimension, by the digest of the text that each stands for. */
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

  /** Takes in what this process or another has written. */
  catchUp(): void {
    const added = this.database.prepare<{ id: number; key: string; vector: ArrayBuffer }>(
      "SELECT id, key, vector FROM vectors WHERE id > ? AND +model = ? ORDER BY id",
    );
    for (const { id, key, vector } of added.all(this.#lastId, this.model)) {
      const values = new Int8Array(vector);
      this.#vectors.set(key, { values, length: Math.sqrt(values.reduce((sum, value) => sum + value * value, 0)) || 1 });
      this.#lastId = id;
    }
  }

  add(entries: { key: string; vector: Float32Array }[]): void {
    const insert = this.database.prepare("INSERT OR IGNORE INTO vectors (model, key, vector) VALUES (?, ?, ?)");
    this.database.transaction(() => {
      for (const { key, vector } of entries) insert.run(this.model, key, toBytes(vector));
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

  /** The cosine with a vector of unit length, or undefined if nothing is kept under the key. */
  similarity(key: string, unit: Float32Array): number | undefined {
    const vector = this.#vectors.get(key);
    if (vector?.values.length !== unit.length) return undefined;
    const { values } = vector;
    let sum = 0;
    for (let at = 0; at < values.length; at++) sum += (values[at] as number) * (unit[at] as number);
    return sum / vector.length;
  }
}

function toBytes(vector: Float32Array): Uint8Array {
  const largest = Math.max(...vector.map(Math.abs)) || 1;
  return Buffer.from(Int8Array.from(vector, (value) => Math.round((127 * value) / largest)).buffer);
}
