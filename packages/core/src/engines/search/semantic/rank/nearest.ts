import type { IndexedFile, Match } from "../file-store.js";
import { cosine, quantise, vectorOf } from "../vector.js";
import type { VectorStore } from "../vector-store.js";

/** A passage is also as near to the query as its file is on the whole. That tells a subject from a chance likeness. */
const FILE_SHARE = 0.5;

/** The passages nearest in meaning, scored from 0 to 1. */
export function nearest(question: Float32Array, vectors: VectorStore, files: IndexedFile[], most: number): Match[] {
  const asked = vectorOf(quantise(question));
  // Bare numbers in the passages' order, NaN where there is no vector: an object for each costs more than its cosine.
  const scores = new Float64Array(files.reduce((sum, file) => sum + file.passages.length, 0));
  let at = 0;
  for (const file of files) {
    const first = at;
    let sum = 0;
    let embedded = 0;
    for (const vector of vectors.of(file)) {
      const score = vector ? cosine(asked, vector) : Number.NaN;
      scores[at++] = score;
      if (!vector) continue;
      sum += score;
      embedded++;
    }
    for (let each = first; each < at; each++) scores[each] = (scores[each] as number) + (FILE_SHARE * sum) / embedded;
  }
  const { floor, least, best } = spreadOf(scores, most);
  if (best <= 0) return [];
  const matches: Match[] = [];
  at = 0;
  for (const file of files) {
    for (const passage of file.passages) {
      const score = scores[at++] as number;
      if (score >= least) matches.push({ file, passage, score: best > floor ? (score - floor) / (best - floor) : 1 });
    }
  }
  return matches;
}

/** Unrelated texts are never at zero, so scores count from `floor`, that of a passage that is merely typical. */
function spreadOf(scores: Float64Array, most: number) {
  const all = scores.toSorted();
  const sorted = all.subarray(0, all.findLastIndex((score) => !Number.isNaN(score)) + 1);
  const floor = sorted.length > 1 ? (sorted[(sorted.length - 1) >> 1] ?? 0) : 0;
  return { floor, least: Math.max(floor, sorted.at(-most) ?? 0), best: sorted.at(-1) ?? 0 };
}
