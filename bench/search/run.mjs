// Scores codebase_search on the question sets: by full text alone, by embeddings alone, and by both.
// Usage: node bench/search/run.mjs [set…]. The first run embeds each corpus, which takes minutes; the indexes are kept.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { createRegistry } from "devtools-kit";
import { CACHE } from "../lib/cache.mjs";
import { cleanUp } from "../lib/material.mjs";
import { BIN } from "../lib/servers.mjs";
import { buildIndex } from "./bm25.mjs";
import { fetchCorpus, score } from "./score.mjs";

const SETS = ["queries", "tuning", "held-out"];
const WEIGHTS = { "full text": 0, embeddings: 1, both: undefined };

process.env.DEVTOOLS_HOME = path.join(CACHE, "search-state");
const registry = createRegistry();

function ours(embedding_weight) {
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

console.log("| set | search | hit@1 | hit@5 | MRR | hit@5: behaviour, architecture, identifier |");
console.log("| --- | --- | --- | --- | --- | --- |");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : SETS) {
  const set = JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), "utf8"));
  for (const corpus of set.corpora) {
    const dir = await fetchCorpus(corpus, CACHE);
    execFileSync(process.execPath, [BIN, "index", "--root", dir], { cwd: dir, stdio: ["ignore", 2, 2] });
  }
  const searches = Object.entries(WEIGHTS).map(([label, weight]) => [label, ours(weight)]);
  for (const [label, search] of [["plain BM25", plainBm25()], ...searches]) {
    const { hitAt1, hitAt5, mrr, perKind } = await score(set, CACHE, search);
    const figures = [hitAt1, hitAt5, mrr].map((figure) => figure.toFixed(2));
    const kinds = Object.values(perKind).map((kind) => kind.hitAt5.toFixed(2));
    console.log(`| ${[name, label, ...figures, kinds.join(", ")].join(" | ")} |`);
  }
}
await registry.close();
cleanUp();
