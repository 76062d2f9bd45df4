import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, it, onTestFinished } from "vitest";
import { BIN, scratch } from "../support/workspace.js";

it("the radicle-mcp profile has that server's name and error codes", async () => {
  const client = new Client({ name: "test", version: "1" });
  const args = [BIN, "mcp", "--profile", "radicle-mcp", "--root", scratch()];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: process.env }));
  onTestFinished(() => client.close());
  expect(client.getServerVersion().name).toBe("radicle-mcp");
  expect((await client.listTools()).tools).toHaveLength(6);
  await expect(client.callTool({ name: "radicle_create_issue", arguments: {} })).rejects.toMatchObject({
    code: -32602,
  });
  await expect(client.callTool({ name: "nothing", arguments: {} })).rejects.toMatchObject({ code: -32601 });
});
