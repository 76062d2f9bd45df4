import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, it, onTestFinished } from "vitest";
import { scriptedModel } from "../../packages/core/test/agent/scripted-model.ts";
import { cli } from "../support/cli";
import { connect, STATELESS, served } from "../support/doors";
import { PROJECT, scratch, workspace } from "../support/workspace";
import { redact } from "./redact.mjs";

const FILES = { "a.txt": "password hunter2\n" };
const READ = { path: "a.txt" };
const bin = path.join(PROJECT, "test/project/with-redaction.mjs");

async function servedWithRedaction() {
  const server = await served(FILES);
  server.registry.use(redact);
  return server;
}

const overHttp = (transport, revision) => async () =>
  (await connect(transport, revision, (await servedWithRedaction()).url)).call("file_read", READ);

const READERS = {
  "the library": () => workspace(FILES).registry.use(redact).session().call("file_read", READ),
  "the CLI": async () => (await cli(scratch(FILES), ["file_read", "a.txt", "--json"], { bin })).result,
  REST: async () => (await servedWithRedaction()).tool("file_read", READ),
  "MCP over HTTP": overHttp("http", "2025-11-25"),
  "stateless MCP": overHttp("http", STATELESS),
  "MCP over SSE": overHttp("sse", "2025-11-25"),
  async "MCP on stdio"() {
    const client = new Client({ name: "test", version: "1" });
    const options = { command: process.execPath, args: [bin, "mcp"], cwd: scratch(FILES), env: process.env };
    await client.connect(new StdioClientTransport(options));
    onTestFinished(() => client.close());
    return client.callTool({ name: "file_read", arguments: READ });
  },
  async "a sub-agent"() {
    const model = await scriptedModel([["file_read", READ], "Done."]);
    await workspace(FILES, model.settings).registry.use(redact).call("sub_agent", { prompt: "Read it" });
    return model.toolReplies();
  },
};

it.each(Object.keys(READERS))("lets one middleware blank a word for %s", async (door) => {
  const seen = JSON.stringify(await READERS[door]());
  expect(seen).toContain("password *******");
  expect(seen).not.toContain("hunter2");
});
