import { countBreaks, isSpace, joins, leadingSpace, trailingSpace, withLineFeeds } from "./characters.js";
import { FORMS, type Form, ignores, NormalText, type Span, skeletonOf } from "./normal-form.js";
import { type Reading, readingsOf } from "./readings.js";
import type { Match } from "./slips.js";
import type { Source } from "./source.js";
import { startsInIndentation } from "./under-indented.js";

/** A search stops after this many places. */
export const MAX_PLACES = 200_000;

export interface Query {
  old: string;
  new: string;
  /** The old text is a run of whole lines, as in a patch. */
  wholeLines?: boolean;
  keepCase?: boolean;
  /** Only places inside this span count. */
  within?: Span;
  /** A verbatim search stops once it has more places than this. */
  limit?: number;
}

export interface Matches {
  match: Match;
  reading: Reading;
  /** In order; they may overlap. A loose place leaves out the white space at its edges. */
  places: Span[];
}

export const isVerbatim = (match: Match) => match === "exact" || match === "line_endings";

/** A loose place starts at its first visible character, below any empty lines that the hunk opens with. */
export function firstLineOf(source: Source, { match, reading }: Matches, { start }: Span): number {
  return source.lineAt(start) - (isVerbatim(match) ? 0 : countBreaks(leadingSpace(reading.old)) - 1);
}

/** Tries each matching step, strictest first, and returns the places of the first that finds any. */
export function locate(source: Source, query: Query): Matches | undefined {
  return locateVerbatim(source, query) ?? locateLoosely(source, query);
}

/** Finds the old text as it is, or else with other line endings. A line that is quoted too shallow is a loose match. */
export function locateVerbatim(source: Source, query: Query): Matches | undefined {
  const { text, padded } = source;
  const reading = { old: query.old, new: query.new };
  const endsAsQuoted = ({ end }: Span) => !query.wholeLines || query.old.endsWith("\n") || end >= text.length;
  const startsAsQuoted = ({ start }: Span) =>
    query.wholeLines ? start === 0 || padded[start - 1] === "\n" : padded[start] !== "\n" || padded[start - 1] !== "\r";
  const fits = (place: Span) => startsAsQuoted(place) && endsAsQuoted(place) && isWithin(place, query);

  const found = (match: Match, places: Span[]): Matches => {
    const shifted = { old: withLineFeeds(query.old), new: withLineFeeds(query.new) };
    if (!startsInIndentation(source, places, shifted)) return { match, reading, places };
    const trimmed = ({ start, end }: Span) => ({
      start: start + leadingSpace(query.old).length,
      end: start + padded.slice(start, end).trimEnd().length,
    });
    return { match: "indentation", reading: shifted, places: places.map(trimmed) };
  };

  const exact = collect(spansOf(source, query.old), fits, query.limit);
  if (exact.length > 0) return found("exact", exact);
  const endingsMayDiffer = source.hasReturns || query.old.includes("\r") || text !== padded;
  if (!query.old.includes("\n") || !endingsMayDiffer) return undefined;
  const spans = spansOf(source.lineFeeds, withLineFeeds(query.old), (span) => source.fromLineFeeds(span));
  const places = collect(spans, fits, query.limit);
  return places.length > 0 ? found("line_endings", places) : undefined;
}

export function locateLoosely(source: Source, query: Query): Matches | undefined {
  const searches = readingsOf(withLineFeeds(query.old), withLineFeeds(query.new))
    .map((reading) => (query.wholeLines ? asWholeLines(reading) : reading))
    .map((reading) => ({ reading, regions: regionsOf(source, reading.old.trim()) }))
    .filter(({ regions }) => regions.length > 0);
  const rounds = [FORMS.slice(0, -1), query.keepCase ? [] : FORMS.slice(-1)];
  for (const forms of rounds) {
    for (const { reading, regions } of searches) {
      for (const form of forms) {
        const fitsEdges = edgeTest(source.padded, reading.old, form);
        const spans = spansUnder(form, source.padded, regions, reading.old.trim());
        const places = collect(spans, (place) => isWithin(place, query) && fitsEdges(place));
        if (places.length > 0)
          return { match: form === "letter_case" ? form : (reading.slip ?? form), reading, places };
      }
    }
  }
  return locateInOtherLayout(source, query);
}

