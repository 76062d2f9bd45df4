import { ToolError } from "../../../contract/errors.js";
import { shorten } from "../../../contract/wording.js";

/** A run of whole lines and what replaces it. Each text keeps its lines' endings. */
export interface Hunk {
  old: string;
  new: string;
  /** Where the header puts the first old line; for a hunk with none, the line that the new ones go before. */
  line?: number;
  /** Lines above the place, outermost first, from `@@` headers. */
  anchors: string[];
  /** The place is at the end of the file. */
  atEnd?: boolean;
}

/** What a patch does to one file. */
export interface FilePatch {
  action: "create" | "update" | "delete" | "move" | "copy";
  /** The file's name, or the names that it may have, likeliest first. */
  paths: string[];
  destination?: string;
  hunks: Hunk[];
  /** SEARCH/REPLACE blocks, which apply one after the other. */
  blocks?: boolean;
  mode?: number;
  /** The start of git's id for the content that the diff was made from. */
  blob?: string;
  warning?: string;
}

export const changesNothing = ({ action, mode, hunks }: FilePatch) =>
  action === "update" && mode === undefined && hunks.every((hunk) => hunk.old === hunk.new);

const FORMATS_HINT =
  "Send a unified diff (--- a/path, +++ b/path, @@, lines that start with a space, - or +), a *** Begin Patch envelope, or a path and SEARCH/REPLACE blocks.";

export function invalidPatch(problem: string, hint = FORMATS_HINT): ToolError {
  return new ToolError("invalid_patch", `${problem} Nothing was changed.`, hint);
}

/** A line of the patch, for a message. */
export const quote = (line = "") => JSON.stringify(shorten(line, 80));

export const isChange = (line: string) => line.startsWith("+") || line.startsWith("-");

/** The two sides of a hunk's body. A line with no mark is context that has lost its space. */
export function sidesOf(body: readonly string[]): Pick<Hunk, "old" | "new" | "atEnd"> {
  const sides = { old: "", new: "", atEnd: false };
  body.forEach((line, at) => {
    if (isNoNewlineNote(line)) return;
    const isLast = isNoNewlineNote(body[at + 1] ?? "");
    const text = (/^[ +-]/.test(line) ? line.slice(1) : line) + (isLast ? "" : "\n");
    if (!line.startsWith("+")) sides.old += text;
    if (!line.startsWith("-")) sides.new += text;
    sides.atEnd ||= isLast;
  });
  for (const mark of "+-") {
    const side = body.filter(
      (line, at) => !line.startsWith(mark) && !(isNoNewlineNote(line) && body[at - 1]?.startsWith(mark)),
    );
    if (side.slice(0, -1).some(isNoNewlineNote)) {
      throw invalidPatch("A hunk goes on after its note of no newline at the end of the file.", "Remove that note.");
    }
  }
  return sides;
}

/** `\ No newline at end of file`, in any language. */
export const isNoNewlineNote = (line: string) => line.startsWith("\\ ");

/** A whole patch may be indented, as in a script or a list. */
export function unindented(lines: string[]): string[] {
  const indent = /^[ \t]*/.exec(lines.find((line) => line.trim()) ?? "")?.[0] ?? "";
  const isIndented = indent !== "" && lines.every((line) => line.trim() === "" || line.startsWith(indent));
  return isIndented ? lines.map((line) => line.slice(indent.length)) : lines;
}

/** Empty lines at the end of a body only separate it from what follows. */
export function withoutEmptyEnd(body: readonly string[]): string[] {
  return body.slice(0, body.findLastIndex((line) => line !== "") + 1);
}
