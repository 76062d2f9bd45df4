import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished, vi } from "vitest";
import { BIN, scratch } from "../../../../test/support/workspace.ts";
import { scriptedModel } from "../agent/scripted-model.ts";
import { redirect, reply, site } from "./site.ts";

it("over MCP, a fetch and a sub-agent's fetch each ask once, and replies fit their schemas", async () => {
  const { url } = await site({ "/": redirect("/page"), "/page": reply("<title>T</title><h1>Hi</h1>") });
  const { settings, toolReplies } = await scriptedModel([["web_fetch", { url }], "Done."]);
  const env = { ...process.env, DEVTOOLS_MODEL: settings.model, DEVTOOLS_MODEL_URL: settings.model_url };
  const args = [BIN, "mcp", "--structured", "--root", scratch()];
  const client = new Client({ name: "test", version: "1" }, { capabilities: { elicitation: { form: {} } } });
  const accept = vi.fn(() => ({ action: "accept", content: {} }));
  client.setRequestHandler("elicitation/create", accept);
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  onTestFinished(() => client.close());
  await client.listTools();
  const dataOf = async (name, sent) => (await client.callTool({ name, arguments: sent })).structuredContent;

  expect(await dataOf("web_fetch", { url })).toMatchObject({ url: `${url}/page`, title: "T", content: "# Hi" });
  expect(accept).toHaveBeenCalledTimes(1);
  expect(await dataOf("sub_agent", { prompt: "Fetch" })).toMatchObject({ answer: "Done.", steps: 2 });
  expect(toolReplies()[0]).toContain("# Hi");
  expect(accept).toHaveBeenCalledTimes(2);
  expect(await dataOf("todo", { action: "list" })).toEqual({ todos: [] });
});
