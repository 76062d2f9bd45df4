// Servers and MCP clients for the tests of the doors. Each is closed when its test ends.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import * as v2 from "@modelcontextprotocol/client";
import { StdioClientTransport as StdioV2 } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema, ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { serve } from "devtools-kit/http";
import { expect, onTestFinished, vi } from "vitest";
import { PROBES } from "./probe-tools.mjs";
import { BIN, PROJECT, workspace } from "./workspace.js";

export const TOKEN = "test-token";
export const STATELESS = "2026-07-28";

/** The `devtools` command, with the probe tools beside its own. */
export const PROBE_BIN = path.join(PROJECT, "test/support/probe-command.mjs");

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 25 });
export const textOf = (reply) => reply.content[0].text;

export function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** A workspace with the probe tools, served over HTTP from this process. */
export async function served(files = {}, { settings, ...options } = {}) {
  const space = workspace(files, settings);
  for (const tool of PROBES) space.registry.register(tool);
  const log = [];
  const server = await serve(space.registry, { port: 0, token: TOKEN, log: (entry) => log.push(entry), ...options });
  onTestFinished(() => server.close());
  return { ...space, ...restClient(server.url), server, log };
}

export function restClient(url, token = TOKEN) {
  const request = (route, { headers, ...init } = {}) =>
    fetch(url + route, { ...init, headers: { authorization: `Bearer ${token}`, ...headers } });
  async function post(route, body, headers) {
    const response = await request(route, { method: "POST", body: JSON.stringify(body), headers });
    return { status: response.status, ...(await response.json()) };
  }
  const tool = (name, args, session) => post(`/v1/tools/${name}`, args, session && { "devtools-session": session });
  return { url, request, post, tool };
}

/** Starts the command, and gathers the lines that it prints. */
export function started(args, { bin = BIN, ...options } = {}) {
  const child = spawn(process.execPath, [bin, ...args], options);
  const lines = (stream) => {
    const gathered = [];
    createInterface({ input: stream }).on("line", (line) => gathered.push(line));
    return gathered;
  };
  const exited = once(child, "close").then(([code]) => code);
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  return { child, exited, stdout: lines(child.stdout), stderr: lines(child.stderr) };
}

/** `devtools serve` on a free port. */
export async function servedByCommand(root, flags = [], env = { DEVTOOLS_TOKEN: TOKEN }) {
  const command = started(["serve", "-p", "0", "--root", root, ...flags], { env: { ...process.env, ...env } });
  await eventually(() => expect(command.stderr.join("\n")).toMatch(/token/));
  return { ...command, ...restClient(/http:\S+/.exec(command.stderr[0])[0]) };
}

/**
 * Connects one of the SDK's clients: the second generation for the stateless revision, else the first.
 * `target` is a server's URL, or on stdio the command's flags. `answer` and `roots` answer the server's requests.
 */
export async function connect(over, revision, target, { answer, roots, headers, name = "test", cwd } = {}) {
  const capabilities = { ...(answer && { elicitation: {} }), ...(roots && { roots: { listChanged: true } }) };
  const isNew = revision === STATELESS;
  const info = { name, version: "1" };
  const client = isNew
    ? new v2.Client(info, { capabilities, versionNegotiation: { mode: "auto" } })
    : new ClientV1(info, { capabilities });
  const questions = [];
  if (answer) {
    client.setRequestHandler(isNew ? "elicitation/create" : ElicitRequestSchema, ({ params }) => {
      questions.push(params);
      return answer(params);
    });
  }
  if (roots) {
    client.setRequestHandler(isNew ? "roots/list" : ListRootsRequestSchema, () => ({
      roots: roots().map((folder) => ({ uri: pathToFileURL(folder).href })),
    }));
  }
  const transport = transportFor(over, isNew, target, { headers, cwd });
  if (!isNew) offerRevision(transport, revision);
  await client.connect(transport);
  onTestFinished(() => client.close());
  if (isNew) expect(client.getNegotiatedProtocolVersion()).toBe(STATELESS);
  const call = (tool, args, options) => {
    const params = { name: tool, arguments: args };
    return isNew ? client.callTool(params, options) : client.callTool(params, undefined, options);
  };
  return { client, transport, call, questions };
}

function transportFor(over, isNew, target, { headers, cwd }) {
  if (over === "stdio") {
    const args = [PROBE_BIN, "mcp", "--check", "off", ...target];
    return new (isNew ? StdioV2 : StdioClientTransport)({ command: process.execPath, args, env: process.env, cwd });
  }
  if (over === "sse") return new SSEClientTransport(new URL(`${target}/sse?token=${TOKEN}`));
  const requestInit = { headers: { authorization: `Bearer ${TOKEN}`, ...headers } };
  const Transport = isNew ? v2.StreamableHTTPClientTransport : StreamableHTTPClientTransport;
  return new Transport(new URL(`${target}/mcp`), { requestInit });
}

/** The client always offers its newest revision, and takes an older one if the server answers with it. */
function offerRevision(transport, protocolVersion) {
  const send = transport.send.bind(transport);
  transport.send = (message, options) =>
    send(
      message.method === "initialize" ? { ...message, params: { ...message.params, protocolVersion } } : message,
      options,
    );
}

/** A workspace, and a client of a server on it. */
export async function connected(over, revision, files = {}, options = {}) {
  const space = over === "stdio" ? workspace(files) : await served(files);
  return { ...space, ...(await connect(over, revision, space.url ?? ["--root", space.root], options)) };
}
