import { head, tail } from "../../contract/wording.js";
import type { Splice } from "../../host/text/splice.js";
import { commonEdges } from "./align.js";
import type { Source } from "./source.js";

/** The splice without what it would leave as it is; undefined if that is everything. */
export function narrowed(text: string, splice: Splice): Splice | undefined {
  const old = text.slice(splice.start, splice.end);
  if (old === splice.text) return undefined;
  const [same, sameAtEnd] = commonEdges(old, splice.text);
  const [before, after] = [head(old, same).length, tail(old, sameAtEnd).length];
  return {
    start: splice.start + before,
    end: splice.end - after,
    text: splice.text.slice(before, splice.text.length - after),
  };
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
  const last = narrowed(text, { start, end: text.length, text: finalBreak ? ending : ending.replace(/\r?\n$/, "") });
  return splices.slice(0, first).concat(last ?? []);
}
