import { LRUCache } from "lru-cache";
import type { RecordReader } from "../../changes/journal/read.js";
import { type RecordHeader, readHeader } from "../../changes/journal/record.js";
import { type RecordFile, recordFiles } from "../../changes/journal/record-files.js";
import { journalFolder } from "../../changes/journal-paths.js";
import { stampOf } from "./stamp.js";

const CACHED_STEPS = 100_000;

/** A record never changes, so a walk through thousands of them need read only the new ones. */
export class RecordCache implements RecordReader {
  readonly #headers = new LRUCache<string, RecordHeader>({
    maxSize: CACHED_STEPS,
    sizeCalculation: ({ steps }) => steps.length + 1,
  });
  #listing?: { stamp: string; files: readonly RecordFile[] };

  readonly list = (home: string): readonly RecordFile[] => {
    const { text, isSettled } = stampOf(journalFolder(home));
    if (!isSettled || this.#listing?.stamp !== text) this.#listing = { stamp: text, files: recordFiles(home) };
    return this.#listing.files;
  };

  readonly headerOf = (file: string): RecordHeader | undefined => {
    const header = this.#headers.get(file) ?? readHeader(file);
    if (header) this.#headers.set(file, header);
    return header;
  };

  clear(): void {
    this.#headers.clear();
    this.#listing = undefined;
  }
}
