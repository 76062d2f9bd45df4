import { type Node, parse, type ValueNode } from "@humanwhocodes/momoa";
import { shorten } from "../../../contract/wording.js";
import { exactNumber, fromNumber, MAX_DEPTH, ReadError, tooDeepError, type Value, type Warn } from "./value.js";

/** Each allows all that the one before it does. */
export const JSON_DIALECTS = ["json", "jsonc", "json5"] as const;
type Dialect = (typeof JSON_DIALECTS)[number];

/** Reads text in `loosest` or a stricter dialect, and tells the strictest that allows it. */
export function readJson(text: string, loosest: Dialect, warn: Warn): { value: Value; dialect: Dialect } {
  let failure: ReadError | undefined;
  for (const [rank, dialect] of JSON_DIALECTS.entries()) {
    const parsed = parseAs(dialect, text);
    const isAllowed = rank <= JSON_DIALECTS.indexOf(loosest);
    if (!(parsed instanceof ReadError)) {
      if (isAllowed) return { value: toValue(parsed, text, warn), dialect };
      throw new ReadError(`The syntax here needs format ${dialect}`, failure?.offset);
    }
    if (isAllowed) failure = parsed;
  }
  // The parser blames the last token of a text that is cut short. Such a text gets as far as a character added to it.
  const { offset = 0 } = parseAs(loosest, `${text}\n?`) as ReadError;
  throw offset >= text.length ? new ReadError("Unexpected end of input", text.length) : failure;
}

function parseAs(mode: Dialect, text: string): ValueNode | ReadError {
  try {
    return parse(text, { mode, allowTrailingCommas: mode !== "json" }).body;
  } catch (error) {
    // The parser recurses, so very deep nesting overflows the stack.
    if (error instanceof RangeError) throw tooDeepError();
    const { message, offset } = error as Error & { offset: number };
    return new ReadError(shorten(message.replace(/( found)?\.? \(\d+:\d+\)$/, ""), 120), offset);
  }
}

function toValue(root: ValueNode, text: string, warn: Warn): Value {
  const source = ({ loc }: Node) => text.slice(loc.start.offset, loc.end.offset);
  const convert = (node: ValueNode, depth: number): Value => {
    if (node.type === "Null") return null;
    if (node.type === "String" || node.type === "Boolean") return node.value;
    if (node.type !== "Array" && node.type !== "Object") return readNumber(source(node));
    if (depth > MAX_DEPTH) throw tooDeepError(node.loc.start.offset);
    if (node.type === "Array") return node.elements.map(({ value }) => convert(value, depth + 1));
    const table = new Map<string, Value>();
    for (const { name, value, loc } of node.members) {
      const key = name.type === "String" ? name.value : name.name;
      if (table.has(key)) warn(`the key ${shorten(key, 80)} is repeated, and its last value counts`, loc.start.offset);
      table.set(key, convert(value, depth + 1));
    }
    return table;
  };
  return convert(root, 1);
}

/** From the source text, because the parser's own value is rounded to 64 bits. */
function readNumber(source: string): Value {
  if (/Infinity|NaN/.test(source)) return fromNumber(Number(source));
  const [, sign, hex] = /^([-+]?)(0x.+)/i.exec(source) ?? [];
  return hex ? fromNumber(sign === "-" ? -BigInt(hex) : BigInt(hex)) : exactNumber(source);
}
