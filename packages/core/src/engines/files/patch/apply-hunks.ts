import { ToolError } from "../../../contract/errors.js";
import { count, groupDigits } from "../../../contract/wording.js";
import { countBreaks, withLineFeeds } from "../edit/characters.js";
import type { Edited } from "../edit/edit-text.js";
import { firstLineOf, isVerbatim, locate, type Matches, type Query } from "../edit/locate.js";
import type { Span } from "../edit/normal-form.js";
import { alreadyAppliedError, ambiguousError, type EditLabels, noChangeNote, noMatchError } from "../edit/refusals.js";
import { rewriter } from "../edit/rewrite.js";
import { loosest } from "../edit/slips.js";
import { Source } from "../edit/source.js";
import { trimSplice, trimSpliceToLines, unpadded } from "../edit/splices.js";
import { anchorLines } from "./anchors.js";
import { type HunkHistory, narrowDown } from "./choose-place.js";
import { type Hunk, invalidPatch, quote } from "./file-patch.js";

export interface HunksRequest {
  path: string;
  text: string;
  hunks: Hunk[];
  /** The diff was made from this very text, so its line endings are meant as they are. */
  madeFromText?: boolean;
}

interface Placed {
  found: Matches;
  place: Span;
  /** No other place fits. */
  unique: boolean;
  warning?: string;
}

/** Hunks times characters. Above this, a hunk found at its line is not checked for uniqueness, nor called `certain`. */
const MAX_UNIQUENESS_WORK = 200_000_000;

/** Each hunk that has no usable line number looks at every place that it fits. */
const MAX_PLACES_SEEN = 5_000_000;

const MAX_WARNINGS = 5;

const AMBIGUITY_HINT = "Add context lines, or give the right line number in the @@ header.";

/** Places every hunk in the original text. */
export function applyHunks({ path, text, hunks, madeFromText }: HunksRequest): Edited {
  const source = new Source(text);
  const showsEndings = madeFromText || hunks.some((hunk) => hunk.old.includes("\r") || hunk.new.includes("\r"));
  const checkUnique = hunks.length * text.length <= MAX_UNIQUENESS_WORK;
  const history: HunkHistory = { drift: 0, after: -1 };
  const idle: { place: Span; labels: EditLabels }[] = [];
  const copies = copiesOf(hunks);
  let placesSeen = 0;
  const changes = hunks.flatMap((hunk, index) => {
    const labels = { path, old: `Hunk ${index + 1}`, ambiguityHint: AMBIGUITY_HINT };
    if (hunk.old === hunk.new) {
      // A hunk of context alone changes nothing, but says that the next hunk lies below it.
      const [only, other] = locate(source, { ...hunk, wholeLines: true, limit: 1 })?.places ?? [];
      if (only && !other) history.after = only.start;
      return [];
    }
    const placed = hunk.old
      ? placeHunk(source, { ...hunk, ...copies[index] }, labels, history, checkUnique)
      : placeInsertion(source, hunk, labels, history);
    const { found, place } = placed;
    if (hunk.line && hunk.old) history.drift = firstLineOf(source, found, place) - hunk.line;
    history.after = place.start;
    const literal = showsEndings || hunk.old.includes("\n");
    // Trim whole lines first, or an added line that starts like the next one would seem to overlap it.
    const lines = trimSpliceToLines(source.padded, rewriter(source, found, labels, literal)(place));
    const splice = trimSplice(source.padded, lines);
    placesSeen += found.places.length;
    if (placesSeen > MAX_PLACES_SEEN) {
      const message = `The hunks of ${path} fit over ${groupDigits(MAX_PLACES_SEEN)} places in all, the limit. Nothing was changed.`;
      throw new ToolError("too_large", message, AMBIGUITY_HINT);
    }
    if (!splice) idle.push({ place, labels });
    return splice ? { ...placed, hunk, labels, lines, splice } : [];
  });
  if (idle[0] && changes.length === 0) throw alreadyAppliedError(source, idle[0].place, idle[0].labels);

  changes.sort((a, b) => a.lines.start - b.lines.start || a.lines.end - b.lines.end);
  changes.forEach(({ lines, place, labels, hunk }, at) => {
    const previous = changes[at - 1];
    const repeats = hunk.old !== "" && previous?.place.start === place.start && previous.hunk.new === hunk.new;
    if (previous && (repeats || lines.start < previous.lines.end)) {
      const problem = `${labels.old} and ${previous.labels.old.toLowerCase()} change the same lines of ${path}.`;
      throw invalidPatch(problem, "Merge them into one hunk.");
    }
  });
  const splices = changes.map(({ splice }) => splice);
  return {
    splices: unpadded(source, splices, finalBreakOf(source, changes.at(-1))),
    match: loosest(changes.map(({ found }) => found.match)),
    replacements: changes.length,
    certain: changes.every(({ found, unique }) => unique && found.match === "exact"),
    warnings: [
      ...changes.flatMap(({ warning }) => warning ?? []),
      ...idle.map(({ labels }) => noChangeNote(labels)),
    ].slice(0, MAX_WARNINGS),
  };
}

