import { ToolError } from "../../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../../contract/limits.js";
import { count, head, tail } from "../../../contract/wording.js";
import { lineLabel } from "./numbering.js";

/** How much is shown of a line that no page could hold, when it is not the first of its page. */
const LONG_LINE_PREVIEW = 2000;

export interface LineRequest {
  /** The first line, from 1. */
  offset: number;
  limit: number;
  /** Where to start in the first line, from 1, in UTF-16 units. */
  column: number;
  /** Characters, line numbers included. */
  budget: number;
}

export interface LinePage {
  /** The lines with their own endings, so that the pages of a file add up to its text. */
  content: string;
  start_line: number;
  end_line: number;
  total_lines: number;
  truncated: boolean;
  /** The line after `end_line`, if there is one. */
  next_offset?: number;
  /** `end_line` was cut, and goes on at this column. */
  next_column?: number;
}

/** Takes a text in pieces of any size, keeps one page of it, and counts its lines. */
export class LinePager {
  readonly #budget: number;
  #content = "";
  #room: number;
  #endLine: number;
  #nextColumn?: number;
  #full = false;
  /** The line that is arriving: its number, its length so far, and as much of it as a page could show. */
  #line = 1;
  #length = 0;
  #held = "";

  constructor(private readonly request: LineRequest) {
    this.#budget = Math.min(request.budget, MAX_FILE_BYTES);
    this.#room = this.#budget;
    this.#endLine = request.offset - 1;
  }

  push(text: string): this {
    for (let start = 0; start < text.length; ) {
      const lineEnd = text.indexOf("\n", start) + 1;
      const end = lineEnd || text.length;
      if (this.#wanted) this.#hold(text.slice(start, end));
      this.#length += end - start;
      if (lineEnd) this.#closeLine();
      start = end;
    }
    return this;
  }

  finish(): LinePage {
    if (this.#length > 0) this.#closeLine();
    const total = this.#line - 1;
    const { offset } = this.request;
    if (offset > Math.max(total, 1)) {
      const message = `offset ${offset} is past the end: there ${total === 1 ? "is" : "are"} ${count(total, "line")}.`;
      const hint = `Pass an offset of at most ${Math.max(total, 1)}.`;
      throw new ToolError("invalid_arguments", message, hint, { data: { total_lines: total } });
    }
    const moreLines = this.#endLine < total;
    return {
      content: this.#content,
      start_line: offset,
      end_line: this.#endLine,
      total_lines: total,
      truncated: moreLines || this.#nextColumn !== undefined,
      ...(moreLines && { next_offset: this.#endLine + 1 }),
      ...(this.#nextColumn && { next_column: this.#nextColumn }),
    };
  }

  get #wanted(): boolean {
    return !this.#full && this.#line >= this.request.offset;
  }

  get #skip(): number {
    return this.#line === this.request.offset ? this.request.column - 1 : 0;
  }

  #hold(piece: string): void {
    if (this.#held.length > this.#budget) return;
    this.#held += this.#length >= this.#skip ? piece : piece.slice(this.#skip - this.#length);
  }

  #closeLine(): void {
    if (this.#wanted) this.#place(this.#held);
    this.#line++;
    this.#length = 0;
    this.#held = "";
  }

  #place(held: string): void {
    const { offset, limit, column } = this.request;
    if (held === "") {
      const message = `column ${column} is past the end of line ${offset}.`;
      throw new ToolError("invalid_arguments", message, `Pass a column of at most ${this.#length}.`);
    }
    // A column may point into the middle of a character.
    const text = this.#skip > 0 ? tail(held, held.length) : held;
    const label = lineLabel(this.#line).length;
    const isFirst = this.#line === offset;
    const room = Math.max(this.#room - label, isFirst ? 2 : 0);
    const fits = text.length <= room;
    this.#full = !fits || this.#line - offset + 1 >= limit;
    if (!fits && !isFirst && (text.length + label <= this.#budget || room < 2)) return;
    const shown = fits ? text : head(text, isFirst ? room : Math.min(room, LONG_LINE_PREVIEW));
    if (!fits) this.#nextColumn = this.#skip + held.length - text.length + shown.length + 1;
    this.#content += shown;
    this.#room -= label + shown.length;
    this.#endLine = this.#line;
  }
}
