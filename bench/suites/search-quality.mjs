// Scores codebase_search on the question sets of bench/search: by full text alone, by embeddings alone, and by both.
import { readFileSync } from "node:fs";
import { createRegistry } from "devtools-kit";
import { CACHE } from "../lib/cache.mjs";
import { buildIndex } from "../search/bm25.mjs";
import { completeIndex, INDEX_HOME } from "../search/kept-index.mjs";
import { fetchCorpus, score } from "../search/score.mjs";

const SETS = {
  queries: "node-gyp and webpack (tuned on)",
  tuning: "six more packages (tuned on)",
  "held-out": "Caddy and reqwest (not tuned on)",
};
const AIM = { hitAt5: 0.85, mrr: 0.7 };

function ours(registry, embedding_weight) {
  return async (dir, query) => {
    const session = registry.session({ roots: [dir], embedding_weight });
    const { success, data, text } = await session.call("codebase_search", { query, limit: 40 });
    await session.close();
    if (!success || (data.mode === "lexical") !== (embedding_weight === 0)) throw new Error(text);
    return data.results.map((result) => result.path);
  };
}

function plainBm25() {
  const indexes = new Map();
  return (dir, query) => {
    if (!indexes.has(dir)) indexes.set(dir, buildIndex(dir));
    return indexes.get(dir)(query);
  };
}

// Three decimals, so that a figure just under the aim is not rounded up to it.
function row(search, { hitAt1, hitAt5, mrr, perKind: { identifier } }) {
  return {
    search,
    "hit@1": hitAt1.toFixed(3),
    "hit@5": hitAt5.toFixed(3),
    MRR: mrr.toFixed(3),
    "names and error messages in the top five": `${Math.round(identifier.hitAt5 * identifier.count)} of ${identifier.count}`,
  };
}

async function scoreSet(registry, name, title) {
  const set = JSON.parse(readFileSync(new URL(`../search/${name}.json`, import.meta.url), "utf8"));
  for (const corpus of set.corpora) completeIndex(await fetchCorpus(corpus, CACHE));
  const count = set.corpora.flatMap((corpus) => corpus.queries).length;
  const both = await score(set, CACHE, ours(registry));
  return [
    { questions: `${count} on ${title}`, ...row("plain BM25", await score(set, CACHE, plainBm25())) },
    row("full text alone", await score(set, CACHE, ours(registry, 0))),
    row("embeddings alone", await score(set, CACHE, ours(registry, 1))),
    { ...row("**both**", both), met: both.hitAt5 >= AIM.hitAt5 && both.mrr >= AIM.mrr },
  ];
}

export default async function searchQuality() {
  process.env.DEVTOOLS_HOME = INDEX_HOME;
  const registry = createRegistry();
  try {
    const rows = [];
    for (const [name, title] of Object.entries(SETS)) rows.push(...(await scoreSet(registry, name, title)));
    return rows;
  } finally {
    await registry.close();
  }
}
