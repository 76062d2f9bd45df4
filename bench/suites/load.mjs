// 64 clients make mixed calls over loopback: REST, MCP with a session, and stateless MCP. LOAD_CALLS sets how many.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { copyOf, unpacked } from "../lib/material.mjs";
import { median, memoryOf, race } from "../lib/measure.mjs";
import { BIN } from "../lib/servers.mjs";

const CLIENTS = 64;
const CALLS = Number(process.env.LOAD_CALLS ?? 100_000);
const TOKEN = "load";
const READ = ["file_read", { path: "src/internal/Subject.ts", limit: 60 }];

/** Of every hundred calls, those that are not edits. One that names a code is meant to fail with it. */
const MIX = [
  [60, READ],
  [20, ["list_dir", { path: "src/internal/util" }]],
  [2, ["grep_search", { pattern: "class \\w+Subject", path: "src/internal" }]],
  [2, ["glob_search", { pattern: "src/internal/scheduler/*.ts" }]],
  [1, ["shell_exec", { command: "true" }]],
  [5, ["file_read", { pth: "a" }, "invalid_arguments"]],
].flatMap(([share, call]) => Array(share).fill(call));

// Eight clients edit each file, a line each.
const fileOf = (client) => `counts-${client % 8}.txt`;
const lineOf = (client, count) => `client ${client} has ${count};`;

const agent = new Agent({ keepAlive: true });

function post(url, body, headers) {
  const all = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json", ...headers };
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", headers: all, agent }, async (response) =>
      resolve({ headers: response.headers, body: await text(response) }),
    )
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

function rpc(url, message, headers) {
  const accept = "application/json, text/event-stream";
  return post(`${url}/mcp`, { jsonrpc: "2.0", id: 1, ...message }, { accept, ...headers });
}

function codeOf({ body }) {
  const { result } = JSON.parse(body.slice(body.indexOf("{")));
  return !result ? "internal" : result.isError ? /\((\w+)\)/.exec(result.content[0].text)[1] : "success";
}

// Each kind of client gives a function that makes a call, and resolves to "success" or the error's code.
const KINDS = [restClient, (url) => restClient(url, ""), connectedClient, statelessClient];

function restClient(url, session) {
  return async (tool, args) => {
    const { body } = await post(`${url}/v1/tools/${tool}`, args, { "devtools-session": session });
    return JSON.parse(body).error?.code ?? "success";
  };
}

async function connectedClient(url, name) {
  const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name, version: "1" } };
  const { headers } = await rpc(url, { method: "initialize", params });
  const session = { "mcp-session-id": headers["mcp-session-id"] };
  return (tool, args) =>
    rpc(url, { method: "tools/call", params: { name: tool, arguments: args } }, session).then(codeOf);
}

function statelessClient(url, name) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientInfo": { name, version: "1" },
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  return (tool, args) => {
    const headers = { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": tool };
    return rpc(url, { method: "tools/call", params: { name: tool, arguments: args, _meta } }, headers).then(codeOf);
  };
}

/** Makes the calls, samples the server a hundred times, and counts each client's edits. */
async function hammer(url, pid) {
  const samples = [];
  const failures = [];
  let made = 0;
  async function work(client) {
    const call = await KINDS[Math.floor(client / 8) % KINDS.length](url, `client-${client}`);
    let edits = 0;
    while (made < CALLS) {
      if (made % Math.ceil(CALLS / 100) === 0) {
        samples.push({ memory: memoryOf(pid), handles: readdirSync(`/proc/${pid}/fd`).length });
      }
      const edit = { path: fileOf(client), old_string: lineOf(client, edits), new_string: lineOf(client, edits + 1) };
      const [tool, args, expected = "success"] = MIX[(made++ * 37) % 100] ?? ["file_edit", edit];
      const code = await call(tool, args);
      if (code !== expected) failures.push(code);
      else if (args === edit) edits++;
    }
    return edits;
  }
  const edits = await Promise.all(Array.from({ length: CLIENTS }, (_, client) => work(client)));
  return { samples, failures, edits };
}

async function readBesideSlowCalls(url) {
  const call = restClient(url, "timed");
  const time = async () => (await race({ read: () => call(...READ) }, { rounds: 201, warmUp: 50 })).read;
  const alone = await time();
  const slow = Array.from({ length: 8 }, () => call("shell_exec", { command: "sleep 5" }));
  const beside = await time();
  await Promise.all(slow);
  return { alone, beside };
}

export default async function load() {
  const root = copyOf(unpacked("rxjs@7.8.1"));
  for (let client = 0; client < CLIENTS; client++) {
    writeFileSync(path.join(root, fileOf(client)), `${lineOf(client, 0)}\n`, { flag: "a" });
  }
  const server = spawn(process.execPath, [BIN, "serve", "--port", "0", "--root", root, "--check", "off"], {
    env: { ...process.env, DEVTOOLS_TOKEN: TOKEN },
    stdio: ["ignore", "ignore", "pipe"],
  });
  try {
    const [url] = /http:\S+/.exec(await once(server.stderr, "data"));
    server.stderr.resume();
    const started = performance.now();
    const { samples, failures, edits } = await hammer(url, server.pid);
    const rate = CALLS / ((performance.now() - started) / 1000);
    const { alone, beside } = await readBesideSlowCalls(url);
    const lost = edits.filter(
      (count, client) => !readFileSync(path.join(root, fileOf(client)), "utf8").includes(lineOf(client, count)),
    );
    const none = (job, { length }) => ({ job: `load: ${job}`, unit: "", ours: length, target: "0", met: length === 0 });
    // The first quarter is left out: the heap is still growing to its working size.
    const flat = (field, unit) => {
      const [early, late] = [samples.slice(25, 50), samples.slice(75)].map((part) =>
        median(part.map((each) => each[field])),
      );
      const job = `load: ${field} in the last quarter`;
      return { job, unit, ours: late, floor: { "second quarter": early }, target: "≤ 1.2×", met: late <= early * 1.2 };
    };
    return [
      { job: `load: ${CALLS.toLocaleString("en")} mixed calls from ${CLIENTS} clients`, unit: "calls/s", ours: rate },
      none(`unexpected failures ${[...new Set(failures)].join(", ")}`.trim(), failures),
      none("clients that lost an edit", lost),
      flat("memory", "MB"),
      flat("handles", ""),
      {
        job: "load: a read beside eight slow calls of its session",
        unit: "ms",
        ours: beside,
        floor: { alone },
        target: "under 100 ms",
        met: beside < 100,
      },
    ];
  } finally {
    agent.destroy();
    server.kill();
  }
}
