import type { IndexedFile, Match } from "../file-store.js";
import { cosine, quantise, vectorOf } from "../vector.js";
import type { VectorStore } from "../vector-store.js";

/** A passage also gains from its file's mean similarity, which tells a file's subject from a chance likeness. */
const FILE_SHARE = 0.5;

/** The passages most similar to the query's embedding, scored from 0 to 1. */
export function nearest(embedding: Float32Array, vectors: VectorStore, files: IndexedFile[], limit: number): Match[] {
  const query = vectorOf(quantise(embedding));
  const matches = files.flatMap((file) => {
    const own = file.passages.flatMap((passage) => {
      const vector = vectors.get(passage.key);
      return vector ? { file, passage, score: cosine(query, vector) } : [];
    });
    const mean = own.reduce((sum, { score }) => sum + score, 0) / own.length;
    for (const match of own) match.score += FILE_SHARE * mean;
    return own;
  });
  matches.sort((a, b) => b.score - a.score);
  const best = matches[0]?.score ?? 0;
  if (best <= 0) return [];
  // Even unrelated texts have some similarity, so scores count from the median.
  const median = matches.length > 1 ? (matches[matches.length >> 1]?.score ?? 0) : 0;
  return matches
    .slice(0, limit)
    .filter(({ score }) => score >= Math.max(0, median))
    .map((match) => ({ ...match, score: best > median ? (match.score - median) / (best - median) : 1 }));
}
