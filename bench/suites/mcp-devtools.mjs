// Plays one session to the real mcp-devtools and to our profile, and counts where they agree.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { startModel } from "../../packages/core/test/aider/model-server.mjs";
import { CALLS, FILES, MODEL_REPLY } from "../../test/migrating/mcp-devtools-calls.mjs";
import { scratch } from "../lib/material.mjs";
import { BIN } from "../lib/servers.mjs";

const INSTALL = "python3.12 -m venv env && env/bin/pip install mcp-devtools==1.2.6 'mcp<2'";

/** Both servers print their address on standard error. */
async function addressOf(server) {
  for await (const line of createInterface({ input: server.stderr })) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (url) return url;
  }
  throw new Error("The server did not start.");
}

/** What a server showed: for each aspect, a map from an argument or a call to what was seen. */
async function play(commandFor) {
  const root = scratch();
  const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8" });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(path.join(root, name), text);
  for (const step of [
    "init -qb main",
    "config user.name Test",
    "config user.email t@example.com",
    "add -A",
    "commit -qm first",
  ]) {
    git(...step.split(" "));
  }
  const model = await startModel(scratch(), [MODEL_REPLY]);
  const quiet = { AIDER_CHECK_UPDATE: "false", AIDER_ANALYTICS: "false", LITELLM_LOCAL_MODEL_COST_MAP: "True" };
  const env = { ...model.env, ...quiet, AIDER_STREAM: "false", BROWSER: "true", MCP_HOST: "127.0.0.1", MCP_PORT: "0" };
  const [program, ...args] = commandFor(root);
  const server = spawn(program, args, { cwd: scratch(), env, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(server, "exit");
  const client = new Client({ name: "compare", version: "1" });
  try {
    const url = await addressOf(server);
    server.stderr.resume();
    await client.connect(new SSEClientTransport(new URL(`${url}/sse`)));
    const facts = { arguments: new Map(), replies: new Map(), commits: new Map(), workingTrees: new Map() };
    for (const { name, inputSchema } of (await client.listTools()).tools) {
      for (const [argument, schema] of Object.entries(inputSchema.properties)) {
        // Ours never requires repo_path.
        const need = argument !== "repo_path" && inputSchema.required?.includes(argument) ? "required" : "optional";
        facts.arguments.set(`\`${name}.${argument}\``, `${need} ${schema.type ?? schema.anyOf[0].type}`);
      }
    }
    for (const [index, [name, input, reply]] of CALLS.entries()) {
      const call = { name, arguments: { repo_path: root, ...input } };
      const [{ text }] = (await client.callTool(call, undefined, { timeout: 300_000 })).content;
      const step = `\`${name}\` (call ${index + 1})`;
      facts.replies.set(step, reply.test(text) ? "as expected" : text);
      facts.commits.set(step, git("log", "--format=%T%d"));
      facts.workingTrees.set(step, git("status", "--short") + git("diff"));
    }
    return facts;
  } finally {
    await client.close();
    model.close();
    server.kill("SIGKILL");
    await exited;
  }
}

/** One aspect's row. An argument that only we have is no difference, as it breaks no call. */
function compare(title, theirs, ours) {
  const differing = [...theirs.keys()].filter((name) => theirs.get(name) !== ours.get(name));
  for (const name of differing) {
    console.error(`${title}: ${name}`, { theirs: theirs.get(name), ours: ours.get(name) });
  }
  return {
    compared: title,
    agree: `${theirs.size - differing.length} of ${theirs.size}`,
    differ: differing.join(", "),
  };
}

export default async function mcpDevtools() {
  const program = process.env.MCP_DEVTOOLS;
  if (!program || !existsSync(program)) {
    throw new Error(`Set MCP_DEVTOOLS to the path of env/bin/mcp-devtools, after: ${INSTALL}`);
  }
  if (spawnSync("aider", ["--version"]).status !== 0) {
    throw new Error("Put a working aider on the PATH: pip install aider-chat==0.86.2");
  }
  const theirs = await play(() => [path.resolve(program)]);
  const flags = ["-p", "0", "--no-auth", "--profile", "mcp-devtools"];
  const ours = await play((root) => [process.execPath, BIN, "serve", ...flags, "--root", root]);
  const row = (title, aspect) => compare(title, theirs[aspect], ours[aspect]);
  return [
    row("arguments: name, type, and whether required", "arguments"),
    row("replies, by a pattern of their wording", "replies"),
    row("commits' trees and branches after each call", "commits"),
    row("working tree after each call", "workingTrees"),
  ];
}
