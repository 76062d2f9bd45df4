import { isUtf8 } from "node:buffer";
import { type Encoding, isShiftJisLead } from "./detect.js";
import { utf8SequenceLength } from "./utf8.js";

export interface Codec {
  decode(bytes: Buffer): string;
  /** What the encoding lacks comes out as something else: decode the bytes to find out. */
  encode(text: string): Buffer;
  /**
   * How many of `bytes` were decoded into `text`, with which they start. Encoding the text again would not tell: stray
   * bytes, and characters that have two codes, do not come back as they were.
   */
  measure(text: string, bytes: Buffer): number;
}

const utf8: Codec = {
  decode: (bytes) => bytes.toString("utf8"),
  encode: (text) => Buffer.from(text),
  measure(text, bytes) {
    const clean = Buffer.byteLength(text);
    if (!text.includes("\ufffd") || (clean <= bytes.length && isUtf8(bytes.subarray(0, clean)))) return clean;
    let at = 0;
    for (let units = 0; units < text.length; ) {
      const length = utf8SequenceLength(bytes, at);
      units += length === 4 ? 2 : 1;
      at += Math.abs(length);
    }
    return at;
  },
};

const utf16le: Codec = {
  decode: (bytes) => bytes.toString("utf16le"),
  encode: (text) => Buffer.from(text, "utf16le"),
  measure: (text) => text.length * 2,
};

const utf16be: Codec = {
  ...utf16le,
  decode: (bytes) => utf16le.decode(Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16()),
  encode: (text) => utf16le.encode(text).swap16(),
};

/** Bytes 80 to 9F, where Windows-1252 differs from Latin-1. Its five gaps keep their Latin-1 meaning, so none is lost. */
const WINDOWS_ROW = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

const windows1252: Codec = {
  decode: (bytes) =>
    bytes.toString("latin1").replace(/[\x80-\x9f]/g, (c) => WINDOWS_ROW.charAt(c.charCodeAt(0) - 0x80)),
  encode: (text) =>
    Buffer.from(
      text.replace(/[\u0100-\uffff]/g, (c) => String.fromCharCode(0x80 + WINDOWS_ROW.indexOf(c))),
      "latin1",
    ),
  measure: (text) => text.length,
};

async function shiftJis(): Promise<Codec> {
  const { default: iconv } = await import("iconv-lite");
  return {
    decode: (bytes) => iconv.decode(bytes, "shift_jis"),
    encode: (text) => iconv.encode(text, "shift_jis"),
    measure(text, bytes) {
      let at = 0;
      // The decoder skips one byte of a pair that it does not know.
      for (const character of text) at += character !== "\ufffd" && isShiftJisLead(bytes[at] ?? 0) ? 2 : 1;
      return at;
    },
  };
}

const BUILT_IN = { "utf-8": utf8, "utf-16le": utf16le, "utf-16be": utf16be, "windows-1252": windows1252 };

export async function codecFor(encoding: Encoding): Promise<Codec> {
  return encoding === "shift_jis" ? shiftJis() : BUILT_IN[encoding];
}
