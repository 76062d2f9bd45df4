import { MAX_FILE_BYTES } from "../contract/limits.js";
import { decodeText } from "../host/text/decode.js";
import { usualLineEnding } from "../host/text/line-ending.js";
import { convertedBytes, encodeNewFile } from "../host/text/new-file.js";
import { tooLargeError } from "../host/text/read-file.js";
import { asBuffer } from "../host/worker.js";
import type { Draft } from "./draft.js";
import { isLargeDiff, runTextJob } from "./text-jobs.js";

/** Gives a file new content, in the encoding and line endings that it has. Lines that stay keep their bytes. */
export async function overwrite(draft: Draft, path: string, content: string, signal?: AbortSignal): Promise<void> {
  const size = Buffer.byteLength(content);
  if (size > MAX_FILE_BYTES) throw tooLargeError("content", size, MAX_FILE_BYTES);
  const old = draft.bytesToReplace(path);
  const origin = draft.originOf(path);
  const current =
    old?.length &&
    old.length <= MAX_FILE_BYTES &&
    (await decodeText(old, { path: origin.path, fallback: origin.encoding }));
  if (!current) return draft.write(path, await encodeNewFile(content, origin));
  const converted = await convertedBytes(current, content, origin);
  if (converted) return draft.write(path, converted);

  const file = await draft.text(path);
  const { text, bomBytes } = file;
  const wanted = bomBytes > 0 ? content.replace(/^\ufeff/, "") : content;
  const ending = usualLineEnding(text);
  // A file of one line has no line ending to keep.
  if (!text.includes(ending)) return draft.splice(path, [{ start: 0, end: text.length, text: wanted }]);
  if (ending === "\n" && wanted.includes("\r\n") && !text.includes("\r\n")) {
    draft.warnings.push(
      "The content has CRLF line endings, but the file keeps its LF. To convert it, use search_and_replace.",
    );
  }
  const options = { large: isLargeDiff(text, wanted), signal };
  draft.write(path, asBuffer(await runTextJob("rewriteLines", { file, content: wanted }, options)));
}
