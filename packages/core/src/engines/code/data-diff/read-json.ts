// Our own reader: JSON.parse and the JSON5 libraries round big numbers, and none of them bounds the nesting.
import { shorten } from "../../../contract/wording.js";
import type { Format } from "./types.js";
import { exactNumber, fromNumber, MAX_DEPTH, type Table, tooDeep, Unreadable, type Value, type Warn } from "./value.js";

/** Each allows all that the one before it does. */
export const JSON_DIALECTS: readonly Format[] = ["json", "jsonc", "json5"];

const SPACE = /\s+/y;
const COMMENT = /\/\/[^\n\r]*|\/\*[\s\S]*?\*\//y;
const WORD = /[\p{ID_Continue}$.+-]+/uy;
const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i;
const LOOSE_NUMBER = /^[-+]?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const PLAIN_TEXT = { '"': /[^"\\\p{Cc}]+/uy, "'": /[^'\\\p{Cc}]+/uy };
const ESCAPE = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|\r\n|[^ux1-9])/y;
const ESCAPED: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", 0: "\0" };
const KEYWORDS = new Map<string, Value>([
  ["true", true],
  ["false", false],
  ["null", null],
]);

export class JsonReader {
  /** The strictest dialect that allows what has been read. */
  dialect: Format = "json";
  #at = 0;

  constructor(
    private readonly text: string,
    private readonly loosest: Format,
    private readonly warn: Warn,
  ) {}

  read(): Value {
    const value = this.#value(1);
    if (this.#peek() !== undefined) throw this.#expected("the end");
    return value;
  }

  #value(depth: number): Value {
    const next = this.#peek();
    if (next === '"' || next === "'") return this.#string(next);
    if (next !== "{" && next !== "[") return this.#word();
    if (depth > MAX_DEPTH) throw tooDeep(this.#at);
    this.#at++;
    return next === "{" ? this.#table(depth) : this.#list(depth);
  }

  #list(depth: number): Value[] {
    const list: Value[] = [];
    while (this.#hasMore("]", list.length)) list.push(this.#value(depth + 1));
    return list;
  }

  #table(depth: number): Table {
    const table: Table = new Map();
    while (this.#hasMore("}", table.size)) {
      const key = this.#key();
      if (table.has(key)) this.warn(`the key ${shorten(key, 80)} is repeated, and its last value counts`, this.#at);
      if (!this.#skip(":")) throw this.#expected("a colon");
      table.set(key, this.#value(depth + 1));
    }
    return table;
  }

  #hasMore(closer: string, itemsRead: number): boolean {
    if (this.#skip(closer)) return false;
    if (itemsRead === 0) return true;
    if (!this.#skip(",")) throw this.#expected(`a comma or ${closer}`);
    const comma = this.#at - 1;
    if (!this.#skip(closer)) return true;
    this.#needs("jsonc", "A trailing comma", comma);
    return false;
  }

  #key(): string {
    const next = this.#peek();
    if (next === '"' || next === "'") return this.#string(next);
    const start = this.#at;
    const word = this.#take(WORD);
    if (!IDENTIFIER.test(word)) throw this.#expected("a key", start);
    this.#needs("json5", "A key without quotes", start);
    return word;
  }

  #word(): Value {
    const start = this.#at;
    const word = this.#take(WORD);
    if (NUMBER.test(word)) return exactNumber(word);
    const keyword = KEYWORDS.get(word);
    if (keyword !== undefined) return keyword;
    const number = json5Number(word);
    if (number === undefined) throw this.#expected("a value", start);
    this.#needs("json5", `The number ${shorten(word, 40)}`, start);
    return number;
  }

  #string(quote: '"' | "'"): string {
    const start = this.#at++;
    if (quote === "'") this.#needs("json5", "A single quote", start);
    let string = "";
    for (;;) {
      string += this.#take(PLAIN_TEXT[quote]);
      const next = this.text[this.#at];
      if (next === undefined || next === "\n" || next === "\r") throw new Unreadable("A string is not closed", start);
      if (next === "\\") {
        string += this.#escape();
        continue;
      }
      if (next < " ") this.#needs("json5", "A tab or control character in a string", this.#at);
      this.#at++;
      if (next === quote) return string;
      string += next;
    }
  }

  #escape(): string {
    const start = this.#at;
    const [, letter, ...digits] = this.#take(ESCAPE);
    if (!letter) throw new Unreadable("A backslash starts no valid escape", start);
    if (!'"\\/bfnrtu'.includes(letter)) this.#needs("json5", "This escape", start);
    if (letter === "u" || letter === "x") return String.fromCharCode(Number.parseInt(digits.join(""), 16));
    return /[\n\r\u2028\u2029]/.test(letter) ? "" : (ESCAPED[letter] ?? letter);
  }

  /** The next character that is neither space nor comment. */
  #peek(): string | undefined {
    for (;;) {
      const start = this.#at;
      const next = this.text[start];
      if (next === "/" && this.#take(COMMENT)) this.#needs("jsonc", "A comment", start);
      else if (next === undefined || (next > " " && next <= "~") || !this.#take(SPACE)) return next;
    }
  }

  #skip(character: string): boolean {
    if (this.#peek() !== character) return false;
    this.#at++;
    return true;
  }

  #take(pattern: RegExp): string {
    const start = this.#at;
    pattern.lastIndex = start;
    if (pattern.test(this.text)) this.#at = pattern.lastIndex;
    return this.text.slice(start, this.#at);
  }

  #needs(dialect: Format, what: string, offset: number): void {
    const rank = JSON_DIALECTS.indexOf(dialect);
    if (rank > JSON_DIALECTS.indexOf(this.loosest)) throw new Unreadable(`${what} needs format ${dialect}`, offset);
    if (rank > JSON_DIALECTS.indexOf(this.dialect)) this.dialect = dialect;
  }

  #expected(what: string, offset = this.#at): Unreadable {
    const [found = "the end"] = this.text.slice(offset, offset + 2);
    return new Unreadable(`Expected ${what}, but found ${found}`, offset);
  }
}

function json5Number(word: string): Value | undefined {
  if (LOOSE_NUMBER.test(word)) return exactNumber(word);
  if (/^[-+]?(Infinity|NaN)$/.test(word)) return fromNumber(Number(word));
  const [, sign, hex] = /^([-+]?)(0x[\da-f]+)$/i.exec(word) ?? [];
  return hex ? fromNumber(sign === "-" ? -BigInt(hex) : BigInt(hex)) : undefined;
}
