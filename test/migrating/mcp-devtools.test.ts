import { spawn } from "node:child_process";
import { once } from "node:events";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scriptedModel } from "../../packages/core/test/aider/scripted-model.js";
import { repository } from "../../packages/core/test/git/repository.js";
import { BIN, missing, workspace } from "../support/workspace.js";
import { CALLS, FILES, MODEL_REPLY } from "./mcp-devtools-calls.mjs";

const profile = "mcp-devtools";

async function serveAndConnect(root, env) {
  const server = spawn(process.execPath, [BIN, "serve", "-p", "0", "--profile", profile, "--root", root], {
    env: { ...process.env, ...env, DEVTOOLS_TOKEN: "the-token-of-this-test" },
  });
  const exited = once(server, "exit");
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(async () => {
    await client.close();
    server.kill();
    await exited;
  });
  let printed = "";
  server.stderr.on("data", (chunk) => {
    printed += chunk;
  });
  const [url] = await vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+/.exec(printed), 30_000);
  await client.connect(new SSEClientTransport(new URL(`${url}/sse?token=the-token-of-this-test`)));
  return client;
}

it.skipIf(missing("aider"))("an SSE client calls all 16 tools as it did before", { timeout: 180_000 }, async () => {
  const repo = repository(FILES);
  const client = await serveAndConnect(repo.root, (await scriptedModel(MODEL_REPLY)).env);
  const { tools } = await client.listTools();
  expect(tools).toHaveLength(16);
  expect(new Set(tools.map(({ name }) => name))).toEqual(new Set(CALLS.map(([name]) => name)));
  for (const { inputSchema } of tools) expect(inputSchema.properties).toHaveProperty("repo_path");
  for (const [name, args, reply] of CALLS) {
    const call = { name, arguments: { repo_path: repo.root, ...args } };
    const { content } = await client.callTool(call, undefined, { timeout: 150_000 });
    expect(content[0].text).toMatch(reply);
  }
  expect(repo.git("log", "--format=%s")).toBe("Say wasp\nChange a\nAdd a file\nfirst");
  expect(["a.txt", "b.txt", "src/new.txt"].map(repo.read)).toEqual(["two\ncost: $10\n", "wasp\n", "newer\n"]);
});

it("git_read_file gives a whole file, whatever max_output is", async () => {
  const content = "a line of text\n".repeat(10_000);
  const { ok } = workspace({ "big.txt": content }, { profile, max_output: 10_000 });
  expect((await ok("git_read_file", { file_path: "big.txt" })).text).toBe(`Content of big.txt:\n${content}`);
});

it("write_to_file does not overwrite what changed since git_read_file", async () => {
  const { ok, fails, write } = workspace({ "a.txt": "one\n" }, { profile });
  await ok("git_read_file", { file_path: "a.txt" });
  write({ "a.txt": "mine\n" });
  await fails("conflict", "write_to_file", { file_path: "a.txt", content: "two\n" });
});

describe("search_and_replace", () => {
  it.each([
    ["a.b axb", "a.b", "$& \\1", "$& \\1 axb", 0],
    ["axb", "a.b", "$&", "$&", 1],
    ["k=v", "(\\w)=(?P<value>\\w)", "\\g<value>\\n\\1\\g<1>0\\\\", "v\nkk0\\", 1],
    ["a\nb\n", "^[ab]$", "<\\g<0>>", "<a>\n<b>\n", 1],
  ])("in %j, takes %j as text before it tries a regex", async (text, search_string, replace_string, result, warned) => {
    const { ok, read } = workspace({ f: text }, { profile });
    const { warnings } = await ok("search_and_replace", { file_path: "f", search_string, replace_string });
    expect([read("f"), warnings.length]).toEqual([result, warned]);
  });

  it.each(["absent", "call("])("reports a miss of %j as a miss", async (search_string) => {
    const { fails } = workspace({ f: "text" }, { profile });
    await fails("no_match", "search_and_replace", { file_path: "f", search_string, replace_string: "" });
  });
});

it("its own names work with no profile, where ours win and their rules hold", async () => {
  const { ok, fails, registry } = repository({ f: "axb\n" }, { permissions: { deny: ["shell_exec"] } });
  expect((await ok("git_read_file", { file_path: "f" })).text).toBe("Content of f:\naxb\n");
  expect((await ok("git_status")).text).toMatch(/^On branch/);
  await fails("no_match", "search_and_replace", { file_path: "f", search_string: "a.b", replace_string: "" });
  await fails("denied", "execute_command", { command: "true" });
  expect(registry.list().map(({ name }) => name)).not.toContain("git_read_file");
});

it("a delete asks, unless Delete is allowed", async () => {
  await workspace({ f: "" }, { profile }).fails("approval_required", "execute_command", { command: "rm f" });
  await workspace({ f: "" }, { profile, permissions: { allow: ["Delete"] } }).ok("execute_command", {
    command: "rm f",
  });
});
