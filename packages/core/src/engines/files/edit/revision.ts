import { firstIndexWhere } from "../../../host/text/binary-search.js";
import type { Splice } from "../../../host/text/splice.js";
import { ChangedLines } from "./changed-lines.js";
import type { Span } from "./normal-form.js";
import { Source } from "./source.js";
import { applySplices } from "./splices.js";

const growthOf = ({ start, end, text }: Splice) => text.length - (end - start);
const lengthOf = (splices: readonly Splice[]) => splices.reduce((sum, { text }) => sum + text.length, 0);

/**
 * A text and the edits made to it so far, kept as splices of the original.
 *
 *     "a b", then b to "cd", then d to "e" in the result, is one splice: 2 to 3 becomes "ce"
 */
export class Revision {
  readonly original: Source;
  splices: Splice[] = [];
  /** The characters that the splices insert. */
  addedLength = 0;
  /** The characters that have been gone over again for edits that build on others. */
  work = 0;
  readonly changedLines = new ChangedLines();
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
    const next = firstIndexWhere(this.splices, (splice) => splice.end > start);
    return (this.splices[next]?.start ?? end) < end;
  }

  /** Adds splices of the original, which must lie in unchanged text. */
  addToOriginal(splices: readonly Splice[]): void {
    const order = (a: Splice, b: Splice) => a.start - b.start || a.end - b.end;
    const [only, other] = splices;
    // Sorting after each of thousands of blocks would be quadratic.
    if (only && !other) {
      const at = firstIndexWhere(this.splices, (splice) => order(splice, only) > 0);
      this.splices.splice(at, 0, only);
    } else this.splices = this.splices.concat(splices).sort(order);
    this.addedLength += lengthOf(splices);
    this.#noteLines(splices);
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
    this.addedLength = lengthOf(this.splices);
    this.#noteLines(this.splices.filter((_, at) => groups[at]?.added.length));
    this.#current = undefined;
  }

  /** Notes the lines of some of `splices` as they read now, with whatever other splices lie on them. */
  #noteLines(fresh: readonly Splice[]): void {
    const { original, splices } = this;
    const startOfLine = (offset: number) => original.startOf(original.lineAt(offset));
    const endOfLine = (offset: number) => original.startOf(original.lineAt(offset) + 1);
    let done = -1;
    for (const splice of fresh) {
      if (splice.start < done) continue;
      let first = firstIndexWhere(splices, ({ start }) => start >= splice.start);
      let [from, last] = [startOfLine(splice.start), first];
      while ((splices[first - 1]?.end ?? -1) >= from) from = startOfLine(splices[--first]?.start ?? 0);
      done = splice.start + 1;
      while ((splices[last]?.start ?? Infinity) < done) done = Math.max(done, endOfLine(splices[last++]?.end ?? 0));
      const lines = applySplices(original.padded, splices.slice(first, last), from, done);
      this.changedLines.add(lines.replace(/\r?\n$/, ""));
      this.work += lines.length;
    }
  }
}
