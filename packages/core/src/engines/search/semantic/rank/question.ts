import type { Role } from "../roles.js";
import { ngrams, normalizeName, stem, withoutStopWords, wordsOf } from "../words.js";
import { relatedWords } from "./related-words.js";

const MAX_WORDS = 64;
/** So many words in a row are seldom the same by chance. */
const QUOTED_WORDS = 4;

const IDENTIFIER = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
/** `send` in `res.send` or `Response::send`, and in `send()`. */
const MEMBER = /(?<=\w{2}(?:\.|::))[a-z]\w{2,}|\b[a-z]\w+(?=\(\))/gi;
const LOOKS_LIKE_CODE = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[^_]_+[^_]/;
const ASKS_FOR: [Role, RegExp][] = [
  ["test", /\b(tests?|tested|specs?|fixtures?)\b/],
  ["example", /\b(examples?|samples?|demos?|benchmarks?)\b/],
  ["docs", /\b(docs?|documentation|documented|readme|changelog|guide|licen[cs]e)\b/],
  ["data", /\b(json|csv|xml|svg|schema|translations?)\b/],
];

/** A query, taken apart. Only letters and digits survive, so that nothing in it can be read as FTS syntax. */
export interface Question {
  /** The words and split identifiers to look for. */
  terms: string[];
  stems: string[];
  /** What the code may say instead. None for a name of several words, which is meant as it is. */
  related: string[];
  /** Each run of a few words. A passage that holds most of them is being quoted, as with an error message. */
  runs: string[];
  /** The identifiers in it, normalized. */
  names: string[];
  /** The same as they are spelt, and the members that a sentence mentions. */
  spelt: string[];
  /** The stem of each two neighbouring words written as one, as in `realip`. */
  pairs: string[];
  /** It is one name, and no sentence. */
  isName: boolean;
  /** The kinds of file that it asks for in so many words. */
  roles: Role[];
}

export function parseQuestion(text: string): Question {
  const words = wordsOf(text).slice(0, MAX_WORDS);
  const isName = !/\s/.test(text.trim());
  const identifiers = (text.match(IDENTIFIER) ?? [])
    .filter((word) => (isName || LOOKS_LIKE_CODE.test(word)) && normalizeName(word) !== "")
    .slice(0, MAX_WORDS);
  const terms = withoutStopWords(words);
  const length = Math.min(QUOTED_WORDS, words.length);
  const runs = length < 2 ? [] : ngrams(words, length);
  return {
    terms: [...new Set([...terms, ...identifiers.map((name) => wordsOf(name).join(" "))])],
    stems: [...new Set(terms.map(stem))],
    related: isName && words.length > 1 ? [] : relatedWords(words),
    runs: [...new Set(runs)],
    names: [...new Set(identifiers.map(normalizeName))],
    spelt: isName ? identifiers : [...identifiers, ...(text.match(MEMBER) ?? []).slice(0, MAX_WORDS)],
    pairs: ngrams(terms, 2).map((pair) => stem(pair.replace(" ", ""))),
    isName,
    roles: ASKS_FOR.filter(([, pattern]) => pattern.test(words.join(" "))).map(([role]) => role),
  };
}
