import { firstIndexWhere } from "../../../host/text/binary-search.js";
import { opensBlock } from "../edit/characters.js";
import { locate } from "../edit/locate.js";
import type { Span } from "../edit/normal-form.js";
import type { Source } from "../edit/source.js";

/** The lines that the last anchor can mean, each below one that the anchor before it can mean. */
export function anchorLines(source: Source, anchors: readonly string[]): number[] {
  let lines: number[] | undefined;
  for (const anchor of anchors) {
    const query = { old: anchor, new: anchor, keepCase: true };
    const found = locate(source, query)?.places.map(({ start }) => source.lineAt(start)) ?? [];
    const all = [...new Set(found)];
    const whole = all.filter((line) => source.textOf(line).trim() === anchor);
    const named = whole.length > 0 ? whole : all;
    const below = lines?.map((line) => line + 1);
    lines = below ? firstsAfter(below, named).flatMap((index) => named[index] ?? []) : named;
  }
  return lines ?? [];
}

/** The places that anchors at these lines can mean: the first below each, and any other in the anchor's block. */
export function placesUnder(source: Source, anchors: readonly number[], places: readonly Span[]): Span[] {
  const lines = places.map(({ start }) => source.lineAt(start));
  // A hunk may quote its own anchor, and lines above it.
  const lastLines = places.map(({ end }) => source.lineAt(end - 1));
  const firsts = firstsAfter(anchors, lastLines);
  const [first, other] = firsts;
  const anchor = anchors.findLast((line) => line <= (lines[first ?? -1] ?? 0));
  if (first === undefined || other !== undefined || anchor === undefined || (lines[first] ?? 0) <= anchor + 1) {
    return firsts.flatMap((index) => places[index] ?? []);
  }
  const end = source.blockEnd(anchor);
  return places.filter((_, index) => index === first || (index > first && (lines[index] ?? end) < end));
}

/** Whether the anchor above a place heads a block that ends before it. */
export function isOutsideBlock(source: Source, anchors: readonly number[], { start }: Span): boolean {
  const line = source.lineAt(start);
  const anchor = anchors.findLast((each) => each <= line);
  return anchor !== undefined && opensBlock(source.textOf(anchor).trim()) && line > source.blockEnd(anchor);
}

/** For each start, the index of the first line that is not above it. Both lists ascend. */
function firstsAfter(starts: readonly number[], lines: readonly number[]): number[] {
  const firsts = starts.map((start) => firstIndexWhere(lines, (line) => line >= start));
  return [...new Set(firsts)].filter((first) => first < lines.length);
}
