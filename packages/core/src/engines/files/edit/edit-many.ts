import { ToolError } from "../../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../../contract/limits.js";
import { formatBytes } from "../../../contract/wording.js";
import { type Edit, type Edited, editFound, withoutOverlaps } from "./edit-text.js";
import { firstLineOf, isVerbatim, locateLoosely, locateVerbatim, type Matches, type Query } from "./locate.js";
import type { Span } from "./normal-form.js";
import { alreadyAppliedError, ambiguousError, type EditLabels, noChangeNote, noMatchError } from "./refusals.js";
import { Revision } from "./revision.js";
import { loosest } from "./slips.js";
import type { Source } from "./source.js";

export interface NamedEdit extends Edit {
  name: string;
  /** Where the sender says that it starts, which chooses among several places. */
  line?: number;
}

export interface EditManyRequest {
  path: string;
  text: string;
  edits: NamedEdit[];
  /** For SEARCH/REPLACE blocks: they quote whole lines, and one may quote what an earlier one has. */
  blocks?: boolean;
}

/** An edit that builds on another costs a pass over the file. This is how many characters those passes may cover. */
const MAX_WORK = 500_000_000;
const LOOSE_PASSES = 10;
const MAX_WARNINGS = 5;

const keyOf = (edit: Edit) => JSON.stringify([edit.old, edit.new]);

/** Makes edits that may be written against the original text, or each against the result of those before it. */
export function editMany({ path, text, edits, blocks }: EditManyRequest): Edited {
  const revision = new Revision(text);
  const quoted: Quoted[] = [];
  const warnings: string[] = [];
  const copies = new Map<string, number>();
  for (const edit of edits) copies.set(keyOf(edit), (copies.get(keyOf(edit)) ?? 0) + 1);
  const madeEverywhere = new Set<string>();
  let firstIdle: ToolError | undefined;
  const ambiguityHint = blocks
    ? "Add neighbouring lines to the block."
    : "Add a neighbouring line, or set replace_all.";

  const results = edits.flatMap((edit, index) => {
    const key = keyOf(edit);
    if (madeEverywhere.has(key)) return [];
    const labels = { path, old: edit.name, ambiguityHint };
    const query = { ...edit, keepCase: edit.all, wholeLines: blocks, copies: copies.get(key) ?? 1 };
    copies.delete(key);
    const { source, found } = locateIn(revision, query, labels, quoted);
    const edited = editFound(source, found, { ...edit, all: true }, labels);
    const [place, other] = found.places;
    if (other && !edit.all) {
      madeEverywhere.add(key);
      warnings.push(`${edit.name} was sent ${query.copies} times, and made at each of its places in ${path}.`);
    }
    if (place && edited.splices.length === 0) {
      firstIdle ??= alreadyAppliedError(source, place, labels);
      warnings.push(noChangeNote(labels));
      return [];
    }
    if (source === revision.original) {
      revision.addToOriginal(edited.splices);
      const adder = edit.all && edits.slice(0, index).find((earlier) => addsWithoutSwapping(earlier, edit));
      if (adder) warnings.push(`${edit.name} was made in the original text only, not in what ${adder.name} adds.`);
      if (!blocks && isVerbatim(found.match)) quoted.push({ name: edit.name, places: withoutOverlaps(found.places) });
    } else revision.addToCurrent(edited.splices);
    if (revision.addedLength > MAX_FILE_BYTES) {
      const message = `${edit.name} would take ${path} past ${formatBytes(MAX_FILE_BYTES)}, the limit.`;
      throw new ToolError("too_large", message, "Make smaller edits.");
    }
    if (revision.work > MAX_WORK) {
      const message = `Too many edits of ${path} touch or build on earlier ones; ${edit.name} passes the limit. Nothing was changed.`;
      throw new ToolError("too_large", message, "Merge neighbouring edits, or send them in several calls.");
    }
    return edited;
  });
  if (firstIdle && results.length === 0) throw firstIdle;
  return {
    splices: revision.splices,
    match: loosest(results.map(({ match }) => match)),
    replacements: results.reduce((sum, { replacements }) => sum + replacements, 0),
    certain: results.every(({ certain }) => certain),
    warnings: warnings.slice(0, MAX_WARNINGS),
  };
}

