import { firstLineOf, isVerbatim, type Matches } from "../edit/locate.js";
import type { Span } from "../edit/normal-form.js";
import type { Source } from "../edit/source.js";
import { anchorLines, isOutsideBlock, placesUnder } from "./anchors.js";
import type { Hunk } from "./file-patch.js";

/** A line number that misses by more than this says nothing about which of several places is meant. */
const MAX_DRIFT = 40;
/** A number that is merely near a place must be this many times nearer to it than to any other. */
const CLEAR_LEAD = 5;

/** What the hunks so far tell about the next one. */
export interface HunkHistory {
  /** How far the last one lay from its line number. */
  drift: number;
  /** Where it lay. */
  after: number;
}

interface Choice {
  places: Span[];
  /** Why the one place may not be what the sender meant. */
  doubt?: string;
}

/**
 * Chooses among the places that a hunk fits. Its line number and anchor count before what can only be inferred.
 *
 *     the hunk fits at lines 10 and 90;  "@@ -90" gives 90
 *     "@@ -85" gives 90, with a doubt;   "@@ -50" gives both, which is refused
 */
export function narrowDown(source: Source, hunk: Hunk, found: Matches, { drift, after }: HunkHistory): Choice {
  let { places } = found;
  if (hunk.atEnd) {
    const end = isVerbatim(found.match) && !hunk.new.endsWith("\n") ? source.text : source.text.trimEnd();
    places = places.filter((place) => place.end >= end.length).slice(-1);
  }
  const lineOf = (place: Span) => firstLineOf(source, found, place);
  const numbers = hunk.line ? [hunk.line, hunk.line + drift] : [];
  const named = places.filter((place) => numbers.includes(lineOf(place)));
  if (named.length === 1) return { places: named };

  if (hunk.anchors.length > 0 && (places.length > 1 || !hunk.line)) {
    const anchors = anchorLines(source, hunk.anchors);
    const under = anchors.length > 0 ? placesUnder(source, anchors, places) : places;
    if (under.length > 0 || !hunk.line) places = under;
    const [only, other] = places;
    if (only && !other && !hunk.line && isOutsideBlock(source, anchors, only)) {
      return { places, doubt: "it lies outside the block of its @@ anchor" };
    }
  }
  if (places.length < 2) return { places };

  const picks = numbers.map((number) => clearlyNearest(places.map(lineOf), number));
  const near = places.filter((_, index) => picks.includes(index));
  if (near.length === 1) return { places: near, doubt: "it fits elsewhere too, further from its line number" };
  const later = places.filter(({ start }) => start > after);
  return later.length === 1 ? { places: later, doubt: "it fits above the hunk before it too" } : { places };
}

/** The index of the one line in `lines` that `wanted` points to, or -1. */
function clearlyNearest(lines: readonly number[], wanted: number): number {
  const distances = lines.map((line) => Math.abs(line - wanted));
  const [least = Infinity, next = Infinity] = distances.toSorted((a, b) => a - b);
  // Line 1 is what a sender writes who has not counted.
  const isClear = wanted > 1 && least <= MAX_DRIFT && least < next && least * CLEAR_LEAD <= next;
  return isClear ? distances.indexOf(least) : -1;
}
