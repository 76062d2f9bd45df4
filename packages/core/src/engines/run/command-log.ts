import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DAY_MS, MEGABYTE } from "../../contract/limits.js";
import { formatBytes, tail } from "../../contract/wording.js";
import { ensurePrivateFolder, logsFolder, unlessGone } from "../../host/state-folder.js";
import { Excerpt } from "./excerpt.js";
import { prune } from "./prune.js";

const MAX_LOG_BYTES = 100 * MEGABYTE;
const FOLDER_LIMITS = { bytes: 1024 * MEGABYTE, ageMs: 7 * DAY_MS };
/** Output this short stays in memory until somebody needs its path. */
const HELD_CHARACTERS = 256 * 1024;

/** Both streams of a command, in the order of arrival. A failure to write it never fails the command. */
export class CommandLog {
  /** The characters that were added. */
  length = 0;
  #held: string | undefined = "";
  #path?: string;
  #descriptor?: number;
  #bytes = 0;
  #closed = false;
  /** What came after the log was full. Its end is added on closing. */
  readonly #overflow = new Excerpt(0, 64 * 1024);

  constructor(private readonly home: string) {}

  /** Tells the reader of a cut reply where the rest is. */
  get locationNote(): string {
    const contents = this.#overflow.length > 0 ? `The first ${formatBytes(MAX_LOG_BYTES)}` : "All";
    return `[${contents} of the output is in ${this.#path}: search or read that file.]`;
  }

  /** The last characters. Fewer, if the log could not be written or has been removed. */
  ending(characters: number): string {
    if (this.#held !== undefined) return tail(this.#held, characters);
    if (this.#overflow.length > 0) return tail(this.#overflow.within(64 * 1024), characters);
    const file = this.#path;
    const descriptor = file === undefined ? undefined : unlessGone(() => openSync(file, "r"));
    if (descriptor === undefined) return "";
    try {
      const buffer = Buffer.alloc(Math.min(this.#bytes, 3 * characters + 3));
      const length = readSync(descriptor, buffer, 0, buffer.length, this.#bytes - buffer.length);
      return tail(buffer.toString("utf8", 0, length), characters);
    } finally {
      closeSync(descriptor);
    }
  }

  add(text: string): void {
    this.length += text.length;
    if (this.#held !== undefined) {
      this.#held += text;
      if (this.#held.length > HELD_CHARACTERS) this.save();
    } else if (this.#bytes < MAX_LOG_BYTES) this.#write(text);
    else this.#overflow.add(text);
  }

  /** Puts the log on disk and gives its path, if it can be written. */
  save(): string | undefined {
    const held = this.#held;
    if (held === undefined) return this.#path;
    this.#held = undefined;
    try {
      const folder = ensurePrivateFolder(logsFolder(this.home));
      const file = path.join(folder, `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}.log`);
      this.#descriptor = openSync(file, "wx", 0o600);
      this.#path = file;
      void prune(folder, FOLDER_LIMITS);
    } catch {
      return undefined;
    }
    this.#write(held);
    if (this.#closed) this.#release();
    return this.#path;
  }

  close(): void {
    this.#closed = true;
    if (this.#overflow.length > 0) this.#write(this.#overflow.within(64 * 1024));
    this.#release();
  }

  #write(text: string): void {
    if (this.#descriptor === undefined) return;
    // A NUL would make file_read and grep_search take the log for a binary file.
    const bytes = Buffer.from(text.replaceAll("\0", "␀"));
    try {
      writeFileSync(this.#descriptor, bytes);
      this.#bytes += bytes.length;
    } catch {
      this.#path = undefined;
      this.#release();
    }
  }

  #release(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}
