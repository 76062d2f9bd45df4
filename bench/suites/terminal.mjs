// Whether commands with a terminal lose output or leak, over many runs, and what one run and a flood cost.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createRegistry } from "devtools-kit";
import { scratch } from "../lib/material.mjs";
import { memoryOf, race } from "../lib/measure.mjs";
import { devtools } from "../lib/servers.mjs";

const RUNS = Number(process.env.TERMINAL_RUNS ?? 1000);
const LINES = 20_000;
const FLOOD = "yes 'a line of ordinary output from a long build' | head -c 200000000";

function childrenOf(pid) {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,args="], { encoding: "utf8", maxBuffer: 2 ** 26 });
  return [...table.matchAll(/^ *(\d+) +(\d+) (.*)$/gm)]
    .filter(([, , parent]) => Number(parent) === pid)
    .map(([, child, , args]) => ({ pid: Number(child), args }));
}

async function manyRuns(root) {
  const registry = createRegistry({ roots: [root] });
  const command = `seq ${LINES}`;
  const expected = execFileSync("seq", [String(LINES)], { encoding: "utf8" });
  const run = async () => (await registry.call("shell_exec", { command, tty: true })).data?.stdout === expected;
  const held = () => [readdirSync("/dev/fd").length, childrenOf(process.pid).length];
  await run();
  const before = held();
  let damaged = 0;
  for (let round = 0; round < RUNS; round++) if (!(await run())) damaged++;
  const [descriptors, processes] = held().map((now, index) => now - before[index]);
  const { ours, script } = await race(
    {
      ours: run,
      script: () => once(spawn("script", ["-qec", command, "/dev/null"], { stdio: "ignore" }), "close"),
    },
    { rounds: 11, warmUp: 1 },
  );
  await registry.close();
  const none = (what, count) => ({
    job: `${RUNS} terminal runs: ${what}`,
    unit: "",
    ours: count,
    target: "none",
    met: count <= 0,
  });
  return [
    none("runs that lost a byte", damaged),
    none("descriptors leaked", descriptors),
    none("processes left", processes),
    { job: `shell_exec with tty of \`${command}\``, unit: "ms", ours, floor: { script } },
  ];
}

async function flood(root) {
  const server = await devtools(root, "--mode", "full", "--max-wait", "600000");
  await server.call("shell_exec", { command: `${FLOOD}; echo over; cat`, tty: true, background: true });
  await server.call("shell_job", { action: "output", wait_for: "over$", timeout: 600_000 });
  const terminal = childrenOf(server.pid).find(({ args }) => args.includes("terminal.worker"));
  const peaks = { server: memoryOf(server.pid, "VmHWM"), terminal: memoryOf(terminal.pid, "VmHWM") };
  await server.close();
  return Object.entries(peaks).map(([name, ours]) => ({
    job: `200 MB through a terminal, peak memory of the ${name}`,
    unit: "MB",
    ours,
    target: "under 200 MB",
    met: ours < 200,
  }));
}

export default async function run() {
  const root = scratch();
  return [...(await manyRuns(root)), ...(await flood(root))];
}
