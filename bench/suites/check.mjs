// The check after an edit, through MCP, against a cold run of TypeScript 5.
import { cpSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { newErrors, tsc } from "../check/tsc.mjs";
import { copyOf, unpacked } from "../lib/material.mjs";
import { median, memoryOf } from "../lib/measure.mjs";
import { devtools } from "../lib/servers.mjs";

const HELPER = "src/internal/util/arrRemove.ts";

/** Places inside function bodies: of a helper, of a method of the central class, and of one whose type is inferred. */
const BODIES = [
  [HELPER, "const index = arr.indexOf(item);"],
  ["src/internal/Observable.ts", "const observable = new Observable<R>();"],
  ["src/internal/Subject.ts", "const { hasError, isStopped, observers } = this;"],
];

async function timed(work) {
  const started = performance.now();
  const value = await work();
  return { ms: performance.now() - started, value };
}

/** rxjs, with its sources `copies` times over. */
function project(copies) {
  const root = copyOf(unpacked("rxjs@7.8.1"));
  if (copies > 1) rmSync(path.join(root, "dist"), { recursive: true });
  for (let copy = 1; copy < copies; copy++)
    cpSync(path.join(root, "src"), path.join(root, `src${copy}`), { recursive: true });
  return root;
}

async function measure(label, copies) {
  const root = project(copies);
  const runs = [];
  for (let run = 0; run < (copies > 1 ? 1 : 3); run++) runs.push(await timed(() => tsc(root)));
  const cold = median(runs.map(({ ms }) => ms));
  const server = await devtools(root, "--check-timeout", "300000");
  const edit = async (file, from, to, expected) => {
    const { ms, value } = await timed(() => server.call("file_edit", { path: file, old_string: from, new_string: to }));
    if (!value.includes(`Check ${expected}`)) throw new Error(value);
    return ms;
  };
  const times = [];
  for (let round = 0; round < 18; round++) {
    const [file, line] = BODIES[round % BODIES.length];
    times.push(await edit(file, line, `void ${round}; ${line}`, "passed"));
  }
  const warm = median(times.slice(BODIES.length));
  const signature = await edit(HELPER, "item: T)", "item: T, all: boolean)", "failed");
  const memory = memoryOf(server.pid, "VmHWM");
  const peers = { "cold tsc 5": cold };
  const target = (text, met) => copies === 1 && { target: text, met };
  const rows = [
    { job: `${label}: first edit, with nothing warm`, unit: "ms", ours: times[0], peers },
    {
      job: `${label}: warm edit in a function body`,
      unit: "ms",
      ours: warm,
      peers,
      ...target("≤ 0.1×", warm <= cold / 10),
    },
    { job: `${label}: new parameter, with its broken callers`, unit: "ms", ours: signature, peers },
    { job: `${label}: peak memory of the server`, unit: "MB", ours: memory, ...target("< 600 MB", memory < 600) },
  ];
  if (copies === 1) {
    await server.call("undo", {});
    rows.push(await renameRow(root, server, runs[0].value));
  }
  await server.close();
  return rows;
}

async function renameRow(root, server, oldErrors) {
  const args = { action: "rename", path: HELPER, symbol: "arrRemove", new_name: "removeItem" };
  const { ms } = await timed(() => server.call("ast_edit", args));
  const isRenamed = readFileSync(path.join(root, HELPER), "utf8").includes("function removeItem");
  const met = isRenamed && newErrors(oldErrors, tsc(root)).length === 0;
  return {
    job: "rxjs: rename arrRemove, with its check",
    unit: "ms",
    ours: ms,
    target: "tsc 5 finds nothing new",
    met,
  };
}

export default async () => [...(await measure("rxjs", 1)), ...(await measure("rxjs ten times", 10))];
