import { ToolError } from "../../../contract/errors.js";
import { count, groupDigits, shorten, someOf, tail } from "../../../contract/wording.js";
import { commonEnds } from "../../../host/text/common-ends.js";
import { isEmptyLine } from "./characters.js";
import { locate, MAX_PLACES, type Matches, type Query } from "./locate.js";
import { type Difference, nearestPassage, type Passage } from "./nearest.js";
import type { Span } from "./normal-form.js";
import { describeMatch } from "./slips.js";
import type { Source } from "./source.js";

/** The words that an error message uses for an edit. */
export interface EditLabels {
  path: string;
  /** Such as `old_string` or `Hunk 2`. */
  old: string;
  /** How to single out one place. */
  ambiguityHint: string;
}

const SHOWN_LINES = 16;
const SHOWN_PLACES = 5;
const SHOWN_DIFFERENCES = 3;
const LINE_WIDTH = 200;
/** A shorter new text is too likely to be in the file by chance. */
const MIN_DISTINCTIVE_LENGTH = 8;

const UNCHANGED = "Nothing was changed.";
const IF_DONE = "If that is the edit you meant, go on.";

export function noMatchError(source: Source, query: Query, { path, old }: EditLabels): ToolError {
  if (source.text === "") {
    return new ToolError("no_match", `${path} is empty. ${UNCHANGED}`, "Give it content with file_write.");
  }
  const elsewhere = query.within && locate(source, { ...query, within: undefined });
  if (elsewhere) {
    const lines = linesOf(source, elsewhere.places);
    const message = `${old} is in ${path} at ${lineList(lines)}, but not wholly in the lines given. ${UNCHANGED}`;
    return new ToolError("no_match", message, "Correct the line range, or leave it out.", { data: { lines } });
  }
  const near = nearestPassage(source, query.old);
  const detail = near && showPassage(source, near);
  const data = near && { nearest: { start_line: near.firstLine, end_line: near.lastLine } };
  const done = lineOfNewText(source, query, near);
  if (done !== undefined) {
    const message = `${old} is not in ${path}, but its new text is already at line ${done}. ${UNCHANGED}`;
    const hint = `${IF_DONE} If not, quote the file as it is now.`;
    return new ToolError("no_match", message, hint, { detail, data: { ...data, already_applied: true } });
  }
  const hint = near
    ? `Quote ${query.wholeLines ? "whole lines" : "the text"} as shown, without the line numbers.`
    : "Nothing there is like it. Read the file again, or find the text with grep_search.";
  return new ToolError("no_match", `${old} is not in ${path}. ${UNCHANGED}`, hint, { detail, data });
}

function lineOfNewText(source: Source, query: Query, near?: Passage): number | undefined {
  if (query.new.trim().length < MIN_DISTINCTIVE_LENGTH) return undefined;
  const places = locate(source, { ...query, old: query.new, keepCase: true })?.places ?? [];
  const isNear = ({ start, end }: Span) =>
    !near || (source.lineAt(start) <= near.lastLine && source.lineAt(end) >= near.firstLine);
  const place = places.find(isNear) ?? (places.length === 1 && !query.old.includes(query.new) ? places[0] : undefined);
  return place && source.lineAt(place.start);
}

export function alreadyAppliedError(source: Source, place: Span, { path, old }: EditLabels): ToolError {
  const message = `${old} matches ${path} loosely at line ${source.lineAt(place.start)}, where the new text is already. ${UNCHANGED}`;
  return new ToolError("no_match", message, `${IF_DONE} If not, quote the file exactly.`, {
    detail: showPlace(source, place),
    data: { already_applied: true },
  });
}

export function ambiguousError(source: Source, { match, places }: Matches, labels: EditLabels): ToolError {
  const lines = linesOf(source, places);
  const amount = places.length > MAX_PLACES ? `over ${groupDigits(MAX_PLACES)} places` : count(places.length, "place");
  const how = match === "exact" ? "" : `, ${describeMatch(match)}`;
  const message = `${labels.old} matches ${amount} in ${labels.path}${how}: ${lineList(lines)}. ${UNCHANGED}`;
  const shown = places.slice(0, SHOWN_PLACES).map((place) => showSurroundings(source, place));
  const detail = [...new Set(shown)].join("\n--\n");
  return new ToolError("ambiguous_match", message, labels.ambiguityHint, {
    detail,
    data: { lines: lines.slice(0, 100) },
  });
}

