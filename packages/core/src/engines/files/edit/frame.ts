import { countBreaks, isBlank, isEmptyLine, leadingSpace, trailingSpace } from "./characters.js";
import type { Span } from "./normal-form.js";
import type { Source } from "./source.js";

/** Stands for the rest of a line that is quoted only in part. */
export const CUT = "\0";

/** The file's text at a loose match, and the edit's old and new text, all cut at the same points. */
export interface Frame extends Span {
  actual: string;
  old: string;
  new: string;
  cutBefore: boolean;
  cutAfter: boolean;
  /** The old text began with a line break, so its first line is quoted whole. */
  afterBreak: boolean;
}

/**
 * Widens a loose match over the white space at the old text's edges, and marks partly quoted lines with CUT (¦ here).
 *
 *     file   "  x = f( a ) + 1;\n"
 *     old    "x = f(a)"
 *     frame  actual "  x = f( a )¦", old "x = f(a)¦", cutAfter
 */
export function frameOf(source: Source, place: Span, old: string, fresh: string): Frame {
  const lead = leadingSpace(old);
  const { at: start, cut: cutBefore } = frameStart(source, place.start, lead);
  const { at: end, cut: cutAfter } = frameEnd(source, place.end, trailingSpace(old));
  const afterBreak = lead.includes("\n");
  const atFileStart = afterBreak && !cutBefore;
  const enclose = (text: string) => (cutBefore ? CUT : "") + text + (cutAfter ? CUT : "");
  const sent = (text: string) => enclose(atFileStart ? text.replace(/^[^\S\n]*\n/, "") : text);
  const actual = enclose(source.padded.slice(start, end));
  return { start, end, actual, old: sent(old), new: sent(fresh), cutBefore, cutAfter, afterBreak };
}

function frameStart(source: Source, start: number, lead: string): { at: number; cut: boolean } {
  let line = source.lineAt(start);
  let at = start;
  while (isBlank(source.padded.charCodeAt(at - 1))) at--;
  if (at > source.startOf(line)) return { at: lead ? at : start, cut: true };
  const breaks = countBreaks(lead);
  for (let left = breaks - 1; left > 0 && line > 1 && isEmptyLine(source.textOf(line - 1)); left--) line--;
  at = source.startOf(line);
  return breaks === 0 || line === 1 ? { at, cut: false } : { at: at - source.endingAt(at - 1).length, cut: true };
}

function frameEnd(source: Source, end: number, trail: string): { at: number; cut: boolean } {
  const breaks = countBreaks(trail);
  if (breaks === 0) {
    const at = pastBlanks(source.padded, end);
    const endsLine = source.padded[at] === "\n" || source.padded[at] === "\r";
    return { at: endsLine || trail ? at : end, cut: !endsLine };
  }
  let line = source.lineAt(end) + 1;
  for (let left = breaks - 1; left > 0 && line <= source.length && isEmptyLine(source.textOf(line)); left--) line++;
  const at = source.startOf(line);
  return { at: trail.endsWith("\n") ? at : pastBlanks(source.padded, at), cut: true };
}

function pastBlanks(text: string, from: number): number {
  let at = from;
  while (isBlank(text.charCodeAt(at)) && !text.startsWith("\r\n", at)) at++;
  return at;
}
