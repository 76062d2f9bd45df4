// What every use pays: starting, sitting idle, and the tool list in each of a model's requests.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { copyOf, unpacked } from "../lib/material.mjs";
import { memoryOf, race } from "../lib/measure.mjs";
import { PEERS } from "../lib/peers.mjs";
import { BIN, devtools } from "../lib/servers.mjs";

export default async function startup() {
  const root = copyOf(unpacked("rxjs@7.8.1"));
  const servers = { ours: devtools, ...PEERS };
  return [
    await cliCall(root),
    await mcpStart(servers, root),
    await idleMemory(servers, root),
    ...(await toolLists(root)),
  ];
}

const each = (servers, make) => Object.fromEntries(Object.entries(servers).map(([name, start]) => [name, make(start)]));

async function cliCall(cwd) {
  const node =
    (...args) =>
    () =>
      execFileSync(process.execPath, args, { cwd });
  const { ours, bare } = await race(
    { ours: node(BIN, "file_read", "src/internal/Observable.ts", "--json"), bare: node("-e", "0") },
    { rounds: 41 },
  );
  return {
    job: "CLI file_read",
    unit: "ms",
    ours,
    floor: { "node -e 0": bare },
    target: "floor + 75 ms",
    met: ours <= bare + 75,
  };
}

async function mcpStart(servers, root) {
  const untilListed = (start) => async () => {
    const started = performance.now();
    const server = await start(root);
    await server.request("tools/list", {});
    const ms = performance.now() - started;
    await server.close();
    return { ms };
  };
  const { ours, ...peers } = await race(each(servers, untilListed), { rounds: 11, warmUp: 1 });
  return {
    job: "MCP start to the tool list",
    unit: "ms",
    ours,
    peers,
    target: "0.65×",
    met: ours <= 0.65 * Math.min(...Object.values(peers)),
  };
}

async function idleMemory(servers, root) {
  const measure = async ([name, start]) => {
    const server = await start(root);
    await server.request("tools/list", {});
    await sleep(3000);
    const megabytes = memoryOf(server.pid);
    await server.close();
    return [name, megabytes];
  };
  const { ours, ...peers } = Object.fromEntries(await Promise.all(Object.entries(servers).map(measure)));
  return {
    job: "idle memory",
    unit: "MB",
    ours,
    peers,
    target: "1.1×",
    met: ours <= 1.1 * Math.min(...Object.values(peers)),
  };
}

async function toolLists(root) {
  const row = async (job, limit, ...flags) => {
    const server = await devtools(root, ...flags);
    const ours = JSON.stringify((await server.request("tools/list", {})).tools).length;
    await server.close();
    return { job, unit: "characters", ours, target: limit.toLocaleString("en"), met: ours <= limit };
  };
  return [await row("default tool list", 21_000), await row("minimal tool list", 7000, "--tools", "minimal")];
}
