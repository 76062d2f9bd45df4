// Our MCP server and its peers, all driven by the same bare stdio client.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { installed } from "./material.mjs";

export const BIN = fileURLToPath(new URL("../../bin/devtools.js", import.meta.url));

export const devtools = (root, ...flags) => connect([BIN, "mcp", "--root", root, ...flags], { cwd: root });

export function serverFilesystem(root) {
  return connect([path.join(installed("@modelcontextprotocol/server-filesystem@2026.8.31"), "dist/index.js"), root], {
    cwd: root,
  });
}

/** Starts a program, by default Node, and shakes hands. `call` rejects on a failure, so that an error is never timed as a result. */
export async function connect(args, { program = process.execPath, ...options }) {
  const child = spawn(program, args, { ...options, stdio: ["pipe", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const waiting = new Map();
  let lastId = 0;
  createInterface({ input: child.stdout }).on("line", (line) => {
    const message = line.startsWith("{") ? JSON.parse(line) : {};
    if (!message.method) waiting.get(message.id)?.(message);
  });
  exited.then(() => {
    for (const settle of waiting.values()) settle({ error: { message: "the server exited" } });
  });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const request = (method, params) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      waiting.set(id, ({ result, error }) => {
        waiting.delete(id);
        if (error) reject(new Error(`${method}: ${error.message}`));
        else resolve(result);
      });
      send({ id, method, params });
    });

  await request("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  });
  send({ method: "notifications/initialized" });
  return {
    pid: child.pid,
    request,
    /** Gives the reply's text. */
    async call(name, input, { mayFail = false } = {}) {
      const { content, isError } = await request("tools/call", { name, arguments: input });
      const text = content.map((block) => block.text ?? "").join("\n");
      if (isError && !mayFail) throw new Error(`${name}: ${text.slice(0, 500)}`);
      return text;
    },
    async close() {
      child.stdin.end();
      child.kill();
      await exited;
    },
  };
}
