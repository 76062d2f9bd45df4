import { isUtf8 } from "node:buffer";
import { utf8SequenceLength } from "./utf8.js";

/** A name that iconv-lite knows, in lower case. UTF-16 and UTF-32 have their byte order in it. */
export type Encoding = string;

export interface TextFormat {
  encoding: Encoding;
  /** The length of the byte order mark; 0 if there is none. */
  bomBytes: number;
  /** Set when nothing says what the encoding is. On a doubt, only ASCII is written. */
  guess?: { isDoubtful: boolean; others: Encoding[] };
}

export const SNIFFED_BYTES = 8192;
/** Source code may have a NUL in a string or two. Archives and images have many. */
const MAX_STRAY_NULS = 8;

/** UTF-32LE comes first, as its mark starts with that of UTF-16LE. */
const BOMS = Object.entries({
  "utf-32le": "fffe0000",
  "utf-32be": "0000feff",
  "utf-16le": "fffe",
  "utf-16be": "feff",
  "utf-8": "efbbbf",
});

/**
 * What the bytes show with no library: a Unicode encoding, or undefined for binary. Any other text is called
 * windows-1252, which loses no byte; `formatOf` knows better. For a sample, pass whole lines.
 */
export function detectFormat(bytes: Buffer): TextFormat | undefined {
  const start = bytes.toString("hex", 0, 4);
  const [marked, bom = ""] = BOMS.find(([, mark]) => start.startsWith(mark)) ?? [];
  if (marked) return { encoding: marked, bomBytes: bom.length / 2 };
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  if (sample.includes(0)) {
    const wide = ["utf-16le", "utf-16be"].find((order) => looksLikeUtf16(sample, order));
    if (wide) return { encoding: wide, bomBytes: 0 };
    const isText = !hasManyControls(sample) && sample.filter((byte) => !byte).length <= MAX_STRAY_NULS && isUtf8(bytes);
    return isText ? { encoding: "utf-8", bomBytes: 0 } : undefined;
  }
  if (isUtf8(bytes)) return { encoding: "utf-8", bomBytes: 0 };
  if (hasManyControls(sample)) return undefined;
  // Other encodings seldom form a valid sequence by chance, so a file with many is UTF-8 with some stray bytes.
  const { valid, invalid } = countUtf8Sequences(bytes);
  const guess = valid < 2 * invalid ? { isDoubtful: true, others: [] } : undefined;
  return { encoding: valid < invalid ? "windows-1252" : "utf-8", bomBytes: 0, guess };
}

/** Tabs, line and page breaks, and the escapes of colour codes belong in text. */
const isControl = (code: number) => code < 9 || (code > 13 && code < 32 && code !== 27);

const hasManyControls = (sample: Buffer) => sample.filter(isControl).length > sample.length / 16;

function looksLikeUtf16(sample: Buffer, order: Encoding): boolean {
  if (sample.length % 2 !== 0 || sample.length < 4) return false;
  const units = sample.length / 2;
  let ascii = 0;
  let lines = 0;
  for (let at = 0; at < sample.length; at += 2) {
    const unit = order === "utf-16le" ? sample.readUInt16LE(at) : sample.readUInt16BE(at);
    if (isControl(unit) || unit >= 0xfffe) return false;
    if (unit < 0x80) ascii++;
    if (unit === 10) lines++;
  }
  // Text in another script has little ASCII but its line breaks.
  return ascii > units / 2 || (units >= 16 && lines >= Math.max(2, units / 200));
}

function countUtf8Sequences(bytes: Buffer): { valid: number; invalid: number } {
  const found = { valid: 0, invalid: 0 };
  for (let at = 0; at < bytes.length; ) {
    const length = utf8SequenceLength(bytes, at);
    if (length < 0) found.invalid++;
    else if (length > 1) found.valid++;
    at += Math.abs(length);
  }
  return found;
}
