// To git a file's name is bytes, which need not be UTF-8. Decoded the usual way, such a name would match no file when
// it is handed back. So each stray byte is kept as a lone surrogate, which real text never holds.
import { isUtf8 } from "node:buffer";

const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

export function decodeNames(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(/[\x80-\xff]+/g, (run) => {
    const part = Buffer.from(run, "latin1");
    return isUtf8(part) ? part.toString() : Array.from(part, escapeByte).join("");
  });
}

/** The bytes that `decodeNames` was given. */
export function encodeNames(text: string): Buffer {
  // The split leaves the escaped bytes at the odd indices.
  const parts = text.split(ESCAPED_BYTE);
  return Buffer.concat(parts.map((part, index) => (index % 2 ? Buffer.of(byteOf(part)) : Buffer.from(part))));
}

/** For a result, where a stray byte is U+FFFD. */
export const printable = (name: string): string => (ESCAPED_BYTE.test(name) ? encodeNames(name).toString() : name);

const escapeByte = (byte: number) => String.fromCharCode(ESCAPE_BASE + byte);
const byteOf = (escaped: string) => escaped.charCodeAt(0) - ESCAPE_BASE;
