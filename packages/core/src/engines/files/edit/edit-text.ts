import { ToolError } from "../../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../../contract/limits.js";
import { count, formatBytes, groupDigits } from "../../../contract/wording.js";
import type { Splice } from "../../../host/text/splice.js";
import { locate, MAX_PLACES, type Matches, type Query } from "./locate.js";
import type { Span } from "./normal-form.js";
import { alreadyAppliedError, ambiguousError, type EditLabels, noMatchError } from "./refusals.js";
import { rewriter } from "./rewrite.js";
import type { Match } from "./slips.js";
import { Source } from "./source.js";
import { trimSplice, unpadded } from "./splices.js";

export interface Edit {
  old: string;
  new: string;
  all?: boolean;
}

export interface Edited {
  splices: Splice[];
  match: Match;
  replacements: number;
  /** Every old text was found exactly and once, which holds even in a file that has changed since it was read. */
  certain: boolean;
  warnings?: string[];
}

export interface EditRequest extends Edit {
  path: string;
  text: string;
  startLine?: number;
  endLine?: number;
}

export function editText({ path, text, startLine, endLine, ...edit }: EditRequest): Edited {
  const source = new Source(text);
  const ambiguityHint = "Add a neighbouring line to old_string, give start_line and end_line, or set replace_all.";
  const labels = { path, old: "old_string", ambiguityHint };
  const within = startLine || endLine ? lineRange(source, path, startLine, endLine) : undefined;
  const query: Query = { ...edit, keepCase: edit.all, within };
  const found = locate(source, query);
  if (!found) throw noMatchError(source, query, labels);
  const edited = editFound(source, found, edit, labels);
  if (edited.splices.length === 0 && found.places[0]) throw alreadyAppliedError(source, found.places[0], labels);
  return { ...edited, certain: edited.certain && !within };
}

function lineRange(source: Source, path: string, first = 1, last = Math.max(first, source.length)): Span {
  if (first > last || first > source.length) {
    const message = `Lines ${first} to ${last} are no range in ${path}, which has ${count(source.length, "line")}.`;
    throw new ToolError("invalid_arguments", message, "Correct start_line and end_line, or leave them out.");
  }
  return { start: source.startOf(first), end: source.startOf(last + 1) };
}

/** Makes an edit at the one place found, or at all of them. It has no splices if the file reads as the new text already. */
export function editFound(source: Source, found: Matches, edit: Edit, labels: EditLabels): Edited {
  const { match, places } = found;
  if (places.length > 1 && !edit.all) throw ambiguousError(source, found, labels);
  const chosen = withoutOverlaps(places);
  if (places.length > MAX_PLACES) {
    const message = `${labels.old} matches over ${groupDigits(MAX_PLACES)} places in ${labels.path}, the limit.`;
    throw new ToolError("too_large", message, "Use search_and_replace, or quote more.");
  }
  if (chosen.length * edit.new.length > 2 * MAX_FILE_BYTES) {
    const message = `The edit would take ${labels.path} past ${formatBytes(MAX_FILE_BYTES)}, the limit.`;
    throw new ToolError("too_large", message, "Make a smaller edit.");
  }
  const rewrite = rewriter(source, found, labels);
  const splices = chosen.flatMap((place) => trimSplice(source.padded, rewrite(place)) ?? []);
  // Loose places that are apart can still both change the empty lines between them.
  if (splices.some(({ start }, at) => start < (splices[at - 1]?.end ?? 0))) throw ambiguousError(source, found, labels);
  const final = unpadded(source, splices);
  return { splices: final, match, replacements: splices.length, certain: match === "exact" && places.length === 1 };
}

export function withoutOverlaps(places: readonly Span[]): Span[] {
  const apart: Span[] = [];
  for (const place of places) if (place.start >= (apart.at(-1)?.end ?? 0)) apart.push(place);
  return apart;
}
