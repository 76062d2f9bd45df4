// To git a file's name is bytes, which need not be UTF-8. Decoded the usual way, such a name would match no file when
// it is handed back. So each stray byte is kept as a lone surrogate, which real text never holds.
import { isUtf8 } from "node:buffer";

const FIRST_STAND_IN = 0xdc00;
const STAND_IN = /([\udc80-\udcff])/u;

export function decodeNames(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(/[\x80-\xff]+/g, (run) => {
    const part = Buffer.from(run, "latin1");
    return isUtf8(part) ? part.toString() : Array.from(part, standInFor).join("");
  });
}

/** The bytes that `decodeNames` was given. */
export function encodeNames(text: string): Buffer {
  // The split leaves the stand-ins at the odd places.
  const parts = text.split(STAND_IN);
  return Buffer.concat(parts.map((part, index) => (index % 2 ? Buffer.of(byteOf(part)) : Buffer.from(part))));
}

/** For a result, where a stray byte is U+FFFD. */
export const printable = (name: string): string => (STAND_IN.test(name) ? encodeNames(name).toString() : name);

const standInFor = (byte: number) => String.fromCharCode(FIRST_STAND_IN + byte);
const byteOf = (standIn: string) => standIn.charCodeAt(0) - FIRST_STAND_IN;
