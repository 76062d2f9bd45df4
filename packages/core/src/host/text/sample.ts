import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { MAX_FILE_BYTES } from "../../contract/limits.js";
import { detectFormat, type TextFormat } from "./decode.js";

/** A regular file's first 10 MB, and the format that they show: none if it is binary. */
export function sampleFile(absolute: string): { bytes: Buffer; format?: TextFormat } {
  const descriptor = openSync(absolute, "r");
  try {
    const { size } = fstatSync(descriptor);
    const buffer = Buffer.allocUnsafe(Math.min(size, MAX_FILE_BYTES));
    const bytes = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, 0));
    return { bytes, format: detectFormat(size > bytes.length ? endingOnCharacter(bytes) : bytes) };
  } finally {
    closeSync(descriptor);
  }
}

/** Half a character at the end would make UTF-8 look like some other encoding. */
function endingOnCharacter(bytes: Buffer): Buffer {
  if (bytes.includes(0)) return bytes;
  const lineEnd = bytes.lastIndexOf("\n");
  return bytes.subarray(
    0,
    lineEnd > bytes.length / 2 ? lineEnd + 1 : bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80),
  );
}
