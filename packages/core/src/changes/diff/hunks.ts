import { commonEnds } from "../../host/text/common-ends.js";
import { occurrences } from "../../host/text/line-ending.js";
import { Lines } from "../../host/text/lines.js";
import { diffLines, type LineEdit } from "./line-diff.js";

const CONTEXT = 3;

/** The hunks of a unified diff between two texts. Only the part that differs is split into lines. */
export function hunksOf(oldText: string, newText: string): string {
  if (oldText === newText) return "";
  const shared = commonEnds(oldText, newText);
  let start = shared.start;
  let end = oldText.length - shared.end;
  for (let line = 0; line <= CONTEXT; line++) {
    const from = line === 0 ? start - 1 : start - 2;
    start = from < 0 ? 0 : oldText.lastIndexOf("\n", from) + 1;
    end = oldText.indexOf("\n", end) + 1 || oldText.length;
  }
  const old = new Lines(oldText.slice(start, end), "\n");
  const now = new Lines(newText.slice(start, end + newText.length - oldText.length), "\n");
  const skipped = occurrences(oldText.slice(0, start), "\n");
  return groupNearby(diffLines(old, now))
    .map((edits) => formatHunk(old, now, edits, skipped))
    .join("");
}

function groupNearby(edits: LineEdit[]): LineEdit[][] {
  const groups: LineEdit[][] = [];
  for (const edit of edits) {
    const group = groups.at(-1);
    if (group && edit.oldStart - (group.at(-1)?.oldEnd ?? 0) <= 2 * CONTEXT) group.push(edit);
    else groups.push([edit]);
  }
  return groups;
}

function formatHunk(old: Lines, now: Lines, edits: LineEdit[], skipped: number): string {
  const [first, last] = [edits[0], edits.at(-1)];
  if (!first || !last) return "";
  const lead = Math.min(CONTEXT, first.oldStart);
  const trail = Math.min(CONTEXT, old.length - last.oldEnd);
  const range = (start: number, end: number) => {
    const length = lead + end - start + trail;
    return `${skipped + start - lead + (length === 0 ? 0 : 1)},${length}`;
  };
  const parts = [`@@ -${range(first.oldStart, last.oldEnd)} +${range(first.newStart, last.newEnd)} @@\n`];
  let at = first.oldStart - lead;
  for (const { oldStart, oldEnd, newStart, newEnd } of edits) {
    parts.push(marked(" ", old, at, oldStart), marked("-", old, oldStart, oldEnd), marked("+", now, newStart, newEnd));
    at = oldEnd;
  }
  parts.push(marked(" ", old, at, at + trail));
  return parts.join("");
}

function marked(sign: string, lines: Lines, start: number, end: number): string {
  if (start === end) return "";
  const text = lines.between(start, end);
  const body = sign + text.slice(0, -1).replaceAll("\n", `\n${sign}`) + text.slice(-1);
  return text.endsWith("\n") ? body : `${body}\n\\ No newline at end of file\n`;
}
