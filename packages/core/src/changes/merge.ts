import { splitLines } from "../host/text/line-ending.js";
import { diffLines, type LineEdit } from "./diff/line-diff.js";

/** A three-way merge. Undefined if both sides change the same lines of `base` in different ways. */
export function mergeLines([base, one, other]: [string, string, string]): string | undefined {
  const lines = splitLines(base);
  const editsTo = (text: string) => {
    const now = splitLines(text);
    return diffLines(lines, now).map((edit) => ({ ...edit, text: now.slice(edit.newStart, edit.newEnd).join("") }));
  };
  const edits = [...editsTo(one), ...editsTo(other)].sort((a, b) => a.oldStart - b.oldStart || a.oldEnd - b.oldEnd);
  const parts: string[] = [];
  let last: (LineEdit & { text: string }) | undefined;
  for (const edit of edits) {
    const samePlace = last?.oldStart === edit.oldStart && last.oldEnd === edit.oldEnd;
    if (samePlace && last?.text === edit.text) continue;
    if (samePlace || edit.oldStart < (last?.oldEnd ?? 0)) return undefined;
    parts.push(lines.slice(last?.oldEnd ?? 0, edit.oldStart).join(""), edit.text);
    last = edit;
  }
  const merged = [...parts, lines.slice(last?.oldEnd ?? 0).join("")].filter(Boolean);
  // One side took the last line break away, and the other added lines after it.
  return merged.slice(0, -1).every((part) => part.endsWith("\n")) ? merged.join("") : undefined;
}
