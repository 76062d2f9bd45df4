import { ToolError } from "../../contract/errors.js";
import type { Encoding, TextFile } from "./decode.js";

/** Replaces `text.slice(start, end)`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** The file's bytes with the splices made. They come in order and do not overlap. No other byte is re-encoded. */
export async function spliceBytes(file: TextFile, splices: readonly Splice[]): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let kept = 0;
  let byte = file.bomBytes;
  let position = 0;
  for (const { start, end, text } of splices) {
    byte += (await encodeAs(file.text.slice(position, start), file.encoding)).length;
    pieces.push(file.bytes.subarray(kept, byte), await encodeAs(text, file.encoding));
    byte += (await encodeAs(file.text.slice(start, end), file.encoding)).length;
    kept = byte;
    position = end;
  }
  return Buffer.concat([...pieces, file.bytes.subarray(kept)]);
}

async function encodeAs(text: string, encoding: Encoding): Promise<Buffer> {
  if (encoding === "utf-8") return Buffer.from(text);
  const { default: iconv } = await import("iconv-lite");
  const bytes = iconv.encode(text, encoding);
  // iconv-lite writes "?" for what the encoding lacks.
  if (iconv.decode(bytes, encoding, { stripBOM: false }) === text) return bytes;
  throw new ToolError(
    "unsupported",
    `The file is ${encoding}, which cannot hold the new text.`,
    "Use an escape sequence.",
  );
}
