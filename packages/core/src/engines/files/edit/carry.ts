import type { Pair } from "../../../changes/diff/align.js";
import { alignLines, areRelated } from "./align.js";
import { carryLine } from "./carry-line.js";
import { FULL_WIDTH_SIGNS, isEmptyLine, leadingSpace, plainForm, trailingSpace, withLineFeeds } from "./characters.js";
import { CUT, type Frame } from "./frame.js";
import { type Row, reindent } from "./indentation.js";
import { inFileQuotes } from "./quotes.js";

/** A line of the file. */
interface Line {
  text: string;
  ending: string;
}

/** What the file has for a line of the old text. */
interface Counterpart {
  /** Absent for an empty line that the file lacks. */
  line?: Line;
  /** The empty lines above it that the old text lacks. */
  unquoted: Line[];
}

/** `ending` is that of the last line, which goes on past the text. */
function linesOf(text: string, ending: string): Line[] {
  return text.split("\n").map((line, at, all) => {
    if (at === all.length - 1) return { text: line, ending };
    return line.endsWith("\r") ? { text: line.slice(0, -1), ending: "\r\n" } : { text: line, ending: "\n" };
  });
}

const joinLines = (lines: Line[]) =>
  lines.map(({ text, ending }, at) => (at < lines.length - 1 ? text + ending : text)).join("");

/** `fresh` with the file's line endings: each line keeps its own, and a new one takes its neighbour's. */
export function carryEndings(actual: string, fresh: string, ending: string): string {
  const wanted = withLineFeeds(fresh).split("\n");
  const lines = linesOf(actual, ending);
  let current = lines[0]?.ending ?? ending;
  if (lines.every((line) => line.ending === current)) return wanted.join(current);
  const result: Line[] = [];
  const quoted = lines.map(({ text }) => text);
  for (const pair of alignLines(quoted, wanted)) {
    current = lines[pair.old ?? -1]?.ending ?? current;
    if (pair.new !== undefined) result.push({ text: wanted[pair.new] ?? "", ending: current });
  }
  return joinLines(result);
}

/**
 * Makes the change from the frame's old text to its new one in the file's own text, with `unit` for a level of
 * indentation. Undefined if the depth or the quotes of a line cannot be determined.
 *
 *     file     "\tif (a)  {\n\t\tb();"
 *     edit     "if (a) {\n  b();" to "if (a) {\n  b();\n  c();"
 *     result   "\tif (a)  {\n\t\tb();\n\t\tc();"
 */
export function carry(frame: Frame, ending: string, unit: string): string | undefined {
  const [old, fresh] = [frame.old.split("\n"), frame.new.split("\n")];
  const file = counterparts(old, linesOf(frame.actual, ending));
  if (!file) return undefined;
  const pairs = alignLines(old, fresh);
  const actual = file.map(({ line }) => line?.text ?? "");
  const indents = indentsOf(pairs, actual, old, fresh, unit, frame);
  if (!indents) return undefined;
  const write = lineWriter(pairs, actual, old, fresh, frame);
  const written = pairs.map((pair) => (isEmptyLine(fresh[pair.new ?? -1] ?? "") ? "" : write(pair)));
  if (written.includes(undefined)) return undefined;

  const result: Line[] = [];
  let current = file[0]?.line?.ending ?? ending;
  let spacesAdded = 0;
  pairs.forEach((pair, at) => {
    const { line, unquoted = [] } = file[pair.old ?? -1] ?? {};
    const wanted = fresh[pair.new ?? -1];
    const previous = pairs[at - 1];
    // Unquoted empty lines go with a removed block or gap, and stand in for empty lines that the edit adds.
    const gapGoes =
      previous && previous.new === undefined && (wanted === undefined || isEmptyLine(old[previous.old ?? -1] ?? ""));
    if (!gapGoes) for (const empty of unquoted.slice(spacesAdded)) result.push(empty);
    spacesAdded = pair.old === undefined && isEmptyLine(wanted ?? "") ? spacesAdded + 1 : 0;
    current = line?.ending ?? current;
    if (wanted === undefined || (pair.old !== undefined && !line)) return;
    const emptyLine = wanted === old[pair.old ?? -1] ? (line?.text ?? "") : wanted;
    result.push({ text: isEmptyLine(wanted) ? emptyLine : (indents.get(pair) ?? "") + written[at], ending: current });
  });
  const text = joinLines(result);
  return text.slice(frame.cutBefore ? 1 : 0, frame.cutAfter ? -1 : undefined);
}

