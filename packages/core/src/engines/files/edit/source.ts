import { Lines } from "../../../host/text/lines.js";
import { isEmptyLine, leadingSpace, withLineFeeds } from "./characters.js";
import { Layout } from "./layout.js";
import { type NormalText, type Span, skeletonOf } from "./normal-form.js";
import { TextIndex } from "./text-index.js";

const LINES_SAMPLED_FOR_INDENTATION = 2000;

/** The file that is being edited. What is derived from it is computed once, however many edits ask. */
export class Source extends Lines {
  /** The text with a final line break, so that its last line is like any other. Line offsets refer to this. */
  readonly padded: string;
  readonly hasReturns: boolean;
  readonly index: TextIndex;
  readonly #blockEnds = new Map<number, number>();
  #skeleton?: NormalText;
  #layout?: Layout;
  #lineFeeds?: Source;
  #unit?: string;

  constructor(readonly text: string) {
    const lastBreak = text.lastIndexOf("\n");
    const padded = lastBreak === text.length - 1 ? text : text + (text[lastBreak - 1] === "\r" ? "\r\n" : "\n");
    super(padded);
    this.padded = padded;
    this.hasReturns = text.includes("\r");
    this.index = new TextIndex(text);
  }

  get skeleton(): NormalText {
    this.#skeleton ??= skeletonOf(this.padded);
    return this.#skeleton;
  }

  get layout(): Layout {
    this.#layout ??= new Layout(this.padded);
    return this.#layout;
  }

  /** The padded text with LF for CRLF. */
  get lineFeeds(): Source {
    this.#lineFeeds ??= new Source(withLineFeeds(this.padded));
    return this.#lineFeeds;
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

  /** The first line below `line` that is not indented under it. */
  blockEnd(line: number): number {
    const depth = leadingSpace(this.textOf(line)).length;
    const isInside = (text: string) => isEmptyLine(text) || leadingSpace(text).length > depth || /^\s*[{)]/.test(text);
    let end = this.#blockEnds.get(line) ?? line + 1;
    while (end <= this.length && isInside(this.textOf(end))) end++;
    this.#blockEnds.set(line, end);
    return end;
  }

  /** One level of indentation: a tab or the commonest step in spaces. Empty if nothing is indented. */
  get indentUnit(): string {
    this.#unit ??= commonestStep(this.padded.split("\n", LINES_SAMPLED_FOR_INDENTATION));
    return this.#unit;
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
