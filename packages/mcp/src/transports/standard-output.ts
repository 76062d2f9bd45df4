import { writeSync } from "node:fs";

/** Standard output, kept for the protocol: one `console.log` in a tool would break the client's parser. */
export class StandardOutput {
  readonly #stream = process.stdout;
  readonly #original = process.stdout.write;
  #queued?: Promise<void>;

  constructor() {
    this.#stream.write = process.stderr.write.bind(process.stderr);
  }

  /** Resolves when the line has left. */
  async write(line: string): Promise<void> {
    const written = this.#writeAtOnce(line);
    if (written > 0 && written === Buffer.byteLength(line)) return;
    const rest = written === 0 ? line : Buffer.from(line).subarray(written);
    this.#queued = new Promise((resolve) => this.#original.call(this.#stream, rest, "utf8", () => resolve()));
    return this.#queued;
  }

  /** Waits for the last line to leave, unless the client has stopped reading. */
  async release(patienceMs: number): Promise<void> {
    await Promise.race([this.#queued, new Promise((resolve) => setTimeout(resolve, patienceMs).unref())]);
    this.#stream.write = this.#original;
  }

  /** The bytes that the system took without the stream's help. The stream waits for room, and reports a failure. */
  #writeAtOnce(line: string): number {
    const { fd, isTTY, writableLength } = this.#stream;
    if (isTTY || writableLength > 0) return 0;
    try {
      return writeSync(fd, line);
    } catch {
      return 0;
    }
  }
}
