import { LRUCache } from "lru-cache";
import { MEGABYTE } from "../contract/limits.js";
import type { Service } from "../contract/tool.js";

/** What an entry costs besides its bytes. */
const ENTRY_BYTES = 500;

/** File contents by hash, for all sessions of the process. They serve only to show what has changed since. */
const contents = new LRUCache<string, Buffer>({
  maxSize: 32 * MEGABYTE,
  sizeCalculation: (bytes) => bytes.length + ENTRY_BYTES,
});

/** The hash of each file as a session last saw it, by real path, so that a change from outside is noticed. */
export class SeenFiles {
  readonly #hashes = new Map<string, string>();

  /** `bytes` is left out for a file too large to hold. */
  remember(path: string, hash: string, bytes?: Buffer): void {
    this.#hashes.set(path, hash);
    // Copied, as a view would keep all of a larger buffer alive.
    if (bytes && !contents.get(hash)) contents.set(hash, Buffer.from(new Uint8Array(bytes).buffer));
  }

  hash(path: string): string | undefined {
    return this.#hashes.get(path);
  }

  /** Undefined once newer contents have taken their place. */
  bytes(path: string): Buffer | undefined {
    return contents.get(this.hash(path) ?? "");
  }

  forget(path: string): void {
    this.#hashes.delete(path);
  }
}

export const seenFiles: Service<SeenFiles> = { scope: "session", create: () => new SeenFiles() };