const addsWithoutSwapping = (earlier: Edit, edit: Edit) => earlier.new.includes(edit.old) && edit.new !== earlier.old;

/** What an edit has quoted of the original. */
interface Quoted {
  name: string;
  places: Span[];
}

type EditQuery = Query & NamedEdit & { copies: number };

function locateIn(revision: Revision, query: EditQuery, labels: EditLabels, quoted: Quoted[]) {
  const { original } = revision;
  // An edit that is sent once for each of its places means them all.
  const isUnambiguous = (found?: Matches): found is Matches =>
    found !== undefined &&
    (query.all ||
      found.places.length === 1 ||
      (!query.line && found.places.length === query.copies && withoutOverlaps(found.places).length === query.copies));
  let stale: Matches | undefined;
  for (const step of [locateVerbatim, locateLoosely]) {
    const first = atNamedLine(revision, step(original, query), query.line);
    if (isUnambiguous(first)) {
      const other = step === locateVerbatim && quoted.find(({ places }) => intersect(places, first.places));
      if (other) throw overlapError(original, first, labels, other.name);
      if (!first.places.some((place) => revision.isChanged(widened(original, first, place)))) {
        return { source: original, found: first };
      }
    }
    if (!first && step === locateVerbatim && !revision.changedLines.mayShare(query.old, query.wholeLines)) continue;
    const { current } = revision;
    revision.work += current.text.length * (step === locateLoosely ? LOOSE_PASSES : 1) + revision.splices.length * 100;
    const second = current === original ? first : step(current, query);
    if (isUnambiguous(second)) return { source: current, found: second };
    // Line numbers are those of the file where they can be, since that is what the caller can read.
    if (second)
      throw first && !isUnambiguous(first)
        ? ambiguousError(original, first, labels)
        : ambiguousError(current, second, labels);
    // Text that an earlier edit has taken away must not be looked for more loosely: that would find another place.
    stale = first;
    if (stale) break;
  }
  throw stale ? overlapError(original, stale, labels, "an earlier edit") : noMatchError(original, query, labels);
}

function atNamedLine(revision: Revision, found: Matches | undefined, line?: number): Matches | undefined {
  if (!found || !line || found.places.length === 1) return found;
  revision.work += found.places.length * 100;
  const named = found.places.filter((place) => firstLineOf(revision.original, found, place) === line);
  return named.length === 1 ? { ...found, places: named } : found;
}

/** A loose edit may also change the white space around its place. */
function widened({ padded }: Source, { match }: Matches, place: Span): Span {
  let { start, end } = place;
  if (match === "exact") return place;
  while (/\s/.test(padded.charAt(start - 1))) start--;
  while (/\s/.test(padded.charAt(end))) end++;
  // What touches the place on its own line decides whether it still fits. Another line's text does not.
  const staysOnLine = (from: number, to: number) => !padded.slice(from, to).includes("\n");
  return {
    start: staysOnLine(start, place.start) ? start - 2 : start,
    end: staysOnLine(place.end, end) ? end + 1 : end,
  };
}

function intersect(a: readonly Span[], b: readonly Span[]): boolean {
  let next = 0;
  return a.some(({ start, end }) => {
    while ((b[next]?.end ?? Infinity) <= start) next++;
    return (b[next]?.start ?? end) < end;
  });
}

function overlapError(source: Source, { places }: Matches, { path, old }: EditLabels, other: string): ToolError {
  const where = places.length === 1 ? ` at line ${source.lineAt(places[0]?.start ?? 0)}` : "";
  const message = `${old} overlaps ${other} in ${path}${where}. Nothing was changed.`;
  return new ToolError("invalid_arguments", message, "Merge the two into one edit, or make them in two calls.");
}
