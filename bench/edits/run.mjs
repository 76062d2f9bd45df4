#!/usr/bin/env node
// Scores a devtools command over MCP on stdio. Also a module: scoreCommand, mcpClient, dumpCases, loadCases.
import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { generateEdits } from "./cases.mjs";
import { generateHabits } from "./habits.mjs";
import { generateHarder } from "./harder.mjs";
import { fetchSources, OTHER_PACKS } from "./material.mjs";
import { generatePatches } from "./patches.mjs";
import { score, table } from "./score.mjs";

const USAGE = `usage: node run.mjs [options] -- COMMAND...     (runs: COMMAND... mcp --root DIR --check off)
  --seed S        default 1            --per-kind N   default 30
  --only REGEX    only these case ids  --cache DIR    where the packs are kept
  --cases FILE    use a JSON dump      --dump FILE    write the cases as JSON (COMMAND is then optional)
  --harder        the kinds of harder.mjs  --other-sources  Go, Rust, PHP, CSS and other packs
  --habits        the kinds of habits.mjs
  --misses        list every miss      --json         print the result as JSON`;

/** Starts an MCP server. A protocol error, an exit or a timeout rejects the call; only `isError` is a refusal. */
export function mcpClient([program, ...args], { timeoutMs = 15_000 } = {}) {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  const waiting = new Map();
  let lastId = 0;
  let ended = null;
  const end = (message) => {
    ended ??= { error: { message } };
    for (const settle of waiting.values()) settle(ended);
    child.kill("SIGKILL");
  };
  child.on("error", (error) => end(error.message));
  child.on("close", (code, signal) => end(`the server exited (${code ?? signal})`));
  child.stdin.on("error", () => {}); // reported by 'close'
  createInterface({ input: child.stdout }).on("line", (line) => {
    try {
      const message = JSON.parse(line);
      if (!message.method) waiting.get(message.id)?.(message);
    } catch {
      end(`not JSON-RPC on stdout: ${line.slice(0, 80)}`);
    }
  });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const request = (method, params) =>
    new Promise((resolve, reject) => {
      if (ended) throw new Error(ended.error.message);
      const id = ++lastId;
      const timer = setTimeout(end, timeoutMs, `no answer in ${timeoutMs} ms`);
      waiting.set(id, ({ result, error }) => {
        clearTimeout(timer);
        waiting.delete(id);
        if (error) reject(new Error(error.message));
        else resolve(result);
      });
      send({ id, method, params });
    });
  const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "edit-bench", version: "1" } };
  let started = false;
  const ready = request("initialize", hello).then(() => {
    started = true;
    send({ method: "notifications/initialized" });
  });
  ready.catch(() => {}); // reported by call()
  return {
    call: (name, input) => ready.then(() => request("tools/call", { name, arguments: input })),
    crashed: () => started && ended !== null,
    close() {
      child.stdin.end();
      child.kill();
    },
  };
}

/** Scores `command` (such as ['node', 'bin/devtools.js']). A case with a `mode` gets a server started with that --mode. */
export async function scoreCommand(cases, command) {
  const servers = new Map();
  try {
    return await score(cases, async (dir, { tool, args, mode }) => {
      if (!servers.has(mode) || servers.get(mode).crashed()) {
        servers.set(
          mode,
          mcpClient([...command, "mcp", "--root", dir, "--check", "off", ...(mode ? ["--mode", mode] : [])]),
        );
      }
      return !(await servers.get(mode).call(tool, args)).isError;
    });
  } finally {
    for (const server of servers.values()) server.close();
  }
}

function mapBytes(cases, convert) {
  const tree = (files) =>
    files && Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, convert(bytes)]));
  return cases.map((each) => ({ ...each, before: tree(each.before), after: tree(each.after) }));
}

/** Cases to JSON and back, with file bytes in base64. */
export const dumpCases = (cases) => JSON.stringify(mapBytes(cases, (bytes) => bytes.toString("base64")));
export const loadCases = (json) => mapBytes(JSON.parse(json), (text) => Buffer.from(text, "base64"));

async function main() {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }];
  const options = {
    seed: text,
    "per-kind": text,
    only: text,
    cache: text,
    cases: text,
    dump: text,
    misses: flag,
    harder: flag,
    habits: flag,
    "other-sources": flag,
    json: flag,
    help: flag,
  };
  const { values, positionals: command } = parseArgs({ options, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  if (!command.length && !values.dump) throw new Error(USAGE);

  let cases;
  if (values.cases) cases = loadCases(fs.readFileSync(values.cases, "utf8"));
  else {
    const sources = await fetchSources(
      values.cache ?? path.join(os.tmpdir(), "edit-bench-packs"),
      values["other-sources"] && OTHER_PACKS,
    );
    const settings = { sources, seed: values.seed, perKind: Number(values["per-kind"] ?? 30) };
    const generators = values.harder
      ? [generateHarder]
      : values.habits
        ? [generateHabits]
        : [generateEdits, generatePatches];
    cases = generators.flatMap((generate) => generate(settings));
  }
  cases = cases.filter(({ id }) => new RegExp(values.only ?? "").test(id));
  if (!cases.length) throw new Error("no cases to run");
  if (values.dump) fs.writeFileSync(values.dump, dumpCases(cases));
  if (!command.length) return;

  const results = {};
  for (const tool of new Set(cases.map((each) => each.tool))) {
    results[tool] = await scoreCommand(
      cases.filter((each) => each.tool === tool),
      command,
    );
  }
  if (values.json) console.log(JSON.stringify(results, null, 2));
  for (const [tool, result] of Object.entries(results)) {
    if (result.wrong) process.exitCode = 1;
    if (values.json) continue;
    const misses = values.misses
      ? result.misses
      : result.misses.filter(({ outcome }) => outcome === "wrong").slice(0, 5);
    console.log(
      [tool, table(result), ...misses.map(({ id, outcome, why }) => `  ${id}: ${outcome}, ${why}`), ""].join("\n"),
    );
  }
}

if (
  process.argv[1] &&
  fs.existsSync(process.argv[1]) &&
  fs.realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)
) {
  await main().catch((error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
}
