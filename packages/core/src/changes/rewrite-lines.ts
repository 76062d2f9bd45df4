import type { TextFile } from "../host/text/decode.js";
import { splitLines, usualLineEnding, withLineEnding } from "../host/text/line-ending.js";
import { spliceBytes } from "../host/text/splice.js";
import { asBuffer } from "../host/worker.js";
import { diffLines, diffLinesClosely, type LineEdit } from "./diff/line-diff.js";

/** The file's bytes with `content` as its text, in its own encoding and line endings. Unchanged lines keep their bytes. */
export function rewriteLines({ file, content }: { file: TextFile; content: string }): Promise<Uint8Array> {
  const ending = usualLineEnding(file.text);
  const stored = splitLines(file.text);
  const starts = [0];
  for (const line of stored) starts.push((starts.at(-1) ?? 0) + line.length);
  const oldLines = splitLines(withLineEnding(file.text, "\n"));
  const newLines = splitLines(withLineEnding(content, "\n"));
  // Unless endings are mixed or bytes invalid, a line that is written anew comes out the same, and any diff will do.
  const isIrregular = withLineEnding(file.text, ending) !== file.text || file.text.includes("\ufffd");
  const edits = (isIrregular ? diffLinesClosely : diffLines)(oldLines, newLines);
  const replaced = isIrregular ? replacedLines(edits, oldLines, stored) : undefined;
  const splices = edits.map((edit) => ({
    start: starts[edit.oldStart] ?? 0,
    end: starts[edit.oldEnd] ?? 0,
    text: newLines
      .slice(edit.newStart, edit.newEnd)
      .map((line) => replaced?.get(line)?.pop() ?? line.replace("\n", ending))
      .join(""),
  }));
  return spliceBytes({ ...file, bytes: asBuffer(file.bytes) }, splices);
}

/** The lines that the edits take out, as stored and last first, by their text. One that comes back keeps its ending. */
function replacedLines(edits: LineEdit[], lines: string[], stored: string[]): Map<string, string[]> {
  const byText = new Map<string, string[]>();
  for (const { oldStart, oldEnd } of edits.toReversed()) {
    for (let at = oldEnd - 1; at >= oldStart; at--) {
      const like = byText.get(lines[at] ?? "") ?? [];
      like.push(stored[at] ?? "");
      byText.set(lines[at] ?? "", like);
    }
  }
  return byText;
}
