import { isSpace, joins, LINE_FEED, lowerCase, plainForm } from "./characters.js";
import { TextIndex } from "./text-index.js";

/** What a comparison ignores. Each form also ignores all that the earlier ones do. */
export const FORMS = [
  "trailing_space",
  "indentation",
  "blank_lines",
  "inner_whitespace",
  "typography",
  "quote_style",
  "letter_case",
] as const;
export type Form = (typeof FORMS)[number];

export const ignores = (form: Form, slip: Form) => FORMS.indexOf(form) >= FORMS.indexOf(slip);

const [DOUBLE_QUOTE, SINGLE_QUOTE] = [34, 39];

export interface Span {
  start: number;
  end: number;
}

/**
 * A text normalised to a form, with a map back to the original's offsets.
 *
 *     original           "if (a)  {\n\n    Go( “x” );"
 *     "indentation"      "if (a)  {\n\nGo( “x” );"
 *     "letter_case"      'if(a){\ngo("x");'
 */
export class NormalText {
  readonly text: string;
  readonly index: TextIndex;
  #codes: Uint16Array;
  #origins: Int32Array;
  #length = 0;

  constructor(original: string, form: Form) {
    // Outside ASCII, a character's plain form has up to four.
    const capacity = Buffer.byteLength(original) * 3 - original.length * 2;
    this.#codes = new Uint16Array(capacity);
    this.#origins = new Int32Array(capacity);
    this.#read(original, form);
    this.text = Buffer.from(this.#codes.buffer, 0, this.#length * 2).toString("utf16le");
    this.index = new TextIndex(this.text);
    this.#codes = new Uint16Array(0);
  }

  /** Where a run of this text's characters lies in the original. */
  original(start: number, length: number): Span {
    return { start: this.#origins[start] ?? 0, end: (this.#origins[start + length - 1] ?? 0) + 1 };
  }

  /** False inside what was one character, such as between the dots of an ellipsis. */
  isBoundary(at: number): boolean {
    return at === 0 || at >= this.#length || this.#origins[at] !== this.#origins[at - 1];
  }

  #read(original: string, form: Form): void {
    const keepsIndentation = !ignores(form, "indentation");
    const keepsBlankLines = !ignores(form, "blank_lines");
    const keepsGaps = !ignores(form, "inner_whitespace");
    const plain = ignores(form, "typography");
    const [oneQuote, oneCase] = [ignores(form, "quote_style"), ignores(form, "letter_case")];
    const folded = (code: number) =>
      oneQuote && code === SINGLE_QUOTE ? DOUBLE_QUOTE : oneCase ? lowerCase(code) : code;
    for (let at = 0; at < original.length; ) {
      const code = original.charCodeAt(at);
      if (!isSpace(code)) {
        if (!plain || code < 0x80) this.#add(folded(code), at);
        else for (const unit of plainForm(code).split("")) this.#add(folded(unit.charCodeAt(0)), at);
        at++;
        continue;
      }
      let gap = at;
      let broken = false;
      for (; isSpace(original.charCodeAt(at)); at++) {
        if (original.charCodeAt(at) !== LINE_FEED) continue;
        if (keepsBlankLines || !broken) this.#add(LINE_FEED, at);
        broken = true;
        gap = at + 1;
      }
      if (broken ? keepsIndentation : keepsGaps) {
        for (; gap < at; gap++) this.#add(original.charCodeAt(gap), gap);
      } else if (!broken && joins(this.#codes[this.#length - 1] ?? -1, folded(firstCode(original, at, plain)))) {
        this.#add(32, gap);
      }
    }
  }

  #add(code: number, origin: number): void {
    this.#codes[this.#length] = code;
    this.#origins[this.#length++] = origin;
  }
}

function firstCode(text: string, at: number, plain: boolean): number {
  const code = text.charCodeAt(at);
  return (plain && code >= 0x80 && plainForm(code).charCodeAt(0)) || code;
}

/** A text's loosest normal form. If two skeletons differ, the texts match at no step. */
export const skeletonOf = (text: string) => new NormalText(text, "letter_case");
