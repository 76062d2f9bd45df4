import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { unlessGone } from "../../host/state-folder.js";
import { olderLog } from "../audit.js";

/** Follows a log that other processes append to, and that is set aside when it is full. */
export class LogTail {
  #inode?: number;
  #position = 0;

  constructor(private readonly file: string) {}

  /** The whole lines that are new. With `fromStart` they are all that there are, and replace those given before. */
  read(): { lines: string[]; fromStart: boolean } {
    const descriptor = unlessGone(() => openSync(this.file, "r"));
    try {
      const { ino, size } = descriptor === undefined ? { ino: -1, size: 0 } : fstatSync(descriptor);
      const fromStart = ino !== this.#inode || size < this.#position;
      if (fromStart) [this.#inode, this.#position] = [ino, 0];
      const buffer = Buffer.allocUnsafe(size - this.#position);
      const length = descriptor === undefined ? 0 : readSync(descriptor, buffer, 0, buffer.length, this.#position);
      const end = buffer.subarray(0, length).lastIndexOf("\n") + 1;
      this.#position += end;
      const older = (fromStart && unlessGone(() => readFileSync(olderLog(this.file), "utf8"))) || "";
      return { lines: [older, buffer.toString("utf8", 0, end)].flatMap((text) => text.split("\n")), fromStart };
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }
}
