import { stem, withoutFiller, wordsOf } from "../words.js";
import { GLOSSARY } from "./glossary.js";

const LONGEST_PHRASE = 3;
const MOST_RELATED = 24;

const wordsByPhrase = new Map<string, string[]>();
for (const line of GLOSSARY.trim().split("\n")) {
  const [phrases = "", words = ""] = line.split(": ");
  for (const phrase of phrases.split(", ")) {
    const key = withoutFiller(wordsOf(phrase)).map(stem).join(" ");
    wordsByPhrase.set(key, [...(wordsByPhrase.get(key) ?? []), ...words.split(" ")]);
  }
}

/** The words that code may use in place of a question's own, such as `retry` for "try again". */
export function relatedWords(terms: string[]): string[] {
  const stems = terms.map(stem);
  const related = new Set<string>();
  // Longer phrases first, as they say more.
  for (let length = LONGEST_PHRASE; length > 0; length--) {
    for (let at = 0; at + length <= stems.length; at++) {
      for (const word of wordsByPhrase.get(stems.slice(at, at + length).join(" ")) ?? []) related.add(word);
    }
  }
  return [...related].filter((word) => !stems.includes(stem(word))).slice(0, MOST_RELATED);
}
