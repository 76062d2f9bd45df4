import { MEGABYTE } from "../../../contract/limits.js";
import type { Paged } from "../../../contract/result.js";
import { head, onOneLine, shorten, tail } from "../../../contract/wording.js";
import { MAX_RECORD_BYTES } from "../../../host/walk/ripgrep.js";
import { type PageRequest, pageEnd } from "./page.js";

const LINE_WIDTH = 300;
const WIDTH_BEFORE_MATCH = 100;
const MAX_LINES_IN_MATCH = 50;

export interface Match {
  path: string;
  line: number;
  /** Several lines for a match that spans them. */
  text: string;
  /** Where the match starts, if `text` is only a window on a long line. */
  column?: number;
  /** Context. A line that lies between two matches is given once. */
  before?: string[];
  after?: string[];
}

/** Gathers a page of matches from lines as ripgrep prints them: `12:5:a match`, `13-context`. */
export class MatchPage {
  static flags(context: number): string[] {
    return ["--line-number", "--column", "--no-heading", "--no-context-separator", `--context=${context}`];
  }

  readonly #matches: Match[] = [];
  #skipped = 0;
  #size = 0;
  #hasMore = false;
  #before: string[] = [];
  /** The newest match, also if it is before the page. */
  #last = { path: "", start: 0, end: 0 };

  constructor(
    private readonly request: PageRequest,
    private readonly context: number,
    private readonly spansLines: boolean,
  ) {}

  /** Returns false when the page is full. */
  add(path: string, printed: string): boolean {
    const [lead = "", number, column] = /^(\d+)(?::(\d+):|-)/.exec(printed) ?? [];
    const line = Number(number);
    const text = printed.slice(lead.length, printed.endsWith("\r") ? -1 : undefined);
    const last = this.#last;
    const current = last.path === path ? this.#matches.at(-1) : undefined;
    if (column === undefined) {
      if (current && line <= last.end + this.context) current.after = [...(current.after ?? []), this.#counted(text)];
      else this.#before = [...this.#before, shorten(text, LINE_WIDTH)].slice(-this.context);
    } else if (
      this.spansLines &&
      last.path === path &&
      line === last.end + 1 &&
      line - last.start < MAX_LINES_IN_MATCH
    ) {
      last.end = line;
      if (current) current.text += `\n${this.#counted(text)}`;
    } else {
      this.#start({ path, line, ...windowOn(text, Number(column)) });
    }
    if (this.#size > this.request.budget && this.#matches.length > 1) {
      this.#matches.pop();
      this.#hasMore = true;
    }
    return !this.#hasMore;
  }

  finish(): { matches: Match[] } & Paged {
    return { matches: this.#matches, ...pageEnd(this.#skipped + this.#matches.length, this.#hasMore) };
  }

  #start(match: Match): void {
    const { path, line } = match;
    const before = this.#before.slice(Math.max(0, this.#before.length - (line - 1)));
    this.#before = [];
    this.#last = { path, start: line, end: line };
    if (this.#skipped < this.request.offset) this.#skipped++;
    else if (this.#matches.length >= this.request.limit) this.#hasMore = true;
    else {
      if (this.#matches.at(-1)?.path !== path) this.#size += onOneLine(path).length + 2;
      this.#size += match.text.length + this.#labelSize() + (match.column ? 20 : 0) + (this.context ? 3 : 0);
      this.#matches.push({ ...match, ...(before.length > 0 && { before: before.map((text) => this.#counted(text)) }) });
    }
  }

  /** The line as it is shown, counted against the budget. */
  #counted(text: string): string {
    const shown = shorten(text, LINE_WIDTH);
    this.#size += shown.length + this.#labelSize();
    return shown;
  }

  #labelSize(): number {
    return `${this.#last.end + this.context}: \n`.length;
  }
}

function windowOn(text: string, byteColumn: number): Pick<Match, "text" | "column"> {
  if (text.length <= LINE_WIDTH) return { text };
  if (byteColumn > MAX_RECORD_BYTES - MEGABYTE) return { text: `[a match at byte ${byteColumn}, too far in to show]` };
  const at = Buffer.from(text.slice(0, byteColumn)).toString("utf8", 0, byteColumn - 1).length;
  const lead = at > WIDTH_BEFORE_MATCH ? `…${tail(text.slice(0, at), WIDTH_BEFORE_MATCH)}` : head(text, at);
  const window = lead + shorten(text.slice(at), LINE_WIDTH - lead.length);
  // A copy, since a slice would keep the whole line in memory.
  return { text: Buffer.from(window).toString(), column: at + 1 };
}