function locateInOtherLayout(source: Source, query: Query): Matches | undefined {
  const sent = { old: withLineFeeds(query.old), new: withLineFeeds(query.new) };
  const reading = query.wholeLines ? asWholeLines(sent) : sent;
  const fitsEdges = edgeTest(source.padded, reading.old, "letter_case");
  const places = collect(
    source.layout.spansOf(reading.old.trim()),
    (place) => isWithin(place, query) && fitsEdges(place),
  );
  return places.length > 0 ? { match: "layout", reading, places } : undefined;
}

/** Puts a line break on each side of the texts, so that they match whole lines only. */
function asWholeLines(reading: Reading): Reading {
  const start = reading.slip === "line_numbers" && reading.old.startsWith("\n") ? "" : "\n";
  const enclose = (text: string) => ((start + text).endsWith("\n") ? start + text : `${start}${text}\n`);
  return { ...reading, old: enclose(reading.old), new: reading.new === undefined ? undefined : enclose(reading.new) };
}

const isWithin = ({ start, end }: Span, { within }: Query) => !within || (start >= within.start && end <= within.end);

function collect(spans: Iterable<Span>, fits: (place: Span) => boolean, limit = MAX_PLACES): Span[] {
  const places: Span[] = [];
  for (const span of spans) if (fits(span) && places.push(span) > limit) break;
  return places;
}

function* spansOf(source: Source, needle: string, map = (span: Span) => span): Generator<Span> {
  for (const start of source.index.offsetsOf(needle)) yield map({ start, end: start + needle.length });
}

/** Regions closer than this are searched as one. */
const REGION_GAP = 1000;

/** Where the loosest form finds the text. No stricter form can find it elsewhere, so they read only these parts. */
function regionsOf({ skeleton }: Source, core: string): Span[] {
  const needle = skeletonOf(core).text;
  const regions: Span[] = [];
  for (const at of skeleton.index.offsetsOf(needle)) {
    const span = skeleton.original(at, needle.length);
    const last = regions.at(-1);
    if (last && span.start <= last.end + REGION_GAP) last.end = span.end;
    else regions.push(span);
  }
  return regions;
}

function* spansUnder(form: Form, text: string, regions: Span[], core: string): Generator<Span> {
  const needle = new NormalText(core, form).text;
  for (const region of regions) {
    const normal = new NormalText(text.slice(region.start, region.end), form);
    for (const at of normal.index.offsetsOf(needle)) {
      if (!normal.isBoundary(at) || !normal.isBoundary(at + needle.length)) continue;
      const { start, end } = normal.original(at, needle.length);
      yield { start: region.start + start, end: region.start + end };
    }
  }
}

/** Tests what lies around a place against the white space at the old text's edges. No word may be cut in two. */
function edgeTest(text: string, old: string, form: Form): (place: Span) => boolean {
  const [lead, trail] = [leadingSpace(old), trailingSpace(old)];
  const indent = lead.slice(lead.lastIndexOf("\n") + 1);
  const breaksNeeded = (space: string) => Math.min(countBreaks(space), ignores(form, "blank_lines") ? 1 : Infinity);
  const [breaksBefore, breaksAfter] = [breaksNeeded(lead), breaksNeeded(trail)];
  const keepsIndentation = !ignores(form, "indentation");
  const cutsWord = (at: number) => joins(text.charCodeAt(at - 1), text.charCodeAt(at));

  const startFits = (start: number) => {
    if (!lead) return !cutsWord(start);
    let from = start;
    while (isSpace(text.charCodeAt(from - 1))) from--;
    const space = (from === 0 ? "\n" : "") + text.slice(from, start);
    if (countBreaks(space) < breaksBefore) return false;
    if (keepsIndentation) return space.endsWith(breaksBefore > 0 ? `\n${indent}` : indent);
    // Indentation says that the line starts here: `    return` is not the end of `// return`.
    return space.includes("\n") || space.endsWith(indent) || (indent === " " && space !== "");
  };
  const endFits = (end: number) => {
    if (!trail) return !cutsWord(end);
    let to = end;
    while (isSpace(text.charCodeAt(to))) to++;
    return to > end && countBreaks(text.slice(end, to)) >= breaksAfter;
  };
  return ({ start, end }) => startFits(start) && endFits(end);
}
