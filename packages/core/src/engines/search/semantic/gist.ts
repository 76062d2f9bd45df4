import type { Chunk } from "./chunks.js";
import { STOP_WORDS, setOf, withoutStopWords, wordsOf } from "./words.js";

const MAX_WORDS = 40;
const MAX_NAME_WORDS = 12;
const MAX_PROSE_WORDS = 24;

const KEYWORDS = setOf(`
  any args async await bool boolean break case catch class const constructor continue crate def default dyn elif else end
  enum err export exports extends false final fn func function impl import instanceof int interface len let lib mut new
  nil none not null number override package param private protected prototype pub public require return returns self src
  static str strict string struct super switch template this throw true try type typedef typeof undefined use var void`);

const COMMENT = /(?:^|\s)(?:\/\/+!?|#|\/\*+)[ \t]+(.+)|^[ \t]*\*[ \t]+(.+)|"""([^"]+)/gm;
const SENTENCE_IN_QUOTES = /["'`]([A-Za-z][^\s"'`]*(?: [^\s"'`]+){3,})/g;
/** Legal notices, linter directives, imports and JSDoc types. */
const BOILERPLATE =
  /^.*(?:[Cc]opyright|[Ll]icen[cs]e|LICENSE|Author|@typedef|eslint-|pylint:|\brequire\(["']).*|^(?:import|from \S+ import|use|using|#include) .*|@\w+ \{.*\}/gm;

/**
 * The few plain words that stand for a chunk when it is embedded: its file, its names, its comments and messages, then
 * its commonest other words. The model was trained on prose, and its time grows with every token.
 */
export function gistOf(file: string, { text: whole, names, within = "" }: Chunk, isProse: boolean): string {
  const text = whole.replace(BOILERPLATE, "");
  const place = wordsOf(
    file
      .replace(/\.\w+$/, "")
      .split("/")
      .slice(-2)
      .join(" "),
  ).filter(isMeaningful);
  if (isProse) return `${place.join(" ")}: ${wordsOf(text).slice(0, MAX_WORDS).join(" ")}`;
  const named = [...new Set(wordsOf([within, ...names].join(" ")))]
    .filter((word) => isMeaningful(word) && !place.includes(word))
    .slice(0, MAX_NAME_WORDS);
  const prose = wordsOf(proseIn(text))
    .filter((word) => !STOP_WORDS.has(word))
    .slice(0, MAX_PROSE_WORDS);
  const said = [...place, ...named, ...prose];
  const others = commonest(wordsOf(text), new Set(said)).slice(0, Math.max(0, MAX_WORDS - said.length));
  return [place, named, prose, others]
    .filter((part) => part.length > 0)
    .map((part) => part.join(" "))
    .join(". ");
}

/** A question is embedded in the same manner as the passages that it is compared with. */
export const gistOfQuestion = (text: string): string => withoutStopWords(wordsOf(text)).join(" ");

const isMeaningful = (word: string) =>
  word.length > 1 && !KEYWORDS.has(word) && !STOP_WORDS.has(word) && !/^\d/.test(word);

function proseIn(text: string): string {
  const found = [...text.matchAll(COMMENT), ...text.matchAll(SENTENCE_IN_QUOTES)];
  return [...new Set(found.map((match) => match[1] ?? match[2] ?? match[3] ?? ""))]
    .filter((line) => line.split(" ").length > 2 && !line.startsWith("@"))
    .join(" ");
}

function commonest(words: string[], known: Set<string>): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts]
    .filter(([word]) => !known.has(word) && isMeaningful(word))
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word);
}
