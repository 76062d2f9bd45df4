import type { TextFile } from "../host/text/decode.js";
import { splitLines, usualLineEnding, withLineEnding } from "../host/text/line-ending.js";
import { spliceBytes } from "../host/text/splice.js";
import { asBuffer } from "../host/worker.js";
import { diffLines } from "./diff/line-diff.js";

/** The file's bytes with `content` as its text, in its own encoding and line endings. Unchanged lines keep their bytes. */
export function rewriteLines({ file, content }: { file: TextFile; content: string }): Promise<Uint8Array> {
  const ending = usualLineEnding(file.text);
  const starts = [0];
  for (const line of splitLines(file.text)) starts.push((starts.at(-1) ?? 0) + line.length);
  const newLines = splitLines(withLineEnding(content, "\n"));
  const splices = diffLines(splitLines(withLineEnding(file.text, "\n")), newLines).map((edit) => ({
    start: starts[edit.oldStart] ?? 0,
    end: starts[edit.oldEnd] ?? 0,
    text: newLines.slice(edit.newStart, edit.newEnd).join("").replaceAll("\n", ending),
  }));
  return spliceBytes({ ...file, bytes: asBuffer(file.bytes) }, splices);
}
