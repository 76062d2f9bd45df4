import { closeSync, fsync, fsyncSync, openSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { systemCode } from "../contract/errors.js";

/** Files that are flushed together share the disk's wait. */
const BATCH = 64;

/** Some systems cannot flush a folder, and some file systems nothing at all. */
function rethrowUnlessUnsupported(error: unknown): void {
  if (!["EINVAL", "ENOTSUP", "ENOSYS", "EPERM", "EISDIR"].includes(systemCode(error) ?? "")) throw error;
}

/** Holds written files open until they have been flushed to the disk. */
export class Unflushed {
  readonly #descriptors: number[] = [];

  get isFull(): boolean {
    return this.#descriptors.length >= BATCH;
  }

  /** Writes from the start of the file, and gives its descriptor. */
  write(path: string, content: Uint8Array | string, flags: string | number, mode?: number): number {
    const descriptor = openSync(path, flags, mode);
    this.#descriptors.push(descriptor);
    writeFileSync(descriptor, content);
    return descriptor;
  }

  /** For the names in a folder. One that is gone, or that we may write to but not open, is passed over. */
  addFolder(path: string): void {
    try {
      this.#descriptors.push(openSync(path, "r"));
    } catch {}
  }

  async flush(): Promise<void> {
    // A trip through the thread pool would cost a lone file more than it saves.
    if (this.#descriptors.length <= 1) return this.flushSync();
    const flushes = this.#descriptors.map((each) => promisify(fsync)(each).catch(rethrowUnlessUnsupported));
    await Promise.allSettled(flushes);
    this.close();
    await Promise.all(flushes);
  }

  flushSync(): void {
    try {
      for (const descriptor of this.#descriptors) fsyncSync(descriptor);
    } catch (error) {
      rethrowUnlessUnsupported(error);
    } finally {
      this.close();
    }
  }

  close(): void {
    for (const descriptor of this.#descriptors.splice(0)) closeSync(descriptor);
  }
}
