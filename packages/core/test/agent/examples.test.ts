import { execFile, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { BIN, git, missing, PROJECT, scratch } from "../../../../test/support/workspace.ts";
import { scriptedModel } from "./scripted-model.ts";

const run = promisify(execFile);
const example = (name) => path.join(PROJECT, "examples", name);

it("the coding agent fixes a failing test", async () => {
  const cwd = scratch({
    "sum.mjs": "export const sum = (a, b) => a - b;\n",
    "sum.test.mjs":
      'import assert from "node:assert";\nimport { sum } from "./sum.mjs";\nassert.equal(sum(2, 3), 5);\n',
  });
  git(cwd, "init");
  const test = ["shell_exec", { command: "node sum.test.mjs" }];
  const edit = ["file_edit", { path: "sum.mjs", old_string: "a - b", new_string: "a + b" }];
  const { settings, toolReplies } = await scriptedModel([
    test,
    ["file_read", { path: "sum.mjs" }],
    edit,
    test,
    "Fixed.",
  ]);
  const env = { ...process.env, DEVTOOLS_MODEL: settings.model, DEVTOOLS_MODEL_URL: settings.model_url };
  const { stdout, stderr } = await run(process.execPath, [example("coding-agent.mjs"), "Fix the test"], { cwd, env });
  expect(stdout).toBe("Fixed.\n");
  expect(stderr).toContain("shell_exec: command_failed\nfile_read: ok\nfile_edit: ok\nshell_exec: ok\n");
  expect(toolReplies()[0]).toContain("AssertionError");
  await run(process.execPath, ["sum.test.mjs"], { cwd });
});

it("the custom tool counts words, under the gate", async () => {
  const cwd = scratch({ "a.txt": "one two\nthree\n", ".env": "KEY=1" });
  const count = (file) => run(process.execPath, [example("custom-tool.mjs"), file], { cwd });
  expect((await count("a.txt")).stdout).toBe("3 words\n");
  await expect(count(".env")).rejects.toMatchObject({ stdout: expect.stringContaining("approval_required") });
});

it.skipIf(missing("curl"))("the REST script writes, edits, approves and deletes", async () => {
  const cwd = scratch();
  const env = { ...process.env, DEVTOOLS_TOKEN: "a-token-that-is-only-for-this-test" };
  const server = spawn(process.execPath, [BIN, "serve", "--port", "0"], { cwd, env });
  onTestFinished(() => void server.kill());
  let log = "";
  server.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const url = await vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+/.exec(log)?.[0], 30_000);
  const { stdout } = await run("sh", [example("rest.sh"), url], { env });
  const replies = stdout
    .trim()
    .split(/\n+/)
    .map((line) => JSON.parse(line));
  expect(replies[2].data.content).toContain("Hello, REST");
  expect(replies[3].error.code).toBe("approval_required");
  expect(replies[5].success).toBe(true);
  expect(existsSync(path.join(cwd, "greeting.txt"))).toBe(false);
});
