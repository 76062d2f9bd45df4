// codebase_search over MCP on webpack's lib/, and on ten copies of it. search-quality.mjs scores its results.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { CACHE } from "../lib/cache.mjs";
import { scratch } from "../lib/material.mjs";
import { memoryOf, race } from "../lib/measure.mjs";
import { BIN, connect } from "../lib/servers.mjs";
import { completeIndex, INDEX_HOME } from "../search/kept-index.mjs";
import { fetchCorpus } from "../search/score.mjs";

const { rgPath } = await import(createRequire(import.meta.url).resolve("@vscode/ripgrep"));
const { corpora } = JSON.parse(readFileSync(new URL("../search/queries.json", import.meta.url), "utf8"));
const WEBPACK = corpora.find((corpus) => corpus.package === "webpack");
const QUERIES = WEBPACK.queries.map(({ query }) => query);

function ripgrep(cwd) {
  const args = ["--no-config", "--hidden", "-n", "chunkLoadTimeout", "."];
  const child = spawn(rgPath, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
  child.stdout.resume();
  return once(child, "close");
}

const serverOn = (root, env) => connect([BIN, "mcp", "--root", root], { cwd: root, env: { ...process.env, ...env } });

/** Each question twice, in turns with ripgrep. */
function warmQueries(server, root) {
  const ours = (round) => server.call("codebase_search", { query: QUERIES[round % QUERIES.length] });
  return race({ ours, ripgrep: () => ripgrep(root) }, { rounds: QUERIES.length, warmUp: QUERIES.length });
}

async function byFullText(lib, copies) {
  const root = scratch();
  for (let copy = 0; copy < copies; copy++) cpSync(lib, path.join(root, `lib${copy}`), { recursive: true });
  const server = await serverOn(root, { DEVTOOLS_EMBEDDING_MODEL: "off" });
  const started = performance.now();
  while ((await server.call("codebase_search", { query: QUERIES[0] })).includes("Not yet indexed"));
  const first = performance.now() - started;
  const warm = await warmQueries(server, root);
  const memory = memoryOf(server.pid, "VmHWM");
  await server.close();
  return { first, warm, memory };
}

async function withEmbeddings(lib) {
  completeIndex(lib);
  const server = await serverOn(lib, { DEVTOOLS_HOME: INDEX_HOME });
  const reply = await server.call("codebase_search", { query: QUERIES[0] });
  if (reply.includes("by words only")) {
    await server.close();
    throw new Error(`The search did not use embeddings: ${reply}`);
  }
  const warm = await warmQueries(server, lib);
  const children = readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, "utf8").match(/\d+/g);
  const memory = [server.pid, ...children].reduce((sum, pid) => sum + memoryOf(pid, "VmHWM"), 0);
  await server.close();
  return { warm, memory };
}

const row = (job, unit, ours, target, most, floor) => ({ job, unit, ours, floor, target, met: ours <= most });
const warmRow = (job, ours, ripgrep) => ({ job: `warm query, ${job}`, unit: "ms", ours, floor: { ripgrep } });

export default async function index() {
  const lib = await fetchCorpus(WEBPACK, CACHE);
  const one = await byFullText(lib, 1);
  const ten = await byFullText(lib, 10);
  const hybrid = await withEmbeddings(lib);
  const linear = (job, unit, pick) =>
    row(`${job}, ten times the tree`, unit, pick(ten), "10 × one tree", 10 * pick(one), { "one tree": pick(one) });
  return [
    row("first query, webpack's lib/", "ms", one.first, "3 s", 3000),
    warmRow("full text", one.warm.ours, one.warm.ripgrep),
    warmRow("hybrid", hybrid.warm.ours, hybrid.warm.ripgrep),
    { job: "peak memory, with the model's process", unit: "MB", ours: hybrid.memory },
    linear("first query", "ms", ({ first }) => first),
    linear("warm query, full text", "ms", ({ warm }) => warm.ours),
    linear("peak memory, full text", "MB", ({ memory }) => memory),
  ];
}
