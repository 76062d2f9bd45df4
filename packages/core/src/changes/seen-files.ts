import { MEGABYTE } from "../contract/limits.js";
import type { Service } from "../contract/tool.js";

export interface SeenFile {
  hash: string;
  /** Held only to show what has changed since. */
  bytes?: Buffer;
}

const MAX_HELD_BYTES = 32 * MEGABYTE;

/** What a session last saw of each file, by real path, so that a change from outside is noticed. */
export class SeenFiles {
  readonly #files = new Map<string, SeenFile>();
  /** The sightings that still have their bytes, oldest first. */
  readonly #held = new Set<SeenFile>();
  #heldBytes = 0;

  /** `bytes` is left out for a file too large to hold. */
  remember(path: string, hash: string, bytes?: Buffer): void {
    this.forget(path);
    const sighting = { hash, bytes };
    this.#files.set(path, sighting);
    if (!bytes) return;
    this.#held.add(sighting);
    this.#heldBytes += bytes.length;
    for (const oldest of this.#held) {
      if (this.#heldBytes <= MAX_HELD_BYTES) break;
      this.#release(oldest);
    }
  }

  recall(path: string): Readonly<SeenFile> | undefined {
    return this.#files.get(path);
  }

  forget(path: string): void {
    const sighting = this.#files.get(path);
    if (sighting) this.#release(sighting);
    this.#files.delete(path);
  }

  #release(sighting: SeenFile): void {
    this.#heldBytes -= sighting.bytes?.length ?? 0;
    this.#held.delete(sighting);
    sighting.bytes = undefined;
  }
}

export const seenFiles: Service<SeenFiles> = { scope: "session", create: () => new SeenFiles() };
