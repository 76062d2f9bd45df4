import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { connect as connectRemote } from "devtools-kit/client";
import { expect, it, onTestFinished } from "vitest";
import { cli } from "../support/cli";
import { connect, eventually, restClient, servedByCommand, started, TOKEN } from "../support/doors";
import { PROJECT, rxjsCopy, scratch, workspace } from "../support/workspace";
import { WordCount } from "./word-count.mjs";

const FILE = "src/internal/util/arrRemove.ts";

const JOB = [
  ["view_repo_map", { path: "src", depth: 2 }],
  ["glob_search", { pattern: "src/**/arrRemove*" }],
  ["grep_search", { pattern: "function arrRemove", path: "src" }],
  ["file_read", { path: FILE }],
  ["file_edit", { path: FILE, old_string: "0 <= index &&", new_string: "index >= 0 &&" }],
  ["shell_exec", { command: `grep -c 'index >= 0' ${FILE}` }],
  ["file_read", { path: "src/internal/util/arrRemov.ts" }],
];

/** Each opens a door on a root, and gives a function that makes a call and answers {success, text, data}. */
const DOORS = {
  library: (root) => workspace(root).call,
  cli: (root) => async (name, args) =>
    (await cli(root, ["call", name, JSON.stringify(args), "--json", "--check", "off"])).result,
  async session(root) {
    onTestFinished(() => cli(root, ["sessions", "--stop"]));
    const flags = ["--json", "--check", "off", "--session", "job"];
    return async (name, args) => (await cli(root, ["call", name, JSON.stringify(args), ...flags])).result;
  },
  async remote(root) {
    const remote = await connectRemote((await servedByCommand(root, ["--check", "off"])).url, { token: TOKEN });
    return (name, args) => remote.call(name, args);
  },
  rest: async (root) => (await servedByCommand(root, ["--check", "off"])).tool,
  async mcp(root) {
    const { call } = await connect("stdio", "2025-11-25", ["--root", root, "--structured"]);
    return async (name, args) => {
      const { isError, content, structuredContent } = await call(name, args);
      return { success: !isError, text: content[0].text, data: structuredContent };
    };
  },
};

it("does the same job on rxjs, with the same results, through all four doors, a remote session and --session", async () => {
  const transcripts = {};
  for (const [door, open] of Object.entries(DOORS)) {
    const call = await open(rxjsCopy());
    transcripts[door] = [];
    for (const [name, args] of JOB) {
      const { success, text, data } = await call(name, args);
      // Only a change's id differs from run to run.
      transcripts[door].push(
        JSON.parse(JSON.stringify({ success, text, data }).replaceAll(data?.change_id ?? "\0", "ID")),
      );
    }
  }
  const { library, ...others } = transcripts;
  expect(library.map(({ success }) => success)).toEqual([true, true, true, true, true, true, false]);
  expect(library[1].data.paths).toEqual([FILE]);
  expect(library[5].data.stdout.trim()).toBe("1");
  expect(others).toEqual({ cli: library, session: library, remote: library, rest: library, mcp: library });
});

it("offers a third party's tool on all four doors, with no other change", async () => {
  const bin = path.join(PROJECT, "test/project/with-word-count.mjs");
  const root = scratch();
  const args = { text: "one two three" };

  const { registry } = workspace(root);
  registry.register(new WordCount());
  expect((await registry.call("word_count", args)).text).toBe("3 words");

  expect((await cli(root, ["word_count", "--text", args.text], { bin })).stdout).toBe("3 words\n");
  expect((await cli(root, ["help", "word_count"], { bin })).stdout).toContain("--text");

  expect((await cli(root, ["word_count", "--text", args.text, "--session", "s"], { bin })).stdout).toBe("3 words\n");
  await cli(root, ["sessions", "--stop"], { bin });

  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [bin, "mcp"], cwd: root, env: process.env }),
  );
  expect((await client.listTools()).tools.at(-1).name).toBe("word_count");
  expect((await client.callTool({ name: "word_count", arguments: args })).content).toEqual([
    { type: "text", text: "3 words" },
  ]);
  await client.close();

  const server = started(["serve", "-p", "0"], { bin, cwd: root, env: { ...process.env, DEVTOOLS_TOKEN: TOKEN } });
  await eventually(() => expect(server.stderr[0]).toContain("http:"));
  const rest = restClient(/http:\S+/.exec(server.stderr[0])[0]);
  expect((await rest.tool("word_count", args)).data).toEqual({ output: "3 words" });
  expect((await (await rest.request("/openapi.json")).json()).paths).toHaveProperty(["/v1/tools/word_count"]);
});
