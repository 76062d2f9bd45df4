import { diffLinesClosely } from "./line-diff.js";

/**
 * Whether `between` is `before` with only some of the `changed` line edits that lead to `now`. A right edit in a wrong
 * place is not: the way on to `now` then has to take it back.
 */
export function isPartOf(lines: Record<"before" | "between" | "now", string[]> & { changed: number }): boolean {
  return distance(lines.before, lines.between) + distance(lines.between, lines.now) <= lines.changed;
}

const distance = (old: string[], now: string[]) =>
  diffLinesClosely(old, now).reduce((sum, edit) => sum + edit.oldEnd - edit.oldStart + edit.newEnd - edit.newStart, 0);
