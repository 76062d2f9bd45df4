// What shell_exec adds to a bare spawn, and what a flood of output costs in memory.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRegistry } from "devtools-kit";
import { scratch } from "../lib/material.mjs";
import { memoryOf, race } from "../lib/measure.mjs";
import { devtools } from "../lib/servers.mjs";

const FLOODS = {
  "500 MB of plain lines": "yes 'a line of ordinary output from a long build' | head -c 500000000",
  "500 MB with no newline": "head -c 500000000 /dev/zero | tr '\\0' x",
  "1 GB of colours and progress":
    "yes $'\\e[32m 50%\\e[0m building\\r\\e[32m100%\\e[0m built the module' | head -c 1000000000",
};

async function overhead(root) {
  const registry = createRegistry({ roots: [root] });
  const { ours, bare } = await race(
    {
      async ours() {
        const { success, text } = await registry.call("shell_exec", { command: "true" });
        if (!success) throw new Error(text);
      },
      bare: () => once(spawn("bash", ["-c", "true"], { cwd: root, stdio: ["ignore", "pipe", "pipe"] }), "close"),
    },
    { rounds: 201, warmUp: 10 },
  );
  await registry.close();
  const floor = { "bare spawn": bare };
  return { job: "shell_exec of `true`", unit: "ms", ours, floor };
}

async function peakMemory(root, name, command) {
  const server = await devtools(root, "--mode", "full", "--max-wait", "600000");
  await server.call("shell_exec", { command: "true" });
  const floor = { "after `true`": memoryOf(server.pid, "VmHWM") };
  await server.call("shell_exec", { command, timeout: 600_000 });
  const ours = memoryOf(server.pid, "VmHWM");
  await server.close();
  return { job: `shell_exec, peak memory: ${name}`, unit: "MB", ours, floor, target: "under 200 MB", met: ours < 200 };
}

export default async function run() {
  const root = scratch();
  const rows = [await overhead(root)];
  for (const [name, command] of Object.entries(FLOODS)) rows.push(await peakMemory(root, name, command));
  return rows;
}
