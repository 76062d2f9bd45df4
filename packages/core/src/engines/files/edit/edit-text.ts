import { ToolError } from "../../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../../contract/limits.js";
import { count, formatBytes, groupDigits } from "../../../contract/wording.js";
import type { Splice } from "../../../host/text/splice.js";
import { type Found, locate, MAX_PLACES, type Query } from "./locate.js";
import type { Span } from "./normal-form.js";
import { alreadyThere, ambiguous, noMatch, type Subject } from "./refusals.js";
import { rewriter } from "./rewrite.js";
import type { Match } from "./slips.js";
import { Source } from "./source.js";
import { narrowed, unpadded } from "./splices.js";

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
  const toChoose = "Add a neighbouring line to old_string, give start_line and end_line, or set replace_all.";
  const subject = { path, old: "old_string", toChoose };
  const within = startLine || endLine ? lineRange(source, path, startLine, endLine) : undefined;
  const query: Query = { ...edit, keepCase: edit.all, within };
  const found = locate(source, query);
  if (!found) throw noMatch(source, query, subject);
  const edited = editFound(source, found, edit, subject);
  return { ...edited, certain: edited.certain && !within };
}

function lineRange(source: Source, path: string, first = 1, last = Math.max(first, source.lineCount)): Span {
  if (first > last || first > source.lineCount) {
    const message = `Lines ${first} to ${last} are no range in ${path}, which has ${count(source.lineCount, "line")}.`;
    throw new ToolError("invalid_arguments", message, "Correct start_line and end_line, or leave them out.");
  }
  return { start: source.startOf(first), end: source.startOf(last + 1) };
}

/** Makes an edit at the one place found, or at all of them. */
export function editFound(source: Source, found: Found, edit: Edit, subject: Subject): Edited {
  const { match, places } = found;
  if (places.length > 1 && !edit.all) throw ambiguous(source, found, subject);
  const chosen = withoutOverlaps(places);
  if (places.length > MAX_PLACES) {
    const message = `${subject.old} matches over ${groupDigits(MAX_PLACES)} places in ${subject.path}, the limit.`;
    throw new ToolError("too_large", message, "Use search_and_replace, or quote more.");
  }
  if (chosen.length * edit.new.length > 2 * MAX_FILE_BYTES) {
    const message = `The edit would take ${subject.path} past ${formatBytes(MAX_FILE_BYTES)}, the limit.`;
    throw new ToolError("too_large", message, "Make a smaller edit.");
  }
  const rewrite = rewriter(source, found, subject);
  const splices = chosen.flatMap((place) => narrowed(source.padded, rewrite(place)) ?? []);
  // Loose places that are apart can still both change the empty lines between them.
  if (splices.some(({ start }, at) => start < (splices[at - 1]?.end ?? 0))) throw ambiguous(source, found, subject);
  const final = unpadded(source, splices);
  if (final.length === 0 && places[0]) throw alreadyThere(source, places[0], subject);
  return { splices: final, match, replacements: splices.length, certain: match === "exact" && places.length === 1 };
}

export function withoutOverlaps(places: readonly Span[]): Span[] {
  const apart: Span[] = [];
  for (const place of places) if (place.start >= (apart.at(-1)?.end ?? 0)) apart.push(place);
  return apart;
}
