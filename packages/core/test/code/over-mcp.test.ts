import { mkdirSync, symlinkSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, it, onTestFinished } from "vitest";
import { BIN, PROJECT, scratch } from "../../../../test/support/workspace.ts";
import { tsconfig } from "./support.ts";

it("reaches every worker and checker from the bundled command, over MCP", async () => {
  const root = scratch({
    "tsconfig.json": tsconfig(),
    "a.ts": "export function add(a: number) {}\n",
    "b.ts": 'import { add } from "./a";\nadd(1);\n',
    "c.py": "def f():\n    pass\n",
  });
  mkdirSync(`${root}/node_modules/.bin`, { recursive: true });
  symlinkSync(`${PROJECT}/node_modules/typescript/bin/tsc`, `${root}/node_modules/.bin/tsc`);
  const args = [BIN, "mcp", "--root", root, "--mode", "full", "--check-timeout", "50000"];
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: process.env }));
  onTestFinished(() => client.close());
  const call = async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text;

  const edit = { path: "a.ts", old_string: "number", new_string: "string" };
  expect(await call("file_edit", edit)).toContain("b.ts:2:5 TS2345");
  const rename = { action: "rename", path: "a.ts", symbol: "add", new_name: "sum" };
  expect(await call("ast_edit", rename)).toContain("3 places in 2 files");
  expect(await call("code_verify", { path: "b.ts" })).toContain("b.ts:2:5 TS2345");
  expect(await call("code_symbols", { action: "outline", path: "c.py" })).toContain("1-2 def f()");
  expect(await call("file_write", { path: "d.yaml", content: "a: [" })).toContain("Check failed");
  expect(await call("file_write", { path: "e.sh", content: "exec {fd}<>f\n" })).toContain("Syntax is valid");
  const padding = `# ${"x".repeat(40_000)}\n`;
  expect(await call("smart_diff", { before: `${padding}a: 1`, after: "a: 2" })).toContain("~ a: 1 → 2");
});
