import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { MAX_FILE_BYTES } from "../../contract/limits.js";
import { detectFormat, SNIFFED_BYTES } from "./detect.js";

/** A regular file's first 10 MB, in whole lines; only its start if that shows that it is binary. */
export function sampleFile(absolute: string, { evenBinary = false } = {}): Buffer {
  const descriptor = openSync(absolute, "r");
  try {
    const { size } = fstatSync(descriptor);
    const read = (most: number) => {
      const buffer = Buffer.allocUnsafe(Math.min(size, most));
      const bytes = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, 0));
      return size > bytes.length ? endingOnCharacter(bytes) : bytes;
    };
    // A little more, as the end is trimmed.
    const start = read(2 * SNIFFED_BYTES + 2);
    return size <= start.length || !(evenBinary || detectFormat(start)) ? start : read(MAX_FILE_BYTES);
  } finally {
    closeSync(descriptor);
  }
}

/** Half a character at the end would make UTF-8 look like some other encoding. */
function endingOnCharacter(bytes: Buffer): Buffer {
  const lineEnd = bytes.lastIndexOf("\n");
  const end = lineEnd > bytes.length / 2 ? lineEnd + 1 : bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  return bytes.subarray(0, Math.max(end, SNIFFED_BYTES));
}
