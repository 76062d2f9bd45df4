// The only code that makes HTML from users' text. diff2html escapes each line, and is given no name of a file.
import type { DiffHunk } from "@devtools-kit/core/portable";
import { type DiffBlock, type DiffFile, type DiffLine, LineType } from "diff2html/lib-esm/types.js";
import { Diff2HtmlUI } from "diff2html/lib-esm/ui/js/diff2html-ui-base.js";
import { visible } from "../parts/text.js";
import { hljs, languageOf } from "./languages.js";

/** Comparing words, and some grammars, take quadratic time in a line's length. */
const LONGEST_COLOURED_LINE = 600;

export function drawDiff(target: HTMLElement, hunks: readonly DiffHunk[], path: string, sideBySide: boolean): void {
  const lines = hunks.flatMap((hunk) => hunk.lines).filter((line) => line[0] !== "\\");
  // A carriage return is shown only where lines differ in it.
  const carriageReturn = lines.every((line) => line.endsWith("\r") || isLastLine(line, hunks)) ? "" : "^M";
  const language = languageOf(path);
  const file: DiffFile = {
    oldName: "file",
    newName: "file",
    language,
    blocks: hunks.map((hunk) => blockOf(hunk, carriageReturn)),
    addedLines: 0,
    deletedLines: 0,
    isCombined: false,
    isGitDiff: true,
  };
  const viewer = new Diff2HtmlUI(
    target,
    [file],
    {
      outputFormat: sideBySide ? "side-by-side" : "line-by-line",
      wrapLines: true,
      matching: "lines",
      matchingMaxComparisons: 100,
      drawFileList: false,
      fileListToggle: false,
      fileContentToggle: false,
      stickyFileHeaders: false,
      synchronisedScroll: false,
      maxLineLengthHighlight: LONGEST_COLOURED_LINE,
      highlight: lines.every(({ length }) => length <= LONGEST_COLOURED_LINE),
      highlightLanguages: new Map([[language, language]]),
    },
    hljs,
  );
  viewer.draw();
  target.querySelector(".d2h-file-header")?.remove();
  target.querySelector(".d2h-file-wrapper")?.removeAttribute("id");
}

const isLastLine = (line: string, hunks: readonly DiffHunk[]) =>
  hunks.at(-1)?.lines.some((each, at, all) => each === line && all[at + 1]?.[0] === "\\");

/** Built here, as diff2html's parser would take a removed line that starts with "-- " for the start of another file. */
function blockOf({ old_start, new_start, lines: given }: DiffHunk, carriageReturn: string): DiffBlock {
  let [old, now] = [old_start, new_start];
  const lines: DiffLine[] = [];
  for (const line of given) {
    const shown = visible(line.replace(/\r$/, carriageReturn));
    // A byte order mark may be all that changed.
    const content = shown.replace(/^([+-])\ufeff/, "$1\\ufeff");
    const last = lines.at(-1);
    if (line[0] === "+") lines.push({ type: LineType.INSERT, content, oldNumber: undefined, newNumber: now++ });
    else if (line[0] === "-") lines.push({ type: LineType.DELETE, content, oldNumber: old++, newNumber: undefined });
    else if (line[0] !== "\\") lines.push({ type: LineType.CONTEXT, content, oldNumber: old++, newNumber: now++ });
    else if (last) last.noNewline = content;
  }
  const range = (start: number, end: number) => `${end === start ? start - 1 : start},${end - start}`;
  const header = `@@ -${range(old_start, old)} +${range(new_start, now)} @@`;
  return { header, oldStartLine: old_start, newStartLine: new_start, lines };
}
