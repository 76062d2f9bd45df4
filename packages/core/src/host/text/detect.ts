import { isUtf8 } from "node:buffer";
import { utf8SequenceLength } from "./utf8.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" | "shift_jis";

export interface TextFormat {
  encoding: Encoding;
  /** The length of the byte order mark; 0 if there is none. */
  bomBytes: number;
}

export const SNIFFED_BYTES = 8192;

/** The format of a file, or undefined if it is binary or UTF-32. For a sample, pass whole lines. */
export function detectFormat(bytes: Buffer): TextFormat | undefined {
  if (isUtf32(bytes)) return undefined;
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { encoding: "utf-16le", bomBytes: 2 };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return { encoding: "utf-16be", bomBytes: 2 };
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return { encoding: "utf-8", bomBytes: 3 };
  const encoding = encodingWithoutBom(bytes);
  return encoding && { encoding, bomBytes: 0 };
}

function encodingWithoutBom(bytes: Buffer): Encoding | undefined {
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  if (sample.includes(0)) return (["utf-16le", "utf-16be"] as const).find((order) => looksLikeUtf16(sample, order));
  if (isUtf8(bytes)) return "utf-8";
  if (sample.filter(isControl).length > sample.length / 16) return undefined;
  if (isMostlyUtf8(bytes)) return "utf-8";
  return looksLikeShiftJis(bytes) ? "shift_jis" : "windows-1252";
}

/** Tabs, line and page breaks, and the escapes of colour codes belong in text. */
const isControl = (code: number) => code < 9 || (code > 13 && code < 32 && code !== 27);

export function isUtf32(bytes: Buffer): boolean {
  // The top byte of each of its characters is 0.
  if (bytes.length < 4 || bytes.length % 4 !== 0 || (bytes[0] !== 0 && bytes[3] !== 0)) return false;
  return [bytes.readUInt32LE, bytes.readUInt32BE].some((read) => {
    const codes = Array.from({ length: Math.min(64, bytes.length / 4) }, (_, index) => read.call(bytes, index * 4));
    return codes[0] === 0xfeff || (codes.length > 3 && codes.every((code) => code <= 0x10ffff && !isControl(code)));
  });
}

function looksLikeUtf16(sample: Buffer, order: "utf-16le" | "utf-16be"): boolean {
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

/** Other encodings seldom form a valid sequence by chance, so a file with many is UTF-8 with some stray bytes. */
function isMostlyUtf8(bytes: Buffer): boolean {
  let balance = 0;
  for (let at = 0; at < bytes.length; ) {
    const length = utf8SequenceLength(bytes, at);
    if (length < 0) balance--;
    else if (length > 1) balance++;
    at += Math.abs(length);
  }
  return balance >= 0;
}

export const isShiftJisLead = (byte: number) => (byte >= 0x81 && byte <= 0x9f) || (byte >= 0xe0 && byte <= 0xfc);

/** "cafés" and "don’t" in Windows-1252 are valid Shift-JIS too. Japanese differs by its kana and its runs of pairs. */
function looksLikeShiftJis(bytes: Buffer): boolean {
  let pairs = 0;
  let japanese = 0;
  let lastEnd = -1;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte < 0x80 || (byte >= 0xa1 && byte <= 0xdf)) continue;
    const trail = bytes[at + 1] ?? 0;
    if (!isShiftJisLead(byte) || trail < 0x40 || trail === 0x7f || trail > 0xfc) return false;
    pairs++;
    if (byte <= 0x83 || (byte <= 0x9f && at === lastEnd)) japanese++;
    lastEnd = ++at + 1;
  }
  return japanese > pairs / 4;
}

/** Accents stand alone in Western text. Words made wholly of high bytes mean another script. */
export function looksLikeAnotherScript(bytes: Buffer): boolean {
  let high = 0;
  let inRuns = 0;
  for (let at = 0; at < bytes.length && high < SNIFFED_BYTES; at++) {
    if ((bytes[at] ?? 0) < 0x80) continue;
    high++;
    if ((bytes[at + 1] ?? 0) >= 0x80) inRuns++;
  }
  return high >= 8 && inRuns > high / 2;
}
