// The part of decoding that needs iconv-lite and chardet. Plain Unicode files never load it.
import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { ToolError } from "../../contract/errors.js";
import { shorten } from "../../contract/wording.js";
import { codecWith } from "./codecs.js";
import { declaredEncoding } from "./declared.js";
import { detectFormat, type Encoding, SNIFFED_BYTES, type TextFormat } from "./detect.js";
import { guessFormat } from "./guess.js";

/** What is known of a file besides its bytes. */
export interface TextOrigin {
  /** Absolute. With it, .gitattributes and .editorconfig are obeyed. */
  path?: string;
  /** Named by the caller for this file. Only a BOM beats it. */
  encoding?: string;
  /** Named by the caller for many files. It is used for those that can be in it and are not UTF-8. */
  fallback?: string;
}

/** iconv-lite's names for ways to spell bytes, which are no encodings of a text file. */
const NOT_TEXT = /^(base64|hex|binary|_?internal)$/;

const LETTERS_BEYOND_CHANCE = 4;
const OWN_DECLARATION = /^(?:.*\r?\n)?[ \t]*(?:#|<\?xml).*?coding[:=][ \t]*["']?([\w.-]+)/;

/** Undefined for a name that iconv-lite does not know. `bom`: a new file in it starts with one. */
export function parseEncoding(name: string): { encoding: Encoding; bom: boolean } | undefined {
  const bare = name.toLowerCase().replace(/[^a-z\d]/g, "");
  const [, bits, order, mark] = /^utf(8|16|32)([lb]e)?((?:with)?bom|sig)?$/.exec(bare.replace(/^ucs2/, "utf16")) ?? [];
  if (bits === "8") return { encoding: "utf-8", bom: mark !== undefined };
  if (bits) return { encoding: `utf-${bits}${order ?? "le"}`, bom: mark !== undefined || !order };
  if (NOT_TEXT.test(bare) || !iconv.encodingExists(bare)) return undefined;
  return { encoding: /^(cp|win|windows)?1252$/.test(bare) ? "windows-1252" : name.trim().toLowerCase(), bom: false };
}

export function requireEncoding(name: string): { encoding: Encoding; bom: boolean } {
  const parsed = parseEncoding(name);
  if (parsed) return parsed;
  throw new ToolError(
    "invalid_arguments",
    `encoding ${JSON.stringify(shorten(name, 40))} is not a known text encoding.`,
    "Use a name such as utf-8, utf-16le, gbk, big5, shift_jis, euc-kr, windows-1251 or cp437, or leave it out.",
  );
}

/** A BOM beats a name, a name beats a declaration, and that beats a guess. Undefined for binary. */
export function chooseFormat(bytes: Buffer, { path, encoding, fallback }: TextOrigin): TextFormat | undefined {
  const named = encoding ? requireEncoding(encoding).encoding : undefined;
  const seen = detectFormat(bytes);
  if (seen?.bomBytes) return seen;
  const isPlainUtf8 = seen?.encoding === "utf-8" && isUtf8(bytes);
  if (named) {
    // Letters written in it would leave the file in two encodings.
    const isDoubtful = isPlainUtf8 && !named.startsWith("utf") && isSurelyUtf8(bytes, named);
    return { encoding: named, bomBytes: 0, ...(isDoubtful && { guess: { isDoubtful, others: ["utf-8"] } }) };
  }
  const stated = [isPlainUtf8 ? undefined : fallback, path && declaredEncoding(path)]
    .map((name) => name && parseEncoding(name)?.encoding)
    .find((each) => each && canBeIn(each, bytes, seen));
  if (stated) return { encoding: stated, bomBytes: 0 };
  return seen?.encoding === "windows-1252" ? (selfDeclared(bytes) ?? guessFormat(bytes)) : seen;
}

/** By a comment such as Python's `# coding: gbk`, or by XML's first line. */
function selfDeclared(bytes: Buffer): TextFormat | undefined {
  const name = OWN_DECLARATION.exec(bytes.toString("latin1", 0, 300))?.[1];
  // Files that say Latin-1 mostly hold its superset.
  const encoding = name && parseEncoding(name.replace(/^(latin-?1|iso-8859-1)$/i, "cp1252"))?.encoding;
  if (!encoding || encoding.startsWith("utf")) return undefined;
  return codecWith(iconv, encoding).decode(bytes).includes("\ufffd") ? undefined : { encoding, bomBytes: 0 };
}

/** A rule for `*` also covers a project's images, and its files that were never converted. */
function canBeIn(encoding: Encoding, bytes: Buffer, seen: TextFormat | undefined): boolean {
  const decoded = (some: Buffer) => codecWith(iconv, encoding).decode(some);
  if (isWide(encoding)) {
    // Without a NUL it has no ASCII, so no line break either.
    if (seen && (!seen.guess || bytes.includes("\n") || bytes.length % 2 !== 0)) return false;
    return !/[\0\ufffd]|\p{Surrogate}./su.test(decoded(bytes.subarray(0, SNIFFED_BYTES)));
  }
  if (!seen || isWide(seen.encoding)) return false;
  if (seen.guess) return encoding !== "utf-8";
  return encoding === "utf-8" || !(isSurelyUtf8(bytes, encoding) || decoded(bytes).includes("\ufffd"));
}

/** Valid UTF-8 is no accident, except in a word or so of an `other` encoding whose letters also take several bytes. */
function isSurelyUtf8(valid: Buffer, other: Encoding): boolean {
  const isSingleByte = iconv.decode(valid, other).length === valid.length;
  return valid.filter((byte) => byte >= 0xc2).length >= (isSingleByte ? 1 : LETTERS_BEYOND_CHANCE);
}

const isWide = (encoding: Encoding) => /^utf-(16|32)/.test(encoding);

/** The text that `decodeText` gives, for a caller that cannot wait. */
export function decodeAtOnce(bytes: Buffer, origin: TextOrigin): string | undefined {
  const format = chooseFormat(bytes, origin);
  return format && codecWith(iconv, format.encoding).decode(bytes.subarray(format.bomBytes));
}
