// Our own reader: dotenv skips a line that it cannot read, which would hide a change.
import { shorten } from "../../../contract/wording.js";
import { ReadError, type Table, type Warn } from "./value.js";

const ASSIGNMENT = /^\s*(?:export\s+)?([^\s=#"']+)\s*=/;
const BLANK = /^\s*(#|$)/;
const ESCAPED: Record<string, string> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };

/** Every value is a string, and `$NAME` is not expanded. */
export function readEnv(text: string, warn: Warn): Table {
  const table: Table = new Map();
  for (let at = 0; at < text.length; ) {
    const line = restOfLine(text, at);
    if (BLANK.test(line)) {
      at += line.length + 1;
      continue;
    }
    const [assignment = "", name] = ASSIGNMENT.exec(line) ?? [];
    if (!name) throw new ReadError("Expected NAME=value", at);
    if (table.has(name)) warn(`${shorten(name, 80)} is repeated, and its last value counts`, at);
    const written = line.slice(assignment.length);
    const { value, end } = /^\s*["'`]/.test(written)
      ? quoted(text, at + line.length - written.trimStart().length)
      : { value: written.replace(/\s#.*/s, "").trim(), end: at + line.length };
    table.set(name, value);
    at = end + 1;
  }
  return table;
}

function quoted(text: string, start: number): { value: string; end: number } {
  const quote = text[start];
  let close = start + 1;
  while (close < text.length && text[close] !== quote) close += quote === '"' && text[close] === "\\" ? 2 : 1;
  if (close >= text.length) throw new ReadError("A quote is not closed", start);
  const rest = restOfLine(text, close + 1);
  if (!BLANK.test(rest)) throw new ReadError("Text follows the closing quote", close + 1);
  const inner = text.slice(start + 1, close);
  const value = quote === '"' ? inner.replace(/\\(.)/g, (whole, letter) => ESCAPED[letter] ?? whole) : inner;
  return { value, end: close + 1 + rest.length };
}

function restOfLine(text: string, start: number): string {
  const end = text.indexOf("\n", start);
  return text.slice(start, end < 0 ? undefined : end);
}
