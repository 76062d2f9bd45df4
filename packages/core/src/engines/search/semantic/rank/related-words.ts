import { ngrams, stem, withoutStopWords, wordsOf } from "../words.js";
import { GLOSSARY } from "./glossary.js";

const LONGEST_PHRASE = 3;
const MAX_RELATED = 24;

const wordsByPhrase = new Map<string, string[]>();
for (const line of GLOSSARY.trim().split("\n")) {
  const [phrases = "", words = ""] = line.split(": ");
  for (const phrase of phrases.split(", ")) {
    const whole = wordsOf(phrase);
    const keywords = withoutStopWords(whole);
    // Without its stop word, "log in" would be about logs.
    const key = (keywords.length > 1 ? keywords : whole).map(stem).join(" ");
    wordsByPhrase.set(key, [...(wordsByPhrase.get(key) ?? []), ...words.split(" ")]);
  }
}

/** The words that code may use in place of a question's own, such as `retry` for "try again". */
export function relatedWords(words: string[]): string[] {
  const readings = [words, withoutStopWords(words)].map((reading) => reading.map(stem));
  const related = new Set<string>();
  // Longer phrases first, as they say more.
  for (let length = LONGEST_PHRASE; length > 0; length--) {
    const phrases = readings.flatMap((stems) => ngrams(stems, length));
    for (const word of phrases.flatMap((phrase) => wordsByPhrase.get(phrase) ?? [])) related.add(word);
  }
  const own = new Set(readings[0]);
  return [...related].filter((word) => !own.has(stem(word))).slice(0, MAX_RELATED);
}
