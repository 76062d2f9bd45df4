import { checkLastHunk, type PatchEnding } from "./cut-short.js";
import { nameIn, nameOneFile } from "./diff-names.js";
import { type Hunk, invalidPatch, isChange, isNoNewlineNote, sidesOf, withoutEmptyEnd } from "./file-patch.js";

const HEADER = /^@@+ *(?:-(\d+)(?:,(\d+))?(?: +\+(\d+)(?:,(\d+))?)?)?(?: *(?:\.\.\.)? *@@+)?(.*)$/s;
const HALF_HEADER = /^(?:--- a|\+\+\+ b)\//;
/** What closes a patch, or stands for the rest of the file. */
const CLOSER = /^(?:```|~~~|\*\*\* |\.\.\.$|EOF$|<\/(?:patch|diff)>)/;

export function isFileHeader(lines: readonly string[], at: number): boolean {
  return Boolean(lines[at]?.startsWith("--- ") && lines[at + 1]?.startsWith("+++ "));
}

/** Removing `-- a` and adding `++ b` looks like a header too. A real one names a file. */
export function namesFile(lines: readonly string[], at: number): boolean {
  const name = (line = "") => nameIn(line.slice(4));
  return isFileHeader(lines, at) && nameOneFile(name(lines[at]), name(lines[at + 1]));
}

/** Reads the hunk whose header, or else whose first line, is at `start`. */
export function readHunk(
  lines: readonly string[],
  start: number,
  { fenced, ending }: { fenced: boolean; ending: PatchEnding },
): { hunk: Hunk; next: number; warning?: string } {
  const header = HEADER.exec(lines[start] ?? "");
  const [, oldLine, oldCount = "1", newLine, newCount = "1", heading = ""] = header ?? [];
  const from = header ? start + 1 : start;
  const counts = oldLine === undefined ? undefined : { old: Number(oldCount), new: Number(newCount) };
  const counted = counts && endByCounts(lines, from, counts.old, counts.new);
  const end = endByContent(lines, counted ?? from, fenced);
  // The header's counts are trusted unless more changes follow them. The "-- " of a mail's signature is not a change.
  const trusted = counted !== undefined && (lines[counted] === "-- " || !lines.slice(counted, end).some(isChange));
  const next = trusted ? pastContext(lines, counted, end) : end;
  const all = lines.slice(from, next);
  const body = trusted && next === counted ? all : withoutProse(all, counts?.new);
  if (!trusted && lines[next]?.startsWith("@@") && HALF_HEADER.test(body.at(-1) ?? "")) {
    throw invalidPatch(`The file header on line ${from + body.length} needs both a --- line and a +++ line.`);
  }
  const endsPatch = next === lines.length && !all.slice(body.length).some(Boolean);
  const warning = endsPatch
    ? checkLastHunk({ header: header?.[0] ?? "", body, counts }, { ...ending, unclosed: fenced || ending.unclosed })
    : undefined;
  const sides = sidesOf(body);

  const anchors = heading.trim() ? [heading.trim()] : [];
  if (oldLine === undefined) return { hunk: { ...sides, anchors }, next, warning };
  // An empty range is numbered by the line before it.
  const follows = sides.old === "" && (oldCount === "0" || Number(newLine) > Number(oldLine));
  return { hunk: { ...sides, anchors, line: Math.max(1, Number(oldLine) + (follows ? 1 : 0)) }, next, warning };
}

/** Undefined unless the lines add up to just these counts. */
function endByCounts(lines: readonly string[], from: number, oldCount: number, newCount: number): number | undefined {
  let [at, old, fresh] = [from, oldCount, newCount];
  for (; old > 0 || fresh > 0; at++) {
    const line = lines[at];
    if (line === undefined || !/^(?:[ +\\-]|\r?$)/.test(line)) return undefined;
    if (namesFile(lines, at) && lines[at + 2]?.startsWith("@@")) return undefined;
    if (isNoNewlineNote(line)) continue;
    if (!line.startsWith("+")) old--;
    if (!line.startsWith("-")) fresh--;
  }
  if (old !== 0 || fresh !== 0) return undefined;
  // An empty last line may be the gap before the next file, counted by mistake.
  return lines[at - 1] === "" ? undefined : at + (isNoNewlineNote(lines[at] ?? "") ? 1 : 0);
}

function endByContent(lines: readonly string[], from: number, fenced: boolean): number {
  let at = from;
  for (; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (/^(?:@@|diff -|Index: |Binary files |From [\da-f]{40} )/.test(line) || (fenced && /^(?:```|~~~)/.test(line)))
      break;
    if (isFileHeader(lines, at) && (lines[at + 2]?.startsWith("@@") || namesFile(lines, at))) break;
  }
  return at;
}

/** Context that the counts leave out still helps to place the hunk. */
function pastContext(lines: readonly string[], counted: number, end: number): number {
  let at = counted;
  while (at < end && (lines[at]?.startsWith(" ") || isNoNewlineNote(lines[at] ?? ""))) at++;
  return at;
}

/**
 * Unmarked lines after a hunk's last change are the sender's remarks, unless context follows at once. Those that touch
 * an added line, or that the header counts, may have lost their +. They stay as context, which the file must then have.
 */
function withoutProse(all: string[], newCount: number | undefined): string[] {
  const body = withoutEmptyEnd(all);
  const lastChange = body.findLastIndex(isChange);
  const closer = body.findIndex((line, at) => at > lastChange && CLOSER.test(line) && !body[at + 1]?.startsWith(" "));
  const open = closer < 0 ? body : withoutEmptyEnd(body.slice(0, closer));
  const prose = open.findIndex(
    (line, at) => at > lastChange && /^[^\s\\]/.test(line) && !open[at + 1]?.startsWith(" "),
  );
  const isCounted = open.filter((line) => !line.startsWith("-")).length === newCount;
  if (prose < 0 || isCounted || open[prose - 1]?.startsWith("+")) return open;
  return withoutEmptyEnd(open.slice(0, prose));
}
