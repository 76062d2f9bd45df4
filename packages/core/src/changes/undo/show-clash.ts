import { splitLines } from "../../host/text/line-ending.js";
import { diffLines } from "../diff/line-diff.js";
import { shortHunks } from "../diff/short-diff.js";
import type { LineClash, Versions } from "./merge.js";

/** The most lines of each side of an edit, and how many lines around the clash are shown. */
const MAX_LINES = 12;
const MARGIN = 2;

/** The edit that cannot be taken back, and what has happened to those lines since. Nothing else of the file. */
export function showClash({ clash, ...versions }: Versions & { clash: LineClash }): string {
  const [before, after, now] = [splitLines(versions.before), splitLines(versions.after), splitLines(versions.now)];
  const { edit } = clash;
  const signed = (sign: string, lines: string[], from: number, to: number) => [
    ...lines.slice(from, Math.min(to, from + MAX_LINES)).map((line) => sign + line.replace(/\r?\n$/, "")),
    ...(to - from > MAX_LINES ? [`${sign}…`] : []),
  ];
  const start = Math.max(clash.start, edit.oldStart - MAX_LINES);
  const end = Math.min(clash.end, edit.oldEnd + MAX_LINES);
  const since = diffLines(after, now)
    .filter(({ oldStart, oldEnd }) => oldEnd >= start && oldStart <= end)
    .slice(0, 3)
    .flatMap(({ oldStart, oldEnd, newStart, newEnd }) => {
      // A formatter can rewrite the whole file as one hunk. Only the part of it that answers to these lines is shown.
      const [from, to] = [Math.max(oldStart, start - MARGIN), Math.min(oldEnd, end + MARGIN)];
      const scaled = (at: number) =>
        newStart + Math.round(((at - oldStart) * (newEnd - newStart)) / (oldEnd - oldStart));
      const shift = from > oldStart || to < oldEnd ? driftOf(after, edit.oldStart, now, scaled(edit.oldStart)) : 0;
      const first = from > oldStart ? Math.max(newStart, scaled(from) + shift) : newStart;
      const last = to < oldEnd ? Math.min(newEnd, scaled(to) + shift) : newEnd;
      return [`Since then, at line ${first + 1}:`, ...signed("-", after, from, to), ...signed("+", now, first, last)];
    });
  const own = [...signed("-", before, edit.newStart, edit.newEnd), ...signed("+", after, edit.oldStart, edit.oldEnd)];
  return shortHunks([`The change, at line ${edit.oldStart + 1}:`, ...own, ...since].join("\n"));
}

/** How far from `guess` a line of `after` stands in `now`, going by its letters and digits, which formatting keeps. */
function driftOf(after: string[], at: number, now: string[], guess: number): number {
  const bare = (line = "") => line.replace(/\W/g, "");
  const wanted = bare(after[at]);
  for (let distance = 0; wanted && distance < now.length; distance++) {
    for (const drift of [distance, -distance]) if (bare(now[guess + drift]) === wanted) return drift;
  }
  return 0;
}
