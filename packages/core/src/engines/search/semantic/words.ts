const CAMEL_CASE_BOUNDARY = /[a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z]{2})/g;
/** These scripts put no space between words, so each character counts as one. */
const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff]/g;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

export const setOf = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const STOP_WORDS = setOf(`
  a about an and are as at be been being but by can could did do does for from had has have how i if in into is it its
  me my of on or our s should so such t than that the their them then there these they this those to us was we were what
  when where whether which while who why will with would you your`);

/** `parseHTTPHeader` as `parse HTTP Header`. The full-text index itself splits at punctuation, and stems. */
export const splitIdentifiers = (text: string): string =>
  text.replace(CAMEL_CASE_BOUNDARY, "$& ").replace(UNSPACED, " $& ");

/** The words of a text, in lower case, with identifiers split. */
export const wordsOf = (text: string): string[] => splitIdentifiers(text).toLowerCase().match(WORD) ?? [];

/** Keeps all the words if every one is a stop word. */
export function withoutStopWords(words: string[]): string[] {
  const keywords = words.filter((word) => !STOP_WORDS.has(word));
  return keywords.length > 0 ? keywords : words;
}

/** Every sequence of `length` consecutive words. */
export const ngrams = (words: string[], length: number): string[] =>
  words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(" "));

/** A name without its case and punctuation, so that `max_size` is `maxSize`. */
export const normalizeName = (name: string): string => wordsOf(name).join("");

/** A rough stem, for comparing a question with file names. */
export const stem = (word: string): string =>
  word.length > 4 ? word.replace(/(?:ations?|ions?|ings?|ers?|ors?|ies|ed|es|s|e|y)$/, "") : word.replace(/s$/, "");
