import { formatPatch, type StructuredPatch, type StructuredPatchHunk } from "diff";
import { commonEnds } from "../../host/text/common-ends.js";
import { occurrences, splitLines } from "../../host/text/line-ending.js";
import { diffLines, type LineEdit } from "./line-diff.js";

const CONTEXT = 3;

export type PatchHeader = Partial<Omit<StructuredPatch, "hunks">>;

/** The unified diff between two texts. With no header, only its hunks. */
export function writePatch({ header, old, now }: { header?: PatchHeader; old: string; now: string }): string {
  const hunks = old === now ? [] : hunksOf(old, now);
  const options = { includeIndex: false, includeUnderline: false, includeFileHeaders: false };
  return header || hunks.length > 0 ? formatPatch({ ...header, hunks } as StructuredPatch, options) : "";
}

/** Only the part that differs, with its context, is split into lines. */
function hunksOf(oldText: string, newText: string): StructuredPatchHunk[] {
  const shared = commonEnds(oldText, newText);
  let start = shared.start;
  let end = oldText.length - shared.end;
  for (let line = 0; line <= CONTEXT; line++) {
    const from = line === 0 ? start - 1 : start - 2;
    start = from < 0 ? 0 : oldText.lastIndexOf("\n", from) + 1;
    end = oldText.indexOf("\n", end) + 1 || oldText.length;
  }
  const old = splitLines(oldText.slice(start, end));
  const now = splitLines(newText.slice(start, end + newText.length - oldText.length));
  const firstLine = occurrences(oldText.slice(0, start), "\n") + 1;
  return groupNearby(diffLines(old, now)).map((edits) => hunkOf(old, now, edits, firstLine));
}

type Group = [LineEdit, ...LineEdit[]];

function groupNearby(edits: LineEdit[]): Group[] {
  const groups: Group[] = [];
  for (const edit of edits) {
    const group = groups.at(-1);
    if (group && edit.oldStart - (group.at(-1)?.oldEnd ?? 0) <= 2 * CONTEXT) group.push(edit);
    else groups.push([edit]);
  }
  return groups;
}

function hunkOf(old: string[], now: string[], edits: Group, firstLine: number): StructuredPatchHunk {
  const lead = Math.min(CONTEXT, edits[0].oldStart);
  const [oldStart, newStart] = [edits[0].oldStart - lead, edits[0].newStart - lead];
  const hunk: StructuredPatchHunk = {
    oldStart: firstLine + oldStart,
    newStart: firstLine + newStart,
    oldLines: 0,
    newLines: 0,
    lines: [],
  };
  const add = (sign: string, lines: string[]) => {
    if (sign !== "+") hunk.oldLines += lines.length;
    if (sign !== "-") hunk.newLines += lines.length;
    for (const line of lines) {
      if (line.endsWith("\n")) hunk.lines.push(sign + line.slice(0, -1));
      else hunk.lines.push(sign + line, "\\ No newline at end of file");
    }
  };
  let at = oldStart;
  for (const edit of edits) {
    add(" ", old.slice(at, edit.oldStart));
    add("-", old.slice(edit.oldStart, edit.oldEnd));
    add("+", now.slice(edit.newStart, edit.newEnd));
    at = edit.oldEnd;
  }
  add(" ", old.slice(at, at + CONTEXT));
  return hunk;
}
