// The check on trpc/trpc, against cold runs of its own TypeScript. No registry carries that repository, so
// TRPC_CHECKOUT names a clone after `pnpm install --ignore-scripts --filter . --filter './packages/*'`.
// Every edit is undone.
import { readFileSync } from "node:fs";
import path from "node:path";
import { createRegistry } from "devtools-kit";
import { errorsOf } from "../check/tsc.mjs";
import { memoryOf } from "../lib/measure.mjs";

const BASE = "packages/server/src/unstable-core-do-not-import/utils.ts";
const SIGNATURE = {
  path: BASE,
  old_string: "export function isObject(",
  new_string: "export function isObject(added: symbol, ",
};

async function timed(work) {
  const started = performance.now();
  const value = await work();
  return { ms: performance.now() - started, value };
}

const childrenOf = (pid) => readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);

export default async function () {
  const root = process.env.TRPC_CHECKOUT;
  if (!root) throw new Error("Set TRPC_CHECKOUT to a clone of trpc/trpc.");
  const registry = createRegistry({ roots: [root], mode: "full", check_timeout: 3_000_000 });
  async function tryOut(tool, args) {
    const { ms, value } = await timed(() => registry.call(tool, args));
    if (value.data?.change_id) await registry.call("undo", {});
    if (value.data?.check !== "failed") throw new Error(value.text);
    console.error(`${Math.round(ms)} ms: ${value.text}`);
    return { ms, checker: value.data.checker };
  }
  const first = await tryOut("file_edit", SIGNATURE);
  const warm = await tryOut("file_edit", SIGNATURE);
  const typo = await tryOut("file_write", {
    path: "packages/server/src/fresh.ts",
    content: "export const a = lenght;\n",
  });
  const memory = [process.pid, ...childrenOf(process.pid)].reduce((sum, pid) => sum + memoryOf(pid, "VmHWM"), 0);
  console.error(`Peak memory: ${Math.round(memory)} MB. Now the cold runs of tsc.`);
  await registry.close();

  const program = path.join(root, "node_modules/typescript/bin/tsc");
  const configs = warm.checker.match(/\S*tsconfig\S*\.json/g);
  const cold = await timed(() =>
    configs.map((config) => errorsOf(root, program, "-p", config, "--noEmit", "--incremental", "false")),
  );
  const peers = { [`cold tsc 5, ${configs.length} projects`]: cold.ms };
  return [
    { job: "trpc: new parameter in the base package, nothing warm", unit: "ms", ours: first.ms, peers },
    { job: "trpc: the same, warm", unit: "ms", ours: warm.ms, peers, target: "≤ 0.25×", met: warm.ms <= cold.ms / 4 },
    { job: "trpc: a new file's typo", unit: "ms", ours: typo.ms, target: "< check_timeout", met: typo.ms < 10_000 },
    { job: "trpc: peak memory", unit: "MB", ours: memory, target: "< 1,500 MB", met: memory < 1500 },
  ];
}