/** How the file is to end, if the last hunk says so and its splice does not already do so. */
function finalBreakOf(source: Source, last?: Placed & { hunk: Hunk }): boolean | undefined {
  if (!last || (isVerbatim(last.found.match) && last.place.end <= source.text.length)) return undefined;
  const [before, after] = [last.hunk.old, last.hunk.new].map((side) => side === "" || side.endsWith("\n"));
  return before === after ? undefined : after;
}

interface Copy {
  /** How many hunks are the same as this one, and which of them it is, from 0. */
  copies?: number;
  copy?: number;
}

function copiesOf(hunks: Hunk[]): Copy[] {
  const seen = new Map<string, number>();
  const keys = hunks.map((hunk) => JSON.stringify(hunk));
  const order = keys.map((key) => (seen.set(key, (seen.get(key) ?? 0) + 1).get(key) ?? 1) - 1);
  return keys.map((key, at) => ({ copies: seen.get(key), copy: order[at] }));
}

function placeHunk(
  source: Source,
  hunk: Hunk & Copy,
  labels: EditLabels,
  history: HunkHistory,
  checkUnique: boolean,
): Placed {
  const query: Query = { old: hunk.old, new: hunk.new, wholeLines: true };
  const lines = hunk.line ? [...new Set([hunk.line, hunk.line + history.drift])] : [];
  const [named, rival] = lines.flatMap((line) => matchAtLine(source, hunk, line) ?? []);
  if (named && !rival)
    return { ...named, unique: checkUnique && locate(source, { ...query, limit: 1 })?.places.length === 1 };

  const found = locate(source, query);
  if (!found) throw noMatchError(source, query, labels);
  const { places, doubt } = narrowDown(source, hunk, found, history);
  const [place, other] = places;
  const own = other && places.length === hunk.copies && places[hunk.copy ?? 0];
  if (own) {
    const warning = hunk.copy
      ? undefined
      : `${labels.old} was sent ${hunk.copies} times, and made at each of its places in ${labels.path}.`;
    return { found, place: own, unique: false, warning };
  }
  if (other) throw ambiguousError(source, { ...found, places }, labels);
  if (place) {
    const warning =
      doubt && `${labels.old} went to line ${firstLineOf(source, found, place)} of ${labels.path}, though ${doubt}.`;
    return { found, place, unique: found.places.length === 1, warning };
  }
  const where = hunk.atEnd ? "at its end" : `below ${quote(hunk.anchors.at(-1))}`;
  const line = source.lineAt(found.places[0]?.start ?? 0);
  const message = `${labels.old} is in ${labels.path} at line ${line}, but not ${where}. Nothing was changed.`;
  throw new ToolError("no_match", message, "Correct the hunk's marker, or leave it out.");
}

/** Checks one line only. In a repetitive file, a search would list every other place for each hunk. */
function matchAtLine(source: Source, hunk: Hunk, line: number): Omit<Placed, "unique"> | undefined {
  if (line < 1) return undefined;
  const start = source.startOf(line);
  const end = hunk.old.endsWith("\n") ? source.startOf(line + countBreaks(hunk.old)) : source.text.length;
  if (end - start > hunk.old.length * 2 || (hunk.atEnd && end < source.text.length)) return undefined;
  const exact = source.text.slice(start, end) === hunk.old && end <= source.text.length;
  if (!exact && withLineFeeds(source.padded.slice(start, end)) !== withLineFeeds(hunk.old)) return undefined;
  const place = { start, end };
  return { place, found: { match: exact ? "exact" : "line_endings", reading: hunk, places: [place] } };
}

/** A hunk of added lines alone has only its header to go by. */
function placeInsertion(source: Source, hunk: Hunk, labels: EditLabels, { drift }: HunkHistory): Placed {
  const end = source.length + 1;
  const anchored = hunk.line || hunk.anchors.length === 0 ? [] : anchorLines(source, hunk.anchors);
  const spanOf = (line: number) => ({ start: source.startOf(line), end: source.startOf(line + 1) });
  if (anchored.length > 1 && !hunk.atEnd) {
    throw ambiguousError(source, { match: "exact", reading: hunk, places: anchored.map(spanOf) }, labels);
  }
  const numbered = hunk.line && hunk.line + drift;
  const line = hunk.atEnd || end === 1 ? end : (numbered ?? (anchored[0] && anchored[0] + 1));
  if (!line && hunk.anchors.length === 0) {
    throw invalidPatch(`${labels.old} of ${labels.path} has no context, line number or anchor.`, AMBIGUITY_HINT);
  }
  if (!line || line < 1 || line > end) {
    const where = hunk.line ? `line ${hunk.line - 1}` : quote(hunk.anchors.at(-1));
    const message = `${labels.old} goes after ${where}, which is not among the ${count(end - 1, "line")} of ${labels.path}.`;
    throw new ToolError("no_match", `${message} Nothing was changed.`, AMBIGUITY_HINT);
  }
  const place = { start: source.startOf(line), end: source.startOf(line) };
  return { place, unique: false, found: { match: "exact", reading: hunk, places: [place] } };
}
