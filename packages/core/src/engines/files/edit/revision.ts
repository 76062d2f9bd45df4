import type { Splice } from "../../../host/text/splice.js";
import type { Span } from "./normal-form.js";
import { Source } from "./source.js";
import { applySplices } from "./splices.js";

const growthOf = ({ start, end, text }: Splice) => text.length - (end - start);

/** A text and the edits made to it so far, kept as splices of the original. */
export class Revision {
  readonly original: Source;
  splices: Splice[] = [];
  #current?: Source;

  constructor(text: string) {
    this.original = new Source(text);
    this.#current = this.original;
  }

  get current(): Source {
    this.#current ??= new Source(applySplices(this.original.text, this.splices));
    return this.#current;
  }

  /** Whether a span of the original holds a change. */
  isChanged({ start, end }: Span): boolean {
    let [low, high] = [0, this.splices.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.splices[middle]?.end ?? 0) <= start) low = middle + 1;
      else high = middle;
    }
    return (this.splices[low]?.start ?? end) < end;
  }

  /** Adds splices of the original, which must lie in unchanged text. */
  addToOriginal(splices: readonly Splice[]): void {
    this.splices = this.splices.concat(splices).sort((a, b) => a.start - b.start || a.end - b.end);
    this.#current = undefined;
  }

  /** Adds splices of the current text. Each merges with the earlier ones that it touches. */
  addToCurrent(splices: readonly Splice[]): void {
    const { text } = this.current;
    let growth = 0;
    const earlier = this.splices.map((splice) => {
      const start = splice.start + growth;
      growth += growthOf(splice);
      return { start, end: start + splice.text.length, growth: growthOf(splice), added: [] as Splice[] };
    });
    const later = splices.map((splice) => ({ start: splice.start, end: splice.end, growth: 0, added: [splice] }));
    const groups: typeof earlier = [];
    for (const part of [...earlier, ...later].sort((a, b) => a.start - b.start)) {
      const group = groups.at(-1);
      if (!group || part.start > group.end) {
        groups.push(part);
        continue;
      }
      group.end = Math.max(group.end, part.end);
      group.growth += part.growth;
      group.added.push(...part.added);
    }
    growth = 0;
    this.splices = groups.map(({ start, end, added, growth: own }) => {
      const before = growth;
      growth += own;
      return { start: start - before, end: end - growth, text: applySplices(text, added, start, end) };
    });
    this.#current = undefined;
  }
}
