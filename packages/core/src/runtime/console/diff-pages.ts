// One file's patch, in pages that a browser draws at once.
import type { StructuredPatch } from "diff";
import type { DiffHunk, DiffPage, FileSummary } from "../../contract/console.js";
import { count, head } from "../../contract/wording.js";

const PAGE = { lines: 400, characters: 60_000 };
const MAX_LINE_LENGTH = 2000;
const BYTES_PER_LINE = 40;

const KINDS: Record<string, string> = { "100644": "a plain file", "100755": "executable", "120000": "a symbolic link" };

export interface FilePatch {
  /** More than one where somebody else changed the file between a session's edits. */
  parts: StructuredPatch[];
  notes: string[];
  /** Roughly, what it holds in memory. */
  bytes: number;
}

/** Each line is a slice that keeps the whole text alive. */
export const weightOf = (text: string, parts: readonly StructuredPatch[]): number =>
  parts.flatMap(({ hunks }) => hunks).reduce((sum, { lines }) => sum + BYTES_PER_LINE * lines.length, text.length);

export function statisticsOf({ parts }: FilePatch): Pick<FileSummary, "additions" | "deletions" | "binary"> {
  if (parts.some(({ isBinary }) => isBinary)) return { binary: true };
  const totals = { additions: 0, deletions: 0 };
  for (const { lines } of parts.flatMap(({ hunks }) => hunks)) {
    for (const line of lines) {
      if (line[0] === "+") totals.additions++;
      if (line[0] === "-") totals.deletions++;
    }
  }
  return totals;
}

/** `offset` counts the lines of all hunks. A page may start or end inside a hunk. */
export function diffPage({ parts, notes }: FilePatch, offset: number): DiffPage {
  const all = parts.flatMap(({ hunks }) => hunks);
  const total_lines = all.reduce((sum, { lines }) => sum + lines.length, 0);
  const page = { hunks: [] as DiffHunk[], notes: [...notes, ...parts.flatMap(notesOn)], total_lines };
  let [at, characters] = [0, 0];
  for (const { oldStart, newStart, lines } of all) {
    let [old_start, new_start] = [oldStart, newStart];
    let hunk: DiffHunk | undefined;
    for (const line of lines) {
      // "\ No newline at end of file" stays with its line.
      const isFull = at - offset >= PAGE.lines || characters >= PAGE.characters;
      if (isFull && line[0] !== "\\") return { ...page, next_offset: at };
      if (at++ >= offset) {
        hunk ??= { old_start, new_start, lines: [] };
        if (hunk.lines.length === 0) page.hunks.push(hunk);
        hunk.lines.push(withinLength(line));
        characters += Math.min(line.length, MAX_LINE_LENGTH);
      }
      if (line[0] === " " || line[0] === "-") old_start++;
      if (line[0] === " " || line[0] === "+") new_start++;
    }
  }
  return page;
}

function withinLength(line: string): string {
  if (line.length <= MAX_LINE_LENGTH) return line;
  const start = head(line, MAX_LINE_LENGTH);
  return `${start} [… ${count(line.length - start.length, "more character")} on this line]`;
}

function notesOn({ oldMode, newMode, isBinary, hunks, isCreate, isDelete }: StructuredPatch): string[] {
  const [was, is] = [KINDS[oldMode ?? ""], KINDS[newMode ?? ""]];
  return [
    isBinary && "Binary, or too large to compare as text.",
    was && is && `It was ${was}, and is now ${is}.`,
    isCreate && is && newMode !== "100644" && `It is ${is}.`,
    isDelete && was && oldMode !== "100644" && `It was ${was}.`,
    (isCreate || isDelete) && !isBinary && hunks.length === 0 && "An empty file.",
  ].filter((note) => typeof note === "string");
}
