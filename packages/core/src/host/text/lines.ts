import { firstIndexWhere } from "./binary-search.js";

/**
 * A text's lines, numbered from 1. A line ends at LF, as in git and ripgrep, so a stray CR ends none. Only a text with
 * no LF at all (classic Mac OS) is split at CR; pass "\n" as `separator` to count that as git does too.
 */
export class Lines {
  readonly #text: string;
  readonly #separator: string;
  #cachedStarts?: number[];

  constructor(text: string, separator: "\n" | "\r" = text.includes("\n") ? "\n" : "\r") {
    this.#text = text;
    this.#separator = separator;
  }

  /** The number of lines. A final line break starts no new one. */
  get length(): number {
    return this.#starts.length - (this.#starts.at(-1) === this.#text.length ? 1 : 0);
  }

  lineAt(offset: number): number {
    return firstIndexWhere(this.#starts, (start) => start > offset) || 1;
  }

  columnAt(offset: number): number {
    return offset - this.startOf(this.lineAt(offset)) + 1;
  }

  /** Past the last line, the end of the text. */
  startOf(line: number): number {
    return this.#starts[Math.max(0, line - 1)] ?? this.#text.length;
  }

  /** A line without its ending. */
  textOf(line: number): string {
    return this.at(line - 1).replace(/\r?\n$|\r$/, "");
  }

  /** A line with its ending. Like an array's `at`, it counts from 0. */
  at(index: number): string {
    return this.between(index, index + 1);
  }

  /** The text from one line up to another, both counted from 0. */
  between(start: number, end: number): string {
    return this.#text.slice(this.startOf(start + 1), this.startOf(end + 1));
  }

  get #starts(): number[] {
    if (!this.#cachedStarts) {
      const after = (start: number) => this.#text.indexOf(this.#separator, start) + 1;
      this.#cachedStarts = [0];
      for (let start = after(0); start > 0; start = after(start)) this.#cachedStarts.push(start);
    }
    return this.#cachedStarts;
  }
}
