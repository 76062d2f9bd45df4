import { nameIn, nameOneFile } from "./diff-names.js";
import { type Hunk, isChange, isEndNote, sidesOf, withoutEmptyEnd } from "./file-patch.js";

const HEADER = /^@@+ *(?:-(\d+)(?:,(\d+))?(?: +\+(\d+)(?:,(\d+))?)?)?(?: *(?:\.\.\.)? *@@+)?(.*)$/s;

export function isFileHeader(lines: readonly string[], at: number): boolean {
  return Boolean(lines[at]?.startsWith("--- ") && lines[at + 1]?.startsWith("+++ "));
}

/** Removing `-- a` and adding `++ b` looks like a header too. A real one names a file. */
function namesFile(lines: readonly string[], at: number): boolean {
  const name = (line = "") => nameIn(line.slice(4));
  return isFileHeader(lines, at) && nameOneFile(name(lines[at]), name(lines[at + 1]));
}

/** Reads the hunk whose header, or else whose first line, is at `start`. */
export function readHunk(lines: readonly string[], start: number, fenced: boolean): { hunk: Hunk; next: number } {
  const header = HEADER.exec(lines[start] ?? "");
  const [, oldLine, oldCount = "1", newLine, newCount = "1", heading = ""] = header ?? [];
  const from = header ? start + 1 : start;
  const counted = oldLine === undefined ? undefined : endByCounts(lines, from, Number(oldCount), Number(newCount));
  const end = endByContent(lines, counted ?? from, fenced);
  // The counts are believed unless changes follow them. A mail's signature is no change.
  const believed = counted !== undefined && (lines[counted] === "-- " || !lines.slice(counted, end).some(isChange));
  const next = believed ? pastContext(lines, counted, end) : end;
  const sides = sidesOf(believed && next === counted ? lines.slice(from, next) : withoutProse(lines.slice(from, next)));

  const anchors = heading.trim() ? [heading.trim()] : [];
  if (oldLine === undefined) return { hunk: { ...sides, anchors }, next };
  // An empty range is numbered by the line before it.
  const follows = sides.old === "" && (oldCount === "0" || Number(newLine) > Number(oldLine));
  return { hunk: { ...sides, anchors, line: Math.max(1, Number(oldLine) + (follows ? 1 : 0)) }, next };
}

/** Undefined unless the lines add up to just these counts. */
function endByCounts(lines: readonly string[], from: number, oldCount: number, newCount: number): number | undefined {
  let [at, old, fresh] = [from, oldCount, newCount];
  for (; old > 0 || fresh > 0; at++) {
    const line = lines[at];
    if (line === undefined || !/^(?:[ +\\-]|\r?$)/.test(line)) return undefined;
    if (namesFile(lines, at) && lines[at + 2]?.startsWith("@@")) return undefined;
    if (isEndNote(line)) continue;
    if (!line.startsWith("+")) old--;
    if (!line.startsWith("-")) fresh--;
  }
  if (old !== 0 || fresh !== 0) return undefined;
  // An empty last line may be the gap before the next file, counted by mistake.
  return lines[at - 1] === "" ? undefined : at + (isEndNote(lines[at] ?? "") ? 1 : 0);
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
  while (at < end && (lines[at]?.startsWith(" ") || isEndNote(lines[at] ?? ""))) at++;
  return at;
}

/** Unmarked lines after a hunk's last change are the sender's remarks, unless context follows at once. */
function withoutProse(body: string[]): string[] {
  const lastChange = body.findLastIndex(isChange);
  const isProse = (line: string, at: number) =>
    at > lastChange && /^[^\s\\]/.test(line) && !body[at + 1]?.startsWith(" ");
  const prose = body.findIndex(isProse);
  return withoutEmptyEnd(prose < 0 ? body : body.slice(0, prose));
}
