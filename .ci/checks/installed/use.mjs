// Run in a project that has installed devtools-kit. It touches each door, and each file that is not in the bundle.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRegistry } from "devtools-kit";
import { serve } from "devtools-kit/http";
import { createMcpServer } from "devtools-kit/mcp";

mkdirSync("sample");
writeFileSync("sample/a.ts", "const answer: number = 42;\nconsole.log(answer);\n");
writeFileSync("sample/b.py", "def greet():\n    pass\n");

const devtools = (args, input) =>
  execFileSync("node_modules/.bin/devtools", [...args, "--root", "sample"], { input, encoding: "utf8" });
assert.match(devtools(["grep_search", "answer"]), /a\.ts/);
assert.match(devtools(["file_run", "a.ts"]), /42/);
assert.match(devtools(["code_symbols", "outline", "b.py"]), /greet/);
assert.match(devtools(["codebase_search", "greet"]), /b\.py/);

const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "check", version: "1" } };
const requests = [
  { id: 1, method: "initialize", params: hello },
  { id: 2, method: "tools/call", params: { name: "file_read", arguments: { path: "a.ts" } } },
];
assert.match(
  devtools(["mcp"], requests.map((each) => `${JSON.stringify({ jsonrpc: "2.0", ...each })}\n`).join("")),
  /const answer/,
);

const registry = createRegistry({ roots: ["sample"], check_timeout: 60_000 });
const edit = await registry.call("file_edit", { path: "a.ts", old_string: "42", new_string: '"42"' });
assert.equal(edit.data.check, "failed", edit.text);
assert.equal(typeof createMcpServer(registry).connect, "function");
const server = await serve(registry, { port: 0, auth: false, log() {} });
assert.equal((await fetch(`${server.url}/docs`)).status, 200);
await server.close();
await registry.close();
