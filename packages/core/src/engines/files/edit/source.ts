import { countBreaks, leadingSpace, withLineFeeds } from "./characters.js";
import { type NormalText, type Span, skeletonOf } from "./normal-form.js";

const LINES_SAMPLED_FOR_INDENTATION = 2000;

/** A text that is being searched. Each view of it is made once, when first asked for. */
export class Source {
  /** The text with a final line break, so that its last line is like any other. */
  readonly padded: string;
  #starts?: Int32Array;
  #skeleton?: NormalText;
  #lineFeeds?: Source;
  #unit?: string;

  constructor(readonly text: string) {
    const lastBreak = text.lastIndexOf("\n");
    this.padded = lastBreak === text.length - 1 ? text : text + (text[lastBreak - 1] === "\r" ? "\r\n" : "\n");
  }

  get skeleton(): NormalText {
    this.#skeleton ??= skeletonOf(this.padded);
    return this.#skeleton;
  }

  /** The padded text with LF for CRLF. */
  get lineFeeds(): Source {
    this.#lineFeeds ??= new Source(withLineFeeds(this.padded));
    return this.#lineFeeds;
  }

  get lineCount(): number {
    return this.#lineStarts.length - 1;
  }

  /** Lines count from 1. Past the last line it is the end of the padded text. */
  startOf(line: number): number {
    return this.#lineStarts[Math.max(0, line - 1)] ?? this.padded.length;
  }

  lineAt(offset: number): number {
    const starts = this.#lineStarts;
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  /** A line without its ending. */
  line(number: number): string {
    return this.padded.slice(this.startOf(number), this.startOf(number + 1)).replace(/\r?\n$/, "");
  }

  /** The ending of the line that holds `offset`. */
  endingAt(offset: number): string {
    return this.padded[this.startOf(this.lineAt(offset) + 1) - 2] === "\r" ? "\r\n" : "\n";
  }

  /** Where a span of `lineFeeds` lies in the padded text. */
  fromLineFeeds({ start, end }: Span): Span {
    const back = (offset: number) => {
      const line = this.lineFeeds.lineAt(offset);
      return this.startOf(line) + offset - this.lineFeeds.startOf(line);
    };
    return { start: back(start), end: back(end) };
  }

  /** One level of indentation: a tab or the commonest step in spaces. Empty if nothing is indented. */
  get indentUnit(): string {
    this.#unit ??= commonestStep(this.padded.split("\n", LINES_SAMPLED_FOR_INDENTATION));
    return this.#unit;
  }

  get #lineStarts(): Int32Array {
    if (this.#starts) return this.#starts;
    const starts = new Int32Array(countBreaks(this.padded) + 1);
    for (let line = 1; line < starts.length; line++) starts[line] = this.padded.indexOf("\n", starts[line - 1]) + 1;
    this.#starts = starts;
    return starts;
  }
}

function commonestStep(lines: string[]): string {
  const votes = new Map<string, number>();
  let previous = "";
  for (const line of lines.filter((each) => each.trim())) {
    const indent = leadingSpace(line);
    const step = indent.startsWith(previous) ? indent.slice(previous.length) : "";
    if (/^(\t| {2,4}| {8})$/.test(step)) votes.set(step, (votes.get(step) ?? 0) + 1);
    previous = indent;
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
}
