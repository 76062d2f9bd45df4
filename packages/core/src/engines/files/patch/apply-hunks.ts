import { ToolError } from "../../../contract/errors.js";
import { count, shorten } from "../../../contract/wording.js";
import type { Splice } from "../../../host/text/splice.js";
import { countBreaks, withLineFeeds } from "../edit/characters.js";
import type { Edited } from "../edit/edit-text.js";
import { type Found, isVerbatim, locate, type Query } from "../edit/locate.js";
import type { Span } from "../edit/normal-form.js";
import { alreadyThere, ambiguous, noMatch, type Subject } from "../edit/refusals.js";
import { rewriter } from "../edit/rewrite.js";
import { loosest } from "../edit/slips.js";
import { Source } from "../edit/source.js";
import { narrowed, narrowedToLines, unpadded } from "../edit/splices.js";
import { anchorLines } from "./anchors.js";
import { firstLineOf, narrowDown, type Progress } from "./choose-place.js";
import { type Hunk, invalidPatch } from "./file-patch.js";

export interface HunksRequest {
  path: string;
  text: string;
  hunks: Hunk[];
  /** The diff was made from this very text, so its line endings are meant as they are. */
  madeFromText?: boolean;
}

interface Placed {
  found: Found;
  place: Span;
  /** No other place fits. */
  sole: boolean;
  warning?: string;
}

/** A hunk that is at its line needs a search only to prove that it fits nowhere else. A huge patch goes unproven. */
const MAX_PROOF_WORK = 200_000_000;

const MAX_WARNINGS = 5;

const TO_CHOOSE = "Add context lines, or give the right line number in the @@ header.";

/** Places every hunk in the original text. */
export function applyHunks({ path, text, hunks, madeFromText }: HunksRequest): Edited {
  const source = new Source(text);
  const showsEndings = madeFromText || hunks.some((hunk) => hunk.old.includes("\r") || hunk.new.includes("\r"));
  const prove = hunks.length * text.length <= MAX_PROOF_WORK;
  const progress: Progress = { drift: 0, after: -1 };
  const changes = hunks.flatMap((hunk, index) => {
    const subject = { path, old: `Hunk ${index + 1}`, toChoose: TO_CHOOSE };
    if (hunk.old === hunk.new) {
      // Context alone is a signpost for the next hunk.
      const [only, other] = locate(source, { ...hunk, wholeLines: true })?.places ?? [];
      if (only && !other) progress.after = only.start;
      return [];
    }
    const placed = hunk.old
      ? placeHunk(source, hunk, subject, progress, prove)
      : placeInsertion(source, hunk, subject, progress);
    const { found, place } = placed;
    if (hunk.line && hunk.old) progress.drift = firstLineOf(source, found, place) - hunk.line;
    progress.after = place.start;
    const literal = showsEndings || hunk.old.includes("\n");
    // By whole lines first: an added line that starts like the next one is no change to that one.
    const lines = narrowedToLines(source.padded, rewriter(source, found, subject, literal)(place));
    const splice = narrowed(source.padded, lines);
    if (!splice) throw alreadyThere(source, place, subject);
    return { ...placed, hunk, subject, lines, splice };
  });

  changes.sort((a, b) => a.lines.start - b.lines.start || a.lines.end - b.lines.end);
  changes.forEach(({ lines, place, subject, hunk }, at) => {
    const previous = changes[at - 1];
    const repeats = hunk.old !== "" && previous?.place.start === place.start && previous.hunk.new === hunk.new;
    if (previous && (repeats || lines.start < previous.lines.end)) {
      const problem = `${subject.old} and ${previous.subject.old.toLowerCase()} change the same lines of ${path}.`;
      throw invalidPatch(problem, "Merge them into one hunk.");
    }
  });
  const splices: Splice[] = changes.map(({ splice }) => splice);
  return {
    splices: unpadded(source, splices, finalBreakOf(source, changes.at(-1))),
    match: loosest(changes.map(({ found }) => found.match)),
    replacements: changes.length,
    certain: changes.every(({ found, sole }) => sole && found.match === "exact"),
    warnings: changes.flatMap(({ warning }) => warning ?? []).slice(0, MAX_WARNINGS),
  };
}

