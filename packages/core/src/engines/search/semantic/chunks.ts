import { Lines } from "../../../host/text/lines.js";
import type { Definition } from "../../code/languages/definition.js";
import { languageOf } from "../../code/languages/file-types.js";
import { outline } from "../../code/languages/tree-sitter/outline.js";

/** Whole lines of a file, as offsets. */
interface Span {
  start: number;
  end: number;
}

export interface Chunk {
  line: number;
  endLine: number;
  text: string;
  /** What is defined here. */
  names: string[];
  /** The definition that it starts in the middle of. */
  within?: string;
}

const MAX_CHARACTERS = 2000;
/** Smaller pieces are joined to their neighbours. */
const MIN_CHARACTERS = 700;

/** Cuts a file between its definitions; where it has none, or one is long, at headings and blank lines. */
export async function chunksOf(file: string, text: string): Promise<Chunk[]> {
  const language = languageOf(file);
  // A grammar that gives up must not keep a file out of the index.
  const definitions = language ? await outline(language, text).catch(() => []) : [];
  const lines = new Lines(text);
  const cuts = language ? definitionCuts(definitions, lines) : headingCuts(text);
  const pieces = [...new Set([0, ...cuts, text.length])]
    .sort((a, b) => a - b)
    .flatMap((start, index, all) => divide({ start, end: all[index + 1] ?? start }, text));
  let next = 0;
  let open: Definition[] = [];
  return join(pieces).flatMap(({ start, end }) => {
    open = open.filter((definition) => definition.end > start);
    const within = open.at(-1)?.name;
    const first = next;
    while ((definitions[next]?.start ?? end) < end) next++;
    const defined = definitions.slice(first, next);
    open.push(...defined);
    const body = text.slice(start, end).trimEnd();
    const from = start + body.search(/\S/);
    if (body === "") return [];
    const names = defined.filter(({ secondary }) => !secondary).map(({ name }) => name);
    return { line: lines.lineAt(from), endLine: lines.lineAt(start + body.length - 1), text: body, names, within };
  });
}

/** Around each definition that is not inside one small enough to stay whole. */
function definitionCuts(definitions: Definition[], lines: Lines): number[] {
  let wholeUntil = 0;
  return definitions.flatMap(({ commentStart, end, endLine }) => {
    if (end <= wholeUntil) return [];
    if (end - commentStart <= MAX_CHARACTERS) wholeUntil = end;
    return [lines.startOf(lines.lineAt(commentStart)), lines.startOf(endLine + 1)];
  });
}

const headingCuts = (text: string) => Array.from(text.matchAll(/^#{1,4} /gm), ({ index }) => index);

/** Splits a long span into parts of about the same size. */
function divide({ start, end }: Span, text: string): Span[] {
  const parts: Span[] = [];
  while (start < end) {
    const size = Math.ceil((end - start) / Math.ceil((end - start) / MAX_CHARACTERS));
    const cut = start + size < end ? start + bestCut(text.slice(start, start + size)) : end;
    parts.push({ start, end: cut });
    start = cut;
  }
  return parts;
}

function bestCut(window: string): number {
  const after = (mark: string) => window.lastIndexOf(mark) + mark.length;
  return ["\n\n", "\n\r\n", "\n", "\r", " "].map(after).find((at) => at > window.length / 2) ?? window.length;
}

function join(pieces: Span[]): Span[] {
  const joined: Span[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last && belongTogether(last, piece)) last.end = piece.end;
    else joined.push(piece);
  }
  return joined;
}

function belongTogether(first: Span, second: Span): boolean {
  const smaller = Math.min(first.end - first.start, second.end - second.start);
  const isTiny = smaller < MIN_CHARACTERS / 10;
  return smaller < MIN_CHARACTERS && second.end - first.start <= MAX_CHARACTERS * (isTiny ? 1.25 : 1);
}
