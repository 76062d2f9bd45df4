import { occurrences } from "../../../host/text/line-ending.js";

export const LINE_FEED = 10;

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060]/;
const WORD = /[\p{L}\p{N}\p{M}\p{Cs}_$]/u;
/** Scripts that put no space between words, so that a quotation may start anywhere. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

/** Pairs of signs that mean something else with a space between them. */
const DIGRAPHS = new Set(
  `++ -- ** // /* */ && || ?? :: << == != <= >= => -> += -= *= /= "" ''`
    .split(" ")
    .map((pair) => pair.charCodeAt(0) * 0x10000 + pair.charCodeAt(1)),
);

/** Punctuation as Chinese and Japanese keyboards type it. */
export const FULL_WIDTH_SIGNS = "！＂＃％＆＇（）＊＋，－．／：；＜＝＞？＠［］｛｜｝～。、";

const PLAIN_FORMS: [RegExp, string][] = [
  [/[‘’‚‛′]/, "'"],
  [/[“”„‟″]/, '"'],
  [/[\u2010-\u2015\u2212]/, "-"],
  [/…/, "..."],
  [/。/, "."],
  [/、/, ","],
  [INVISIBLE, ""],
];

const [SPACE, LETTER, SIGN] = [1, 2, 3];
const kinds = new Uint8Array(0x10000);
const plainForms = new Map<number, string>();

function classify(code: number): number {
  const character = String.fromCharCode(code);
  const inWord = INVISIBLE.test(character) || (WORD.test(character) && !UNSPACED.test(character));
  const kind = /\s/.test(character) ? SPACE : inWord ? LETTER : SIGN;
  kinds[code] = kind;
  return kind;
}

/** White space as `trim` knows it, line breaks included. */
export const isSpace = (code: number) => code >= 0 && (kinds[code] || classify(code)) === SPACE;

/** White space within a line. */
export const isBlank = (code: number) => code !== LINE_FEED && isSpace(code);

const isLetter = (code: number) => code >= 0 && (kinds[code] || classify(code)) === LETTER;

/** Whether two characters side by side belong to one word or operator. */
export function joins(left: number, right: number): boolean {
  return isLetter(left) ? isLetter(right) : DIGRAPHS.has(left * 0x10000 + right);
}

/** A character as a keyboard types it: straight quotes, a hyphen for a dash, an accent apart from its letter. */
export function plainForm(code: number): string {
  let form = plainForms.get(code);
  if (form === undefined) {
    const character = String.fromCharCode(code);
    const decomposed = character.normalize(FULL_WIDTH_SIGNS.includes(character) ? "NFKD" : "NFD");
    form = PLAIN_FORMS.find(([fancy]) => fancy.test(character))?.[1] ?? decomposed;
    plainForms.set(code, form);
  }
  return form;
}

export function lowerCase(code: number): number {
  if (code < 0x80) return code >= 65 && code <= 90 ? code + 32 : code;
  return String.fromCharCode(code).toLowerCase().charCodeAt(0);
}

export const leadingSpace = (text: string) => text.slice(0, text.length - text.trimStart().length);
export const trailingSpace = (text: string) => text.slice(text.trimEnd().length);
export const shallowest = (indents: string[]) =>
  indents.reduce((a, b) => (b.length < a.length ? b : a), indents[0] ?? "");
export const isEmptyLine = (line: string) => line.trim() === "";
/** For a trimmed line. */
export const opensBlock = (line: string) => /(?:[{([:]|=>|\b(?:do|then|else)|^<\w[^/]*>)$/.test(line.slice(-200));
export const withLineFeeds = (text: string) => text.replaceAll("\r\n", "\n");
export const countBreaks = (text: string) => occurrences(text, "\n");
