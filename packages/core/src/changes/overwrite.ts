import { MAX_FILE_BYTES } from "../contract/limits.js";
import { detectFormat } from "../host/text/decode.js";
import { splitLines, usualLineEnding, withLineEnding } from "../host/text/line-ending.js";
import { tooLargeError } from "../host/text/read-file.js";
import { encodeUtf8 } from "../host/text/splice.js";
import { diffLines } from "./diff/line-diff.js";
import type { Draft } from "./draft.js";

/** Gives a file new content, in the encoding and line endings that it has. Lines that stay keep their bytes. */
export async function overwrite(draft: Draft, path: string, content: string): Promise<void> {
  const size = Buffer.byteLength(content);
  if (size > MAX_FILE_BYTES) throw tooLargeError("content", size, MAX_FILE_BYTES);
  const old = draft.bytesToReplace(path);
  if (!old || old.length > MAX_FILE_BYTES || !detectFormat(old)) return draft.write(path, encodeUtf8(content));

  const { text, bomBytes } = await draft.text(path);
  const wanted = bomBytes > 0 ? content.replace(/^\ufeff/, "") : content;
  const ending = usualLineEnding(text);
  // A file of one line has no line ending to keep.
  if (!text.includes(ending)) return draft.splice(path, [{ start: 0, end: text.length, text: wanted }]);
  if (ending === "\n" && wanted.includes("\r\n") && !text.includes("\r\n")) {
    draft.warnings.push(
      "The content has CRLF line endings, but the file keeps its LF. To convert it, use search_and_replace.",
    );
  }

  const starts = [0];
  for (const line of splitLines(text)) starts.push((starts.at(-1) ?? 0) + line.length);
  const newLines = splitLines(withLineEnding(wanted, "\n"));
  const splices = diffLines(splitLines(withLineEnding(text, "\n")), newLines).map((edit) => ({
    start: starts[edit.oldStart] ?? 0,
    end: starts[edit.oldEnd] ?? 0,
    text: newLines.slice(edit.newStart, edit.newEnd).join("").replaceAll("\n", ending),
  }));
  return draft.splice(path, splices);
}
