import type { Scalar, YAMLMap } from "yaml";
import { type Alias, Composer, isAlias, isPair, isScalar, isSeq, Lexer, type ParsedNode, Parser } from "yaml";
import { shorten } from "../../../contract/wording.js";
import type { Table, Value } from "./value.js";
import { DECIMAL, exactNumber, fromNumber, Literal, MAX_DEPTH, ReadError, tooDeepError, toPlain } from "./value.js";

type Entry = YAMLMap.Parsed["items"][number];

/** What aliases may add, in values: ten for each character of the text, within these bounds. */
const MIN_EXPANSION = 100_000;
const MAX_EXPANSION = 5_000_000;
/** A long string weighs as several values. */
const CHARACTERS_PER_VALUE = 32;

/** The documents that hold something, with aliases and merge keys resolved. */
export function readYaml(text: string): Value[] {
  const converter = new Converter(Math.min(MAX_EXPANSION, Math.max(MIN_EXPANSION, text.length * 10)));
  // The library's own check for repeated keys takes quadratic time, as does its search for an alias's anchor.
  const composer = new Composer({ intAsBigInt: true, uniqueKeys: false });
  const documents: Value[] = [];
  for (const { errors, contents } of composer.compose(tokensOf(text), true, text.length)) {
    if (errors[0]) throw new ReadError(errors[0].message, errors[0].pos[0]);
    const value = converter.document(contents);
    if (value !== null) documents.push(value);
  }
  return documents;
}

/** Fed a piece at a time, so that deep nesting is refused before anything recurses into it. */
function* tokensOf(text: string) {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeepError(parser.offset);
  }
  yield* parser.end();
}

class Converter {
  /** An anchor maps to undefined while its own node is being read. */
  readonly #anchors = new Map<string, { value: Value; weight: number; height: number } | undefined>();
  #weight = 0;
  #deepest = 0;

  constructor(private expansionLeft: number) {}

  document(contents: ParsedNode | null): Value {
    this.#anchors.clear();
    return this.#convert(contents, 0);
  }

  /** `depth` counts the collections around the node. */
  #convert(node: ParsedNode | null, depth: number): Value {
    if (!node) return null;
    if (isAlias(node)) return this.#resolve(node, depth);
    const [weightBefore, deepestBefore] = [this.#weight++, this.#deepest];
    if (node.anchor) this.#anchors.set(node.anchor, undefined);
    this.#deepest = isScalar(node) ? depth : depth + 1;
    if (this.#deepest > MAX_DEPTH) throw tooDeepError(node.range[0]);

    let value: Value;
    if (isScalar(node)) value = scalarValue(node);
    else if (isSeq(node)) value = node.items.map((item) => this.#item(item, depth + 1));
    else value = this.#table(node.items, depth + 1);
    if (typeof value === "string") this.#weight += value.length / CHARACTERS_PER_VALUE;
    // A program's own tag, such as !Ref, is part of the meaning.
    if (node.tag && !/^(!$|tag:yaml\.org,2002:(str|int|float|bool|null|map|seq|timestamp|merge)$)/.test(node.tag)) {
      value = new Map([[node.tag.replace("tag:yaml.org,2002:", "!!"), value]]);
    }

    const measures = { weight: this.#weight - weightBefore, height: this.#deepest - depth };
    if (node.anchor) this.#anchors.set(node.anchor, { value, ...measures });
    this.#deepest = Math.max(this.#deepest, deepestBefore);
    return value;
  }

  /** The items of !!omap and !!pairs are bare pairs. */
  #item(item: ParsedNode | Entry, depth: number): Value {
    return isPair(item) ? this.#table([item], depth + 1) : this.#convert(item, depth);
  }

  #resolve({ source, range }: Alias.Parsed, depth: number): Value {
    const anchor = this.#anchors.get(source);
    if (!anchor) {
      const fault = this.#anchors.has(source) ? "is inside its own anchor" : "has no anchor before it";
      throw new ReadError(`The alias *${shorten(source, 80)} ${fault}`, range[0]);
    }
    this.#weight += anchor.weight;
    this.expansionLeft -= anchor.weight;
    if (this.expansionLeft < 0) throw new ReadError("Its aliases expand past the limit", range[0], "too_large");
    this.#deepest = Math.max(this.#deepest, depth + anchor.height);
    if (this.#deepest > MAX_DEPTH) throw tooDeepError(range[0]);
    return anchor.value;
  }

  #table(items: Entry[], depth: number): Table {
    const table: Table = new Map();
    const merged: Table[] = [];
    for (const item of items) {
      const [key, value] = [this.#convert(item.key, depth), this.#convert(item.value, depth)];
      const offset = item.key?.range[0];
      if (isScalar(item.key) && item.key.type === "PLAIN" && item.key.source === "<<") {
        for (const source of [value].flat()) {
          if (!(source instanceof Map)) throw new ReadError("The merge key << takes mappings", offset);
          merged.push(source);
        }
        continue;
      }
      const plain = toPlain(key);
      const name = typeof plain === "string" ? plain : JSON.stringify(plain);
      if (table.has(name)) throw new ReadError(`The key ${shorten(name, 80)} is repeated`, offset);
      table.set(name, value);
    }
    for (const source of merged) for (const [key, value] of source) if (!table.has(key)) table.set(key, value);
    return table;
  }
}

function scalarValue({ value, source }: Scalar.Parsed): Value {
  if (typeof value === "number" && DECIMAL.test(source)) return exactNumber(source);
  if (typeof value === "number" || typeof value === "bigint") return fromNumber(value);
  if (value instanceof Date) return new Literal("date", value.toISOString());
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  return value === null || typeof value === "boolean" || typeof value === "string" ? value : source;
}
