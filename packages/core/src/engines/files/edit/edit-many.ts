import { ToolError } from "../../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../../contract/limits.js";
import { formatBytes } from "../../../contract/wording.js";
import { type Edit, type Edited, editFound, withoutOverlaps } from "./edit-text.js";
import { isVerbatim, locateLoosely, locateVerbatim, type Matches, type Query } from "./locate.js";
import type { Span } from "./normal-form.js";
import { ambiguousError, type EditLabels, noMatchError } from "./refusals.js";
import { Revision } from "./revision.js";
import { loosest } from "./slips.js";
import type { Source } from "./source.js";

export interface EditManyRequest {
  path: string;
  text: string;
  edits: (Edit & { name: string })[];
  /** For SEARCH/REPLACE blocks: they quote whole lines, and one may quote what an earlier one has. */
  blocks?: boolean;
}

/** Makes edits that may be written against the original text, or each against the result of those before it. */
export function editMany({ path, text, edits, blocks }: EditManyRequest): Edited {
  const revision = new Revision(text);
  const quoted: Quoted[] = [];
  const warnings: string[] = [];
  const results = edits.map((edit, index) => {
    const ambiguityHint = blocks
      ? "Add neighbouring lines to the block."
      : "Add a neighbouring line, or set replace_all.";
    const labels = { path, old: edit.name, ambiguityHint };
    const query = { ...edit, keepCase: edit.all, wholeLines: blocks };
    const { source, found } = locateIn(revision, query, labels, quoted);
    const edited = editFound(source, found, edit, labels);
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
    return edited;
  });
  return {
    splices: revision.splices,
    match: loosest(results.map(({ match }) => match)),
    replacements: results.reduce((sum, { replacements }) => sum + replacements, 0),
    certain: results.every(({ certain }) => certain),
    warnings,
  };
}

const addsWithoutSwapping = (earlier: Edit, edit: Edit) => earlier.new.includes(edit.old) && edit.new !== earlier.old;

/** What an edit has quoted of the original. */
interface Quoted {
  name: string;
  places: Span[];
}

function locateIn(revision: Revision, query: Query & Edit, labels: EditLabels, quoted: Quoted[]) {
  const { original } = revision;
  const isUnambiguous = (found?: Matches): found is Matches =>
    found !== undefined && (query.all || found.places.length === 1);
  let stale: Matches | undefined;
  for (const step of [locateVerbatim, locateLoosely]) {
    const first = step(original, query);
    if (isUnambiguous(first)) {
      const other = step === locateVerbatim && quoted.find(({ places }) => intersect(places, first.places));
      if (other) throw overlapError(original, first, labels, other.name);
      if (!first.places.some((place) => revision.isChanged(widened(original, first, place)))) {
        return { source: original, found: first };
      }
    }
    const { current } = revision;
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

/** A loose edit may also change the white space around its place. */
function widened({ padded }: Source, { match }: Matches, place: Span): Span {
  let { start, end } = place;
  if (match === "exact") return place;
  while (/\s/.test(padded.charAt(start - 1))) start--;
  while (/\s/.test(padded.charAt(end))) end++;
  return { start: start - 2, end: end + 1 };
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