/** Finds the file's line for each old line. Non-empty lines correspond one to one; empty ones may be missing. */
function counterparts(old: string[], lines: Line[]): Counterpart[] | undefined {
  let next = 0;
  const nextIsEmpty = () => next < lines.length && isEmptyLine(lines[next]?.text ?? "");
  const found = old.map((text): Counterpart => {
    if (isEmptyLine(text)) return { line: nextIsEmpty() ? lines[next++] : undefined, unquoted: [] };
    const from = next;
    while (nextIsEmpty()) next++;
    return { unquoted: lines.slice(from, next), line: lines[next++] };
  });
  return next === lines.length ? found : undefined;
}

function indentsOf(pairs: Pair[], actual: string[], old: string[], fresh: string[], unit: string, frame: Frame) {
  const startsLine = (text: string) => !isEmptyLine(text) && !text.startsWith(CUT);
  const indents = new Map<Pair, string>();
  const rows = new Map<Pair, Row>();
  for (const pair of pairs) {
    const [file = "", sent = "", wanted = ""] = [actual[pair.old ?? -1], old[pair.old ?? -1], fresh[pair.new ?? -1]];
    const row: Row = {
      text: (wanted || sent).trim(),
      opensOld: pair.old === 0 && !frame.afterBreak,
      opensNew: pair.new === 0,
    };
    if (startsLine(sent) && sent.trim() !== CUT) row.sample = { sent: leadingSpace(sent), file: leadingSpace(file) };
    // The indentation of the line after the edit stays as in the file, unless the edit changes it.
    if (wanted.trim() === CUT && (wanted === sent || sent === CUT)) {
      indents.set(pair, leadingSpace(wanted === sent ? file : wanted));
    } else if (startsLine(wanted)) row.wanted = leadingSpace(wanted);
    if (row.sample || row.wanted !== undefined) rows.set(pair, row);
  }
  const found = reindent([...rows.values()], unit);
  for (const [at, [pair, { wanted }]] of [...rows].entries()) {
    if (wanted === undefined) continue;
    const indent = found[at];
    if (indent === undefined) return undefined;
    indents.set(pair, indent);
  }
  return indents;
}

/** Gives a line of the new text, less its indentation, as the file would have it. */
function lineWriter(pairs: Pair[], actual: string[], old: string[], fresh: string[], frame: Frame) {
  const restyle = quoteStraightener(frame);
  const changed = pairs.flatMap(({ old: from, new: to }) =>
    from === undefined || old[from]?.trim() === fresh[to ?? -1]?.trim() ? [] : from,
  );
  const moved = new Map(changed.map((from) => [old[from]?.trim(), from]));
  const padded = old.filter(
    (line, at) => !isEmptyLine(line) && trailingSpace(line) && !trailingSpace(actual[at] ?? ""),
  );
  const padsLines = padded.length * 2 > old.filter((line) => !isEmptyLine(line) && line !== CUT).length;

  return (pair: Pair): string | undefined => {
    const wanted = fresh[pair.new ?? -1] ?? "";
    const kept = old[pair.old ?? -1]?.trim() === wanted.trim();
    const from = (kept ? pair.old : (moved.get(wanted.trim()) ?? pair.old)) ?? -1;
    const [file, sent] = [actual[from], old[from]];
    if (file === undefined || sent === undefined) return restyle(padsLines ? wanted.trim() : wanted.trimStart());
    const texts = inFileQuotes(file, sent.trim(), wanted.trim());
    if (!texts) return undefined;
    // A line that is replaced by quite another does not pass on its trailing space.
    const lives = trailingSpace(sent) !== "" || sent.startsWith(CUT) || areRelated(sent, wanted);
    const end =
      trailingSpace(sent) === trailingSpace(wanted) ? trailingSpace(lives ? file : "") : trailingSpace(wanted);
    return carryLine(file.trim(), ...texts, restyle) + end;
  };
}

const TYPOGRAPHIC = [/[‘’]/g, /[“”]/g, /[–—]/g, ...[...FULL_WIDTH_SIGNS].map((sign) => new RegExp(sign, "g"))];

/** A sender who curls the file's straight quotes curls the new ones too, which would break code. */
function quoteStraightener({ actual, old }: Frame): (text: string) => string {
  const slips = TYPOGRAPHIC.filter((fancy) => old.search(fancy) >= 0 && actual.search(fancy) < 0);
  return (text) => slips.reduce((line, fancy) => line.replace(fancy, (sign) => plainForm(sign.charCodeAt(0))), text);
}
