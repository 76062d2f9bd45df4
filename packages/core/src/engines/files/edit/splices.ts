import { head, tail } from "../../../contract/wording.js";
import { commonEnds } from "../../../host/text/common-ends.js";
import { splitLines } from "../../../host/text/line-ending.js";
import type { Splice } from "../../../host/text/splice.js";
import type { Source } from "./source.js";

/** Trims the start and end that a splice leaves unchanged. Undefined if it changes nothing. */
export function trimSplice(text: string, splice: Splice): Splice | undefined {
  const old = text.slice(splice.start, splice.end);
  if (old === splice.text) return undefined;
  const same = commonEnds(old, splice.text);
  return trimmed(splice, head(old, same.start).length, tail(old, same.end).length);
}

/** Trims the whole lines that a splice leaves unchanged. */
export function trimSpliceToLines(text: string, splice: Splice): Splice {
  const [old, fresh] = [splitLines(text.slice(splice.start, splice.end)), splitLines(splice.text)];
  const most = Math.min(old.length, fresh.length);
  let [above, below] = [0, 0];
  while (above < most && old[above] === fresh[above]) above++;
  while (above + below < most && old.at(-1 - below) === fresh.at(-1 - below)) below++;
  return trimmed(splice, old.slice(0, above).join("").length, old.slice(old.length - below).join("").length);
}

function trimmed({ start, end, text }: Splice, before: number, after: number): Splice {
  return { start: start + before, end: end - after, text: text.slice(before, text.length - after) };
}

export function applySplices(text: string, splices: readonly Splice[], start = 0, end = text.length): string {
  let result = "";
  let taken = start;
  for (const splice of splices) {
    result += text.slice(taken, splice.start) + splice.text;
    taken = splice.end;
  }
  return result + text.slice(taken, end);
}

/**
 * Turns splices of the padded text into splices of the text. A file without a final line break stays so, unless
 * `finalBreak` says how it is to end.
 */
export function unpadded({ text, padded }: Source, splices: Splice[], finalBreak?: boolean): Splice[] {
  if (finalBreak === undefined && (splices.at(-1)?.end ?? 0) <= text.length) return splices;
  // The break to drop may lie before the last splice, or inside an earlier one that touches it.
  let first = splices.length;
  let start = Math.max(0, text.length - 2);
  while (first > 0 && (splices[first - 1]?.end ?? 0) >= start) {
    first--;
    start = Math.max(0, Math.min(start, (splices[first]?.start ?? 0) - 2));
  }
  const ending = applySplices(padded, splices.slice(first), start);
  const last = trimSplice(text, { start, end: text.length, text: finalBreak ? ending : ending.replace(/\r?\n$/, "") });
  return splices.slice(0, first).concat(last ?? []);
}
