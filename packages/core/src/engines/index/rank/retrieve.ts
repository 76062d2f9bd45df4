import type { Passage } from "../document.js";
import type { FileStore, IndexedFile, Match } from "../file-store.js";
import type { VectorStore } from "../vector-store.js";
import type { Question } from "./question.js";

const CANDIDATES = 300;
/** What is left of the embeddings' weight when the query is a name, or quotes the code. */
const LITERAL_SHARE = 0.3;
/** A passage is also as near to the query as its file is on the whole. That tells a subject from a chance likeness. */
const FILE_SHARE = 0.5;

interface Meaning {
  vector: Float32Array;
  vectors: VectorStore;
  weight: number;
}

/** The passages that either full text or embeddings find, each with the weighted sum of the two scores. */
export function retrieve(question: Question, store: FileStore, files: IndexedFile[], meaning?: Meaning): Match[] {
  const quotes = meaning?.weight === 1 ? [] : quoted(question, store, files);
  const isLiteral = question.isName || quotes.some(({ score }) => score >= 0.5);
  const weight = !meaning ? 0 : isLiteral && meaning.weight < 1 ? meaning.weight * LITERAL_SHARE : meaning.weight;
  const fused = new Map<Passage, Match>();
  const add = ({ file, passage, score }: Match, share: number) => {
    if (share * score > 0)
      fused.set(passage, { file, passage, score: (fused.get(passage)?.score ?? 0) + share * score });
  };
  for (const match of scaled(store.match(question.terms, files, CANDIDATES), 0)) {
    const hasVector = meaning?.vectors.has(match.passage.key ?? "");
    // With no vector, the words stand in for part of the meaning, or the passage could never come first.
    add(match, (1 - weight) * (hasVector ? 1 : 1 + weight));
  }
  for (const match of quotes) add(match, (1 - weight) * match.score);
  for (const match of meaning ? nearest(meaning, files) : []) add(match, weight);
  return [...fused.values()];
}

/** Scores from 0, for `floor`, to 1, for the best. */
function scaled(matches: Match[], floor: number): Match[] {
  const range = Math.max(...matches.map(({ score }) => score)) - floor;
  return matches.map((match) => ({ ...match, score: range > 0 ? (match.score - floor) / range : 1 }));
}

/** Passages by the share of the query's runs of words that they hold. */
function quoted({ runs }: Question, store: FileStore, files: IndexedFile[]): Match[] {
  const found = new Map<Passage, Match>();
  for (const match of runs.flatMap((run) => store.match([run], files, CANDIDATES / 10))) {
    found.set(match.passage, { ...match, score: (found.get(match.passage)?.score ?? 0) + 1 / runs.length });
  }
  return [...found.values()];
}

function nearest({ vector, vectors }: Meaning, files: IndexedFile[]): Match[] {
  const matches: Match[] = [];
  for (const file of files) {
    const own: Match[] = [];
    for (const passage of file.passages) {
      const score = passage.key ? vectors.similarity(passage.key, vector) : undefined;
      if (score !== undefined) own.push({ file, passage, score });
    }
    const mean = own.reduce((sum, { score }) => sum + score, 0) / own.length;
    for (const match of own) match.score += FILE_SHARE * mean;
    matches.push(...own);
  }
  // Unrelated texts are never at zero, so scores count from that of a passage that is merely typical.
  const scores = new Float64Array(matches.map(({ score }) => score)).sort();
  const floor = scores.length > 1 ? (scores[(scores.length - 1) >> 1] ?? 0) : 0;
  const least = Math.max(floor, scores.at(-CANDIDATES) ?? 0);
  return scaled(
    matches.filter(({ score }) => score >= least),
    floor,
  );
}
