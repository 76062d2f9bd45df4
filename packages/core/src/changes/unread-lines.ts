import type { Service } from "../contract/tool.js";
import { commonEnds } from "../host/text/common-ends.js";
import { reportedSteps, type Step } from "./change.js";
import type { SeenFiles } from "./seen-files.js";

/** From one line up to another, both counted from 0. */
export type LineRange = [start: number, end: number];

const ALL: LineRange[] = [[0, Infinity]];

/** The lines that a session has not been shown of the files that it has seen, by real path. */
export class UnreadLines {
  readonly #ranges = new Map<string, LineRange[]>();

  /** Every method that takes `seen` must be called before that hears of the read or the change. */
  of(path: string, seen: SeenFiles): LineRange[] {
    return seen.hash(path) === undefined ? ALL : (this.#ranges.get(path) ?? []);
  }

  /** For a page of `file_read`, whose lines count from 1. */
  noteRead(path: string, page: { start_line: number; end_line: number; total_lines: number }, seen: SeenFiles): void {
    const rest = this.of(path, seen).flatMap(([start, end]): LineRange[] => [
      [start, Math.min(end, page.start_line - 1)],
      [Math.max(start, page.end_line), Math.min(end, page.total_lines)],
    ]);
    this.#ranges.set(
      path,
      rest.filter(([start, end]) => start < end),
    );
  }

  /** The session has seen, or written, all of the file. */
  noteWhole(path: string): void {
    this.#ranges.delete(path);
  }

  /** Moves the ranges along with the lines. Between a change's first and last difference that is approximate. */
  noteChange(steps: readonly Step[], seen: SeenFiles): void {
    for (const { path, from = path, before, after } of reportedSteps(steps)) {
      const ranges = before && after ? this.of(from, seen) : [];
      this.#ranges.delete(from);
      if (!before || !after || ranges.length === 0) continue;
      this.#ranges.set(path, ranges === ALL ? ALL : carried(ranges, before.bytes, after.bytes));
    }
  }
}

function carried(ranges: LineRange[], before: Buffer, after: Buffer): LineRange[] {
  const first = lineFeeds(before.subarray(0, commonEnds(before, after).start));
  const shift = lineFeeds(after) - lineFeeds(before);
  const moved = (line: number) => (line <= first ? line : Math.max(first, line + shift));
  return ranges.map(([start, end]) => [moved(start), moved(end)]);
}

function lineFeeds(bytes: Buffer): number {
  let found = 0;
  for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) found++;
  return found;
}

export const unreadLines: Service<UnreadLines> = { scope: "session", create: () => new UnreadLines() };
