// Git puts a name that holds a quote, a backslash or a control character in C's notation.
const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** The name that stands between the quotes. It is bytes, which need not be UTF-8. */
export function unescapeName(quoted: Buffer): Buffer {
  const character = (_: string, code: string) =>
    code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code);
  return Buffer.from(quoted.toString("latin1").replace(/\\([0-7]{3}|.)/g, character), "latin1");
}
