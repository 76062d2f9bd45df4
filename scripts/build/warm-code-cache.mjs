import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const call = (name, args) => ["tools/call", { name, arguments: args }];

const TYPICAL_WORK = [
  ["initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "build", version: "1" } }],
  ["tools/list", {}],
  call("file_read", { path: "a.txt" }),
  call("file_edit", { path: "a.txt", old_string: "a", new_string: "b" }),
  call("grep_search", { pattern: "b" }),
];

/** The command's first run saves what it compiled, so that run should do what most runs do. */
export function warmCodeCache() {
  // bin/load-command.js names the cache after this digest.
  const digest = createHash("sha256").update(readFileSync("dist/command.cjs")).digest("hex");
  appendFileSync("dist/command.cjs", `//${digest}`);

  const folder = mkdtempSync(path.join(tmpdir(), "devtools-build-"));
  writeFileSync(path.join(folder, "a.txt"), "a\n");
  const input = TYPICAL_WORK.map(
    ([method, params], id) => `${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`,
  ).join("");
  const env = { DEVTOOLS_HOME: path.join(folder, "state"), XDG_CONFIG_HOME: folder };
  spawnSync(process.execPath, ["bin/devtools.js", "mcp", "--root", folder], { input, env, timeout: 30_000 });
  rmSync(folder, { recursive: true, force: true });
}
