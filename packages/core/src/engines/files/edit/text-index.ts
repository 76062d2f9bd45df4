import { offsetsOf } from "./offsets.js";

const GRAM_LENGTH = 6;

/** Building the index costs about as much as this many scans of the text. */
const SCANS_BEFORE_INDEXING = 16;

/** A hash of the `length` characters at `at`, below `size`. */
export function hashAt(text: string, at: number, length: number, size: number): number {
  let hash = 0;
  for (let next = at; next < at + length; next++) hash = Math.imul(hash, 131) + text.charCodeAt(next);
  return (hash >>> 0) % size;
}

/**
 * A text that may be searched once for each hunk of a patch. Scanning it every time would be quadratic, so after a few
 * searches its n-grams are indexed, and a search visits only the occurrences of the needle's rarest n-gram.
 */
export class TextIndex {
  #searches = 0;
  #grams?: ReturnType<typeof indexGrams>;

  constructor(private readonly text: string) {}

  /** Every offset of `needle`, in order, overlapping ones too. */
  *offsetsOf(needle: string): Generator<number> {
    const { text } = this;
    if (++this.#searches <= SCANS_BEFORE_INDEXING) return yield* offsetsOf(text, needle);
    this.#grams ??= indexGrams(text);
    const { counts, first, next } = this.#grams;
    let rarest = { at: 0, bucket: 0, count: Infinity };
    for (let at = 0; at + GRAM_LENGTH <= needle.length; at++) {
      const bucket = hashAt(needle, at, GRAM_LENGTH, counts.length);
      const count = counts[bucket] ?? 0;
      if (count < rarest.count) rarest = { at, bucket, count };
    }
    // A scan is the quicker way for a needle that is very short, or that is like much of the text.
    if (rarest.count * needle.length > 8 * text.length || needle === "") return yield* offsetsOf(text, needle);
    for (let at = first[rarest.bucket] ?? -1; at >= 0; at = next[at] ?? -1) {
      if (at >= rarest.at && text.startsWith(needle, at - rarest.at)) yield at - rarest.at;
    }
  }
}

/** For each hash, a linked list of the offsets that have it: from `first`, along `next`, until -1. */
function indexGrams(text: string) {
  const size = (text.length >> 2) | 1;
  const [counts, first, next] = [new Int32Array(size), new Int32Array(size).fill(-1), new Int32Array(text.length)];
  for (let at = text.length - GRAM_LENGTH; at >= 0; at--) {
    const bucket = hashAt(text, at, GRAM_LENGTH, size);
    next[at] = first[bucket] ?? -1;
    first[bucket] = at;
    counts[bucket] = (counts[bucket] ?? 0) + 1;
  }
  return { counts, first, next };
}
