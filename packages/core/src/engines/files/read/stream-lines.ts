import { open } from "node:fs/promises";
import type { Progress } from "../../../contract/result.js";
import { startDigest } from "../../../host/digest.js";
import { codecFor } from "../../../host/text/codecs.js";
import type { TextFormat } from "../../../host/text/decode.js";
import { type LinePage, LinePager, type LineRequest } from "./line-pager.js";

/** Small enough that the decoded pieces are short-lived garbage, which keeps memory flat. */
const CHUNK_BYTES = 64 * 1024;

export interface StreamContext {
  signal: AbortSignal;
  progress(progress: Progress): void;
}

/** A page of a file of any size. All of it is read, for its hash and its number of lines. */
export async function streamLines(
  absolute: string,
  format: TextFormat,
  request: LineRequest,
  { signal, progress }: StreamContext,
): Promise<LinePage & { hash: string }> {
  const decoder = (await codecFor(format.encoding)).decoder();
  const pager = new LinePager(request);
  const hash = startDigest();
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const file = await open(absolute);
  try {
    // The size as it is now, or a log that keeps growing would never be done.
    const { size } = await file.stat();
    for (let position = 0; position < size; ) {
      signal.throwIfAborted();
      const { bytesRead } = await file.read(buffer, 0, Math.min(CHUNK_BYTES, size - position), position);
      if (bytesRead === 0) break;
      hash.update(buffer.subarray(0, bytesRead));
      pager.push(decoder.write(buffer.subarray(position === 0 ? format.bomBytes : 0, bytesRead)));
      position += bytesRead;
      progress({ current: position, total: size, message: "bytes read" });
    }
  } finally {
    await file.close();
  }
  return { ...pager.push(decoder.end() ?? "").finish(), hash: hash.finish() };
}
