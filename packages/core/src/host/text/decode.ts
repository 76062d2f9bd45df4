import { isUtf8 } from "node:buffer";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" | "shift_jis";

export interface TextFormat {
  encoding: Encoding;
  /** The length of the byte order mark; 0 if there is none. */
  bomBytes: number;
}

/** A file decoded once. `text` has no BOM and keeps its line endings. */
export interface TextFile extends TextFormat {
  bytes: Buffer;
  text: string;
}

const SNIFFED_BYTES = 8192;

/** The format of a file, or undefined if it is binary. For a sample, pass whole lines. */
export function detectFormat(bytes: Buffer): TextFormat | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { encoding: "utf-16le", bomBytes: 2 };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return { encoding: "utf-16be", bomBytes: 2 };
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return { encoding: "utf-8", bomBytes: 3 };
  if (bytes.subarray(0, SNIFFED_BYTES).includes(0)) return undefined;
  return { encoding: isUtf8(bytes) ? "utf-8" : "windows-1252", bomBytes: 0 };
}

/** Decodes bytes that hold no BOM and end on a whole character. */
export async function decodeAs(bytes: Buffer, encoding: Encoding): Promise<string> {
  if (encoding === "utf-8") return bytes.toString("utf8");
  const { default: iconv } = await import("iconv-lite");
  return iconv.decode(bytes, encoding, { stripBOM: false });
}

/** Undefined if the bytes are not text. */
export async function decodeText(bytes: Buffer): Promise<TextFile | undefined> {
  const format = detectFormat(bytes);
  return format && { ...format, bytes, text: await decodeAs(bytes.subarray(format.bomBytes), format.encoding) };
}
