// Which lines around an edit say what it belongs to. `role: admin` alone could be anybody's; `name: bob` tells whose.
import type { LineEdit } from "../diff/line-diff.js";

/** The most lines that a record is taken to have. */
const MAX_RECORD = 16;

/** Lines `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

/** A line up to its value: `role:` of `  role: admin`, `<role>` of `<role>admin</role>`. Empty for mere punctuation. */
function keyOf(line: string): string {
  const key = /^[^:=>]*[:=>]?/.exec(line)?.[0].trim() ?? "";
  return /[\w\x80-\uffff]/.test(key) ? key : "";
}

export function countsOf(items: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The length of the records that a line is among: the distance at which its key, and a neighbour's, come again. */
function recordLength(keys: readonly string[], at: number): number {
  if (!keys[at]) return 0;
  const repeatsAt = (twin: number) =>
    keys[twin] === keys[at] && [-1, 1].some((side) => keys[at + side] && keys[at + side] === keys[twin + side]);
  for (let distance = 1; distance <= MAX_RECORD; distance++) {
    if (repeatsAt(at - distance) || repeatsAt(at + distance)) return distance;
  }
  return 0;
}

/** Judges the edits that turn `after` back into `before`. Their old side is `after`. */
export class Identity {
  readonly #keys: string[];
  readonly #keysBefore: string[];
  readonly #keyCounts: Map<string, number>;
  /** For each line, the nearest anchor at or above it, and at or below it; else the file's first or last line. */
  readonly #above: number[] = [];
  readonly #below: number[] = [];

  /** An anchor is a line that occurs only once. */
  constructor(
    private readonly after: readonly string[],
    private readonly before: readonly string[],
    private readonly isUnique: (line: string) => boolean,
  ) {
    this.#keys = after.map(keyOf);
    this.#keysBefore = before.map(keyOf);
    this.#keyCounts = countsOf(this.#keys);
    const anchors = after.map((_, at) => this.isAnchor(at));
    for (let at = 0, found = 0; at < after.length; at++) {
      if (anchors[at]) found = at;
      this.#above.push(found);
    }
    for (let at = after.length - 1, found = at; at >= 0; at--) {
      if (anchors[at]) found = at;
      this.#below.push(found);
    }
    this.#below.reverse();
  }

  isAnchor(at: number): boolean {
    return Boolean(this.#keys[at]) && this.isUnique(this.after[at] ?? "");
  }

  /** The lines of `after` that must still stand together, unchanged, for the edit to be taken back. */
  spanOf(edit: LineEdit): Span {
    const span = this.#withSlack(edit);
    const own = range(edit.oldStart, edit.oldEnd);
    const restored = range(edit.newStart, edit.newEnd);
    const record = Math.max(
      own.reduce((most, at) => Math.max(most, recordLength(this.#keys, at)), 0),
      restored.reduce((most, at) => Math.max(most, recordLength(this.#keysBefore, at)), 0),
    );
    const anchors = own.filter((at) => this.isAnchor(at));
    const ownCounts = countsOf(own.map((at) => this.#keys[at] ?? ""));
    const isOnlyHere = (key = "") => !key || (this.#keyCounts.get(key) ?? 0) === (ownCounts.get(key) ?? 0);
    const speaksForItself =
      record > 0
        ? own.length >= record
        : anchors.some((at) => isOnlyHere(this.#keys[at])) &&
          (own.length > 1 || restored.every((at) => isOnlyHere(this.#keysBefore[at])));
    if (anchors.length > 0 && speaksForItself) return span;
    // The line that names a record can be above the edit or below it, so both sides are needed.
    const reach = Math.max(1, record - 1);
    return this.toAnchors({ start: span.start - reach + 1, end: span.end + reach - 1 });
  }

  /** Widened to take in the next anchor on each side. */
  toAnchors({ start, end }: Span): Span {
    return { start: this.#above[start - 1] ?? 0, end: (this.#below[end] ?? this.after.length - 1) + 1 };
  }

  /** A block among like lines could as well have been added or removed higher or lower. The span covers all of those. */
  #withSlack({ oldStart, oldEnd, newStart, newEnd }: LineEdit): Span {
    if (oldStart < oldEnd && newStart < newEnd) return { start: oldStart, end: oldEnd };
    const [lines, from, to] = oldStart < oldEnd ? [this.after, oldStart, oldEnd] : [this.before, newStart, newEnd];
    let [up, down] = [0, 0];
    while (up < Math.min(from, oldStart) && lines[from - up - 1] === lines[to - up - 1]) up++;
    while (to + down < lines.length && lines[from + down] === lines[to + down]) down++;
    return { start: oldStart - up, end: Math.min(this.after.length, oldEnd + down) };
  }
}

const range = (start: number, end: number) => Array.from({ length: end - start }, (_, at) => start + at);
