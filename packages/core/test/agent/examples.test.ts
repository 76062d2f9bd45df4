import { execFile, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { servedByCommand, TOKEN } from "../../../../test/support/doors.ts";
import { BIN, git, missing, PROJECT, scratch } from "../../../../test/support/workspace.ts";
import { FAILING, FIX_WITH_SLIPS, testPasses } from "./failing-project.ts";
import { scriptedModel } from "./scripted-model.ts";

const run = promisify(execFile);
const example = (name) => path.join(PROJECT, "examples", name);
const withModel = ({ model, model_url }) => ({ ...process.env, DEVTOOLS_MODEL: model, DEVTOOLS_MODEL_URL: model_url });

it("the coding agent fixes a failing test", async () => {
  const cwd = scratch(FAILING);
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
  const env = withModel(settings);
  const { stdout, stderr } = await run(process.execPath, [example("coding-agent.mjs"), "Fix the test"], { cwd, env });
  expect(stdout).toBe("Fixed.\n");
  expect(stderr).toContain("shell_exec: command_failed\nfile_read: ok\nfile_edit: ok\nshell_exec: ok\n");
  expect(toolReplies()[0]).toContain("AssertionError");
  await run(process.execPath, ["sum.test.mjs"], { cwd });
});

it("the remote agent fixes a test on a server, and passes on why it refuses", async () => {
  const there = scratch({ ...FAILING, ".env": "KEY=1" });
  const { url } = await servedByCommand(there, ["--check", "off"]);
  const { settings, toolReplies } = await scriptedModel([["file_read", { path: ".env" }], ...FIX_WITH_SLIPS, "Fixed."]);
  const options = { cwd: scratch(), env: { ...withModel(settings), DEVTOOLS_TOKEN: TOKEN } };
  const { stdout, stderr } = await run(process.execPath, [example("remote-agent.mjs"), url, "Fix it"], options);
  expect([stdout, testPasses(there)]).toEqual(["Fixed.\n", true]);
  expect(stderr).toContain("AssertionError");
  expect(toolReplies()[0]).toContain("Nobody is here");
});

it("two agents commit to a branch each, and cannot write to another's worktree", async () => {
  const cwd = scratch({ "a.txt": "old\n" });
  for (const command of [
    "init",
    "config user.name Test",
    "config user.email t@example.com",
    "add .",
    "commit -m First",
  ])
    git(cwd, ...command.split(" "));
  const { settings, toolReplies } = await scriptedModel((step, { messages: [{ content: task }] }) => {
    const write = (folder) => ["file_write", { path: path.join(folder, "a.txt"), content: `${task}\n` }];
    return [write("."), write(cwd), "Done."][step];
  });
  await run(process.execPath, [example("two-worktrees.mjs"), "one", "two"], { cwd, env: withModel(settings) });
  expect(["agent-1", "agent-2"].map((branch) => git(cwd, "show", `${branch}:a.txt`))).toEqual(["one\n", "two\n"]);
  expect(toolReplies()[1]).toContain("approval_required");
  expect(git(cwd, "status", "--short")).toBe("");
});

it("a turn is shown as one diff, and is rolled back if its check fails", async () => {
  const cwd = scratch({ ".editorconfig": "[*]\n" });
  const turn = async (check) => (await run(process.execPath, [example("checkpoint-turn.mjs"), check], { cwd })).stdout;
  const state = () => [readFileSync(path.join(cwd, ".editorconfig"), "utf8"), existsSync(path.join(cwd, "NOTES.md"))];
  const printed = await turn("false");
  for (const line of ["+indent_style = tab", "+Tried tabs.", "Rolled back."]) expect(printed).toContain(line);
  expect(state()).toEqual(["[*]\n", false]);
  expect(await turn("true")).toContain("Kept.");
  expect(state()).toEqual(["[*]\nindent_style = tab\n", true]);
});

it("the middlewares give a span for a call, and blank a key in its text and data", async () => {
  const key = `sk-${"x".repeat(24)}`;
  const cwd = scratch({ "config.json": `{"key": "${key}"}` });
  const args = [example("tracing-and-redaction.mjs"), "cat config.json; false"];
  const { stdout } = await run(process.execPath, args, { cwd });
  expect(stdout).toMatch(/name: 'execute_tool shell_exec'.*'error\.type': 'command_failed'/s);
  const { text, data } = JSON.parse(/^\{"success.*/m.exec(stdout)[0]);
  expect([text, data.stdout]).toEqual([expect.stringContaining("[key]"), '{"key": "[key]"}']);
  expect(stdout).not.toContain(key);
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