export function unclearIndentationError(source: Source, place: Span, { path, old }: EditLabels): ToolError {
  const message = `${old} is in ${path} with other indentation or quotes, and the depth or quotes of the new lines cannot be told. ${UNCHANGED}`;
  return new ToolError("no_match", message, "Send both texts with the indentation and quotes shown.", {
    detail: showPlace(source, place),
  });
}

export function unclearLayoutError(source: Source, place: Span, { path, old }: EditLabels): ToolError {
  const message = `${old} is in ${path} with its lines broken in other places, and the new text's layout cannot be told. ${UNCHANGED}`;
  return new ToolError("no_match", message, "Send both texts in the layout shown.", {
    detail: showPlace(source, place),
  });
}

export const noChangeNote = ({ path, old }: Pick<EditLabels, "path" | "old">) => `${old} changes nothing in ${path}.`;

export function unclearEscapesError(source: Source, { places }: Matches, { path, old }: EditLabels): ToolError {
  const message = `${old} is in ${path} once unescaped, and it is unclear which backslashes of the new text are meant. ${UNCHANGED}`;
  return new ToolError("no_match", message, "Send both texts as they stand in the file, with no added escapes.", {
    detail: places[0] && showPlace(source, places[0]),
  });
}

const linesOf = (source: Source, places: Span[]) => [...new Set(places.map(({ start }) => source.lineAt(start)))];
const lineList = (lines: number[]) => `${lines.length === 1 ? "line" : "lines"} ${someOf(lines, 20)}`;

function showLines(source: Source, first: number, last: number): string {
  const shown: string[] = [];
  for (let line = Math.max(1, first); line <= Math.min(last, source.length); line++) {
    shown.push(`${line} │ ${shorten(source.textOf(line), LINE_WIDTH)}`);
  }
  return shown.join("\n");
}

function showPlace(source: Source, { start, end }: Span): string {
  const first = source.lineAt(start);
  return showLines(source, first, Math.min(source.lineAt(end - 1), first + SHOWN_LINES));
}

/** A place's edges and the lines around them, which are what can tell it from the others. */
function showSurroundings(source: Source, { start, end }: Span): string {
  const [first, last] = [source.lineAt(start), source.lineAt(end - 1)];
  const reach = (line: number) => (isEmptyLine(source.textOf(line)) ? 2 : 1);
  const [above, below] = [first - reach(first - 1), last + reach(last + 1)];
  if (last - first < 3) return showLines(source, above, below);
  return `${showLines(source, above, first)}\n…\n${showLines(source, last, below)}`;
}

function showPassage(source: Source, { firstLine, lastLine, differences }: Passage): string {
  const focus = (differences[0]?.line ?? firstLine) - SHOWN_LINES / 2;
  const first = Math.max(firstLine, Math.min(focus, lastLine - SHOWN_LINES));
  const more = differences.length - SHOWN_DIFFERENCES;
  return [
    "The nearest passage:",
    showLines(source, first, Math.min(lastLine, first + SHOWN_LINES)),
    ...differences.slice(0, SHOWN_DIFFERENCES).map(showDifference),
    ...(more > 0 ? [`And ${count(more, "more difference")}.`] : []),
  ].join("\n");
}

function showDifference({ line, file, sent }: Difference): string {
  if (sent === undefined) return `You left out line ${line}.`;
  if (file === undefined) return `Near line ${line} the file lacks: ${shorten(sent.trim(), LINE_WIDTH)}`;
  const { start: same, end: sameAtEnd } = commonEnds(file.trim(), sent.trim());
  const part = (text: string) => {
    const from = same > 40 ? `…${tail(text, text.length - same + 30)}` : text;
    return shorten(from, Math.min(LINE_WIDTH, from.length - sameAtEnd + 30));
  };
  return `Line ${line} has: ${part(file.trim())}\n${"You sent:".padStart(`Line ${line} has:`.length)} ${part(sent.trim())}`;
}
