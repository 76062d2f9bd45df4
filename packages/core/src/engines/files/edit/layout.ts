// Finds text whose lines a formatter has broken in other places.
import type { Span } from "./normal-form.js";
import { STRING } from "./quotes.js";
import { TextIndex } from "./text-index.js";

export interface Token extends Span {
  text: string;
  /** What stands between it and the token before: white space, and the comma that ends a list of lines. */
  gap: string;
}

const TOKEN = new RegExp(`${STRING.source}|[\\p{L}\\p{N}\\p{M}_$]+|[-+*/%<>=!&|?:.]{1,3}|\\S`, "gu");

export const isOpening = (text = "") => /^[([{]$/.test(text);
export const isClosing = (text = "") => /^[)\]}]$/.test(text);
export const isString = (text: string) => text.length > 1 && /^["']/.test(text);

/** Whether a formatter may break a line between two tokens. Any other line break ends a statement. */
export const mayBreak = (left = "", right = "") =>
  /^(?:[([{,=+?|]|=>|&&|\|\||\?\?)$/.test(left) || /^(?:[)\]}.?:+|]|\?\.|&&|\|\||\?\?)$/.test(right);

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: word, index: start } of text.matchAll(TOKEN)) {
    const last = tokens.at(-1);
    if (last?.text === "," && isClosing(word) && text.slice(last.end, start).includes("\n")) tokens.pop();
    tokens.push({ text: word, start, end: start + word.length, gap: text.slice(tokens.at(-1)?.end ?? 0, start) });
  }
  return tokens;
}

/** The tokens as one text that is the same in every layout and style of quotes, and where each token starts in it. */
function keysOf(tokens: Token[]): { text: string; starts: Map<number, number> } {
  const starts = new Map<number, number>();
  let text = "\0";
  tokens.forEach((token, at) => {
    if (at > 0 && token.gap.includes("\n") && !mayBreak(tokens[at - 1]?.text, token.text)) text += "\n\0";
    starts.set(text.length - 1, at);
    text += `${isString(token.text) ? `"${token.text.slice(1, -1).replace(/\\(['"])/g, "$1")}"` : token.text}\0`;
  });
  return { text, starts };
}

const squeezed = (text: string) => text.replace(/[\s,'"\\]+/g, "");

/** A file as tokens. They are made only if a quick look finds the text, since most misses are real. */
export class Layout {
  readonly #squeezed: TextIndex;
  #file?: { tokens: Token[]; index: TextIndex; starts: Map<number, number> };

  constructor(private readonly text: string) {
    this.#squeezed = new TextIndex(squeezed(text));
  }

  *spansOf(old: string): Generator<Span> {
    if (this.#squeezed.offsetsOf(squeezed(old)).next().done) return;
    const { tokens, index, starts } = this.#tokenised();
    const wanted = tokensOf(old);
    for (const offset of index.offsetsOf(keysOf(wanted).text)) {
      const at = starts.get(offset) ?? Number.NaN;
      const [first, last] = [tokens[at], tokens[at + wanted.length - 1]];
      if (first && last) yield { start: first.start, end: last.end };
    }
  }

  #tokenised() {
    if (this.#file) return this.#file;
    const tokens = tokensOf(this.text);
    const { text, starts } = keysOf(tokens);
    this.#file = { tokens, index: new TextIndex(text), starts };
    return this.#file;
  }
}
