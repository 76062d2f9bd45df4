import type { Passage } from "../document.js";
import type { FileStore, IndexedFile, Match } from "../file-store.js";
import type { VectorStore } from "../vector-store.js";
import { nearest } from "./nearest.js";
import type { Question } from "./question.js";

const CANDIDATES = 300;
/** What is left of the embeddings' weight when the query is a name, or quotes the code. */
const LITERAL_SHARE = 0.3;
/** As much as the best match by words has. */
const DEFINITION_SCORE = 1;

interface Semantic {
  vector: Float32Array;
  vectors: VectorStore;
  weight: number;
}

/** The passages that either full text or embeddings find, each with the weighted sum of the two scores. */
export function retrieve(question: Question, store: FileStore, files: IndexedFile[], semantic?: Semantic): Match[] {
  const quotes = semantic?.weight === 1 ? [] : quoted(question, store, files);
  const isQuote = quotes.some(({ score }) => score >= 0.5);
  const isLiteral = question.isName || isQuote;
  const weight = !semantic ? 0 : isLiteral && semantic.weight < 1 ? semantic.weight * LITERAL_SHARE : semantic.weight;
  const fused = new Map<Passage, Match>();
  const add = ({ file, passage, score }: Match, share: number) => {
    if (share * score > 0)
      fused.set(passage, { file, passage, score: (fused.get(passage)?.score ?? 0) + share * score });
  };
  const { terms, related } = question;
  // BM25 counts a word as often as it is asked for, so the question's own weigh double.
  const words = isQuote || related.length === 0 ? terms : [...terms, ...terms, ...related];
  for (const match of scaled(store.match(words, files, CANDIDATES))) {
    const hasVector = semantic?.vectors.has(match.passage.key ?? "");
    // With no vector, the word score is raised, or the passage could never come first.
    add(match, (1 - weight) * (hasVector ? 1 : 1 + weight));
  }
  for (const match of quotes) add(match, (1 - weight) * match.score);
  // A short name such as `Response` is in so many passages that its definition may not be among the best.
  if (question.isName && weight < 1) for (const match of definitions(question, files)) add(match, 1);
  for (const match of semantic ? nearest(semantic.vector, semantic.vectors, files, CANDIDATES) : []) add(match, weight);
  return [...fused.values()];
}

/** The passages that define the name that is asked for. In `Cart.total` that is the last one. */
function definitions({ spelt }: Question, files: IndexedFile[]): Match[] {
  const name = spelt.at(-1) ?? "";
  return files.flatMap((file) =>
    file.passages.flatMap((passage) =>
      passage.spelt?.includes(name) ? { file, passage, score: DEFINITION_SCORE } : [],
    ),
  );
}

/** Scores as shares of the best. */
function scaled(matches: Match[]): Match[] {
  const best = Math.max(...matches.map(({ score }) => score));
  return matches.map((match) => ({ ...match, score: best > 0 ? match.score / best : 1 }));
}

/** Passages by the share of the query's runs of words that they hold. */
function quoted({ runs }: Question, store: FileStore, files: IndexedFile[]): Match[] {
  const found = new Map<Passage, Match>();
  for (const match of runs.flatMap((run) => store.match([run], files, CANDIDATES / 10))) {
    found.set(match.passage, { ...match, score: (found.get(match.passage)?.score ?? 0) + 1 / runs.length });
  }
  return [...found.values()];
}