/** How the file is to end, if the last hunk says so and its splice does not see to it. */
function finalBreakOf(source: Source, last?: Placed & { hunk: Hunk }): boolean | undefined {
  if (!last || (isVerbatim(last.found.match) && last.place.end <= source.text.length)) return undefined;
  const [before, after] = [last.hunk.old, last.hunk.new].map((side) => side === "" || side.endsWith("\n"));
  return before === after ? undefined : after;
}

function placeHunk(source: Source, hunk: Hunk, subject: Subject, progress: Progress, prove: boolean): Placed {
  const query: Query = { old: hunk.old, new: hunk.new, wholeLines: true };
  const named = progress.drift === 0 ? atItsLine(source, hunk) : undefined;
  if (named) return { ...named, sole: prove && locate(source, query)?.places.length === 1 };

  const found = locate(source, query);
  if (!found) throw noMatch(source, query, subject);
  const { places, doubt } = narrowDown(source, hunk, found, progress);
  const [place, other] = places;
  if (other) throw ambiguous(source, { ...found, places }, subject);
  if (place) {
    const warning =
      doubt && `${subject.old} went to line ${firstLineOf(source, found, place)} of ${subject.path}, though ${doubt}.`;
    return { found, place, sole: found.places.length === 1, warning };
  }
  const where = hunk.atEnd ? "at its end" : `below ${quotedAnchor(hunk)}`;
  const line = source.lineAt(found.places[0]?.start ?? 0);
  const message = `${subject.old} is in ${subject.path} at line ${line}, but not ${where}. Nothing was changed.`;
  throw new ToolError("no_match", message, "Correct the hunk's marker, or leave it out.");
}

/** Spares a search for the hunk that is just where its header says. */
function atItsLine(source: Source, hunk: Hunk): Omit<Placed, "sole"> | undefined {
  if (!hunk.line) return undefined;
  const start = source.startOf(hunk.line);
  const end = hunk.old.endsWith("\n") ? source.startOf(hunk.line + countBreaks(hunk.old)) : source.text.length;
  if (end - start > hunk.old.length * 2 || (hunk.atEnd && end < source.text.length)) return undefined;
  const exact = source.text.slice(start, end) === hunk.old && end <= source.text.length;
  if (!exact && withLineFeeds(source.padded.slice(start, end)) !== withLineFeeds(hunk.old)) return undefined;
  const place = { start, end };
  return { place, found: { match: exact ? "exact" : "line_endings", reading: hunk, places: [place] } };
}

/** A hunk of added lines alone has only its header to go by. */
function placeInsertion(source: Source, hunk: Hunk, subject: Subject, { drift }: Progress): Placed {
  const end = source.lineCount + 1;
  const anchored = hunk.line || hunk.anchors.length === 0 ? [] : anchorLines(source, hunk.anchors);
  const spanOf = (line: number) => ({ start: source.startOf(line), end: source.startOf(line + 1) });
  if (anchored.length > 1 && !hunk.atEnd) {
    throw ambiguous(source, { match: "exact", reading: hunk, places: anchored.map(spanOf) }, subject);
  }
  const numbered = hunk.line && hunk.line + drift;
  const line = hunk.atEnd || end === 1 ? end : (numbered ?? (anchored[0] && anchored[0] + 1));
  if (!line && hunk.anchors.length === 0) {
    throw invalidPatch(`${subject.old} of ${subject.path} has no context, line number or anchor.`, TO_CHOOSE);
  }
  if (!line || line < 1 || line > end) {
    const where = hunk.line ? `line ${hunk.line - 1}` : quotedAnchor(hunk);
    const message = `${subject.old} goes after ${where}, which is not among the ${count(end - 1, "line")} of ${subject.path}.`;
    throw new ToolError("no_match", `${message} Nothing was changed.`, TO_CHOOSE);
  }
  const place = { start: source.startOf(line), end: source.startOf(line) };
  return { place, sole: false, found: { match: "exact", reading: hunk, places: [place] } };
}

const quotedAnchor = ({ anchors }: Hunk) => JSON.stringify(shorten(anchors.at(-1) ?? "", 80));
