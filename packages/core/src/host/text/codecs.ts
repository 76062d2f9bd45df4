import { isUtf8 } from "node:buffer";
import { StringDecoder } from "node:string_decoder";
import type Iconv from "iconv-lite";
import type { Encoding } from "./detect.js";
import { utf8SequenceLength } from "./utf8.js";

export interface Codec extends Converter {
  decode(bytes: Buffer): string;
}

interface Converter {
  /** Takes bytes in pieces, which may end inside a character. */
  decoder(): { write(bytes: Buffer): string; end(): string | undefined };
  /** A character that the encoding lacks is silently replaced: decode the result to detect that. */
  encode(text: string): Buffer;
  /**
   * How many of `bytes` were decoded into `text`, with which they start. Encoding the text again would not tell: stray
   * bytes, and characters that have two codes, do not come back as they were.
   */
  measure(text: string, bytes: Buffer): number;
}

const utf8: Converter = {
  decoder: () => new StringDecoder("utf8"),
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

const utf16le: Converter = {
  decoder: () => new StringDecoder("utf16le"),
  encode: (text) => Buffer.from(text, "utf16le"),
  measure: (text) => text.length * 2,
};

/** Bytes 80 to 9F, where Windows-1252 differs from Latin-1. Its five gaps keep their Latin-1 meaning, so none is lost. */
const WINDOWS_ROW = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

const windows1252: Converter = {
  decoder: () => ({
    write: (bytes) =>
      bytes.toString("latin1").replace(/[\x80-\x9f]/g, (c) => WINDOWS_ROW.charAt(c.charCodeAt(0) - 0x80)),
    end: () => "",
  }),
  encode: (text) =>
    Buffer.from(
      text.replace(/[\u0100-\uffff]/g, (c) => String.fromCharCode(0x80 + WINDOWS_ROW.indexOf(c))),
      "latin1",
    ),
  measure: (text) => text.length,
};

const BUILT_IN = new Map([
  ["utf-8", utf8],
  ["utf-16le", utf16le],
  ["windows-1252", windows1252],
]);

/** The most bytes that one character takes. */
const LONGEST = 4;

function iconvConverter(iconv: typeof Iconv, encoding: Encoding): Converter {
  const encode = (text: string) => iconv.encode(text, encoding);
  return {
    decoder: () => iconv.getDecoder(encoding, { stripBOM: false }),
    encode,
    measure(text, bytes) {
      const again = encode(text);
      if (again.equals(bytes.subarray(0, again.length))) return again.length;
      const upTo = (end: number) => iconv.decode(bytes.subarray(0, end), encoding, { stripBOM: false });
      let [low, high] = [0, Math.min(bytes.length, LONGEST * text.length)];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (upTo(middle).length < text.length) low = middle + 1;
        else high = middle;
      }
      // Part of a character decodes to U+FFFD, so the search can stop short of the last one's end.
      return Array.from({ length: LONGEST }, (_, more) => low + more).find((end) => upTo(end) === text) ?? low;
    },
  };
}

/** Whole files and streams go through the same decoder, so a file reads the same at any size. */
function codecOf(converter: Converter): Codec {
  const decode = (bytes: Buffer) => {
    const decoder = converter.decoder();
    return decoder.write(bytes) + (decoder.end() ?? "");
  };
  return { ...converter, decode };
}

export const codecWith = (iconv: typeof Iconv, encoding: Encoding): Codec =>
  codecOf(BUILT_IN.get(encoding) ?? iconvConverter(iconv, encoding));

export async function codecFor(encoding: Encoding): Promise<Codec> {
  const builtIn = BUILT_IN.get(encoding);
  return builtIn ? codecOf(builtIn) : codecWith((await import("iconv-lite")).default, encoding);
}
