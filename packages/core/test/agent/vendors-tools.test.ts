// The tools that models were trained on, beyond the happy path of real-sdks.test.ts.
import { rmSync } from "node:fs";
import { createAnthropicExecutor, createOpenAIExecutor } from "devtools-kit";
import { describe, expect, it } from "vitest";
import { cli } from "../../../../test/support/cli.ts";
import { eventually, isAlive } from "../../../../test/support/doors.ts";
import { missing, workspace } from "../../../../test/support/workspace.ts";

function anthropic(files, settings, options) {
  const space = workspace(files, settings);
  const executor = createAnthropicExecutor(space.registry, options);
  const use = async (name, input) => (await executor.answer({ id: "1", name, input })).content[0].text;
  const bash = (command) => use("bash", { command });
  return { ...space, use, bash, editor: (input) => use("str_replace_based_edit_tool", input) };
}

describe("Anthropic's text editor", () => {
  it("creates, inserts, deletes text and undoes, in the file's own line endings", async () => {
    const { editor, read } = anthropic({ "a.txt": "one\r\ntwo\r\n" });
    await editor({ command: "insert", path: "a.txt", insert_line: 0, insert_text: "zero\n" });
    await editor({ command: "str_replace", path: "a.txt", old_str: "one\n" });
    await editor({ command: "create", path: "new/b.txt", file_text: "b" });
    expect([read("a.txt"), read("new/b.txt")]).toEqual(["zero\r\ntwo\r\n", "b"]);
    expect(await editor({ command: "undo_edit" })).toContain("invalid_arguments");
    await editor({ command: "undo_edit", path: "a.txt" });
    expect([read("a.txt"), read("new/b.txt")]).toEqual(["zero\r\none\r\ntwo\r\n", "b"]);
  });

  it("gives hints in its own names, and leaves a file's name and text alone", async () => {
    const { editor, use } = anthropic({ empty: "", "a.txt": "Hint: use file_read.\n" });
    expect(await editor({ command: "str_replace", path: "empty", old_str: "a" })).toMatch(/Hint: .* with create\.$/);
    expect(await editor({ command: "view", path: "x/file_read" })).toContain('with find, pattern "**/file_read"');
    expect(await editor({ command: "view", path: "a.txt" })).toContain("use file_read.");
    expect(await use("file_read", { path: "x/y" })).toContain("with glob_search");
  });

  it("suggests a file under its own name, though that is a tool's too", async () => {
    const { editor } = anthropic({ list_dir: "", list_dirs: "" });
    expect(await editor({ command: "view", path: "list_di" })).toContain("Did you mean list_dir or list_dirs?");
  });

  it("leaves the errors of a late verdict as the compiler worded them", async () => {
    const warning = "Late verdict on change 1. Check failed.\na.go:3:9 UndeclaredName undefined: list_dir";
    const call = async () => ({ success: true, data: {}, text: `Warning: ${warning}`, warnings: [warning] });
    const asked = { id: "1", name: "bash", input: { command: "true" } };
    expect(JSON.stringify(await createAnthropicExecutor({ call }).answer(asked))).toContain("undefined: list_dir");
  });

  it("views a range or a folder, and names the next page in the editor's terms", async () => {
    const { editor, use } = anthropic({ "d/a.txt": "line\n".repeat(2500) });
    expect(await editor({ command: "view", path: "d/a.txt" })).toContain("view_range: [2001, -1]");
    expect(await editor({ command: "view", path: "d/a.txt", view_range: [2500, -1] })).toBe("2500 │ line");
    expect(await editor({ command: "view", path: "d" })).toContain("a.txt");
    expect(await editor({ command: "delete", path: "d" })).toContain("Use one of view, create");
    expect(await use("glob_search", { pattern: "*.txt" })).toBe("d/a.txt");
  });
});

describe("Anthropic's bash", () => {
  const keepsState = (settings) => async () => {
    const { bash, use, root } = anthropic({ "it's here/a": "" }, { ...settings, env: { ...process.env, OLD: "1" } });
    const show = 'echo "$PWD [$WORD] [$OLD]"';
    expect(await bash(`cd it*; unset OLD; export WORD=$'a\\n\\'$(b)'`)).toBe("Exit code 0, no output.");
    expect(await bash(`set -eu; OLD=; ${show}; false`)).toContain(`${root}/it's here [a\n'$(b)] []`);
    expect(await bash(show)).toBe(`${root}/it's here [a\n'$(b)] []`);
    await use("bash", { restart: true });
    expect(await bash(show)).toBe(`${root} [] [1]`);
  };
  it("keeps its directory and exported variables until a restart", keepsState({}));
  it.skipIf(missing("bwrap"))("does so in the sandbox", keepsState({ sandbox: true }));

  it("is judged with the directory and variables that it kept", async () => {
    const { bash } = anthropic({ "sub/key": "hunter2" }, { permissions: { deny: ["Read(sub/key)"] } });
    await bash("cd sub");
    expect(await bash("cat key")).toContain("(denied)");
    await bash("export NAME=$(echo key)");
    expect(await bash("cat $NAME")).toContain("(denied)");
  });

  it("runs nothing where its directory has gone", async () => {
    const { bash, at, exists, root } = anthropic({ "sub/a": "", a: "" });
    await bash("cd sub");
    rmSync(at("sub"), { recursive: true });
    expect(await bash("touch stray")).toContain("is gone, so nothing was run");
    expect([exists("stray"), await bash("pwd")]).toEqual([false, root]);
  });

  it("keeps what & started until a restart, and journals what commands change", async () => {
    const { bash, use, read, ok } = anthropic();
    expect(await bash("echo a > a.txt")).toMatch(/Changed 1 file: a\.txt/);
    expect((await ok("file_history")).data.changes[0].command).toBe("echo a > a.txt");
    expect(await bash("sleep 60 & echo $! > pid")).not.toContain("Warning");
    expect(await bash("kill -0 $(cat pid) && echo alive")).toBe("alive");
    await use("bash", { restart: true });
    await eventually(() => expect(isAlive(Number(read("pid")))).toBe(false));
  });

  it("runs calls that come at once in order, and says how to get round a time-out", async () => {
    const { bash, editor } = anthropic();
    const created = editor({ command: "create", path: "sub/a", file_text: "text" });
    expect((await Promise.all([created, bash("cd sub"), bash("cat a")]))[2]).toBe("text");
    expect(await anthropic({}, {}, { timeout: 500 }).bash("sleep 60")).toMatch(/\(timeout\).*2>&1 &/s);
  });
});

describe("OpenAI's tools", () => {
  function openAI(files, settings) {
    const space = workspace(files, settings);
    const executor = createOpenAIExecutor(space.registry);
    const answer = async (item) => (await executor.answer([{ call_id: "1", ...item }]))[0];
    const patch = (type, path, diff, more) =>
      answer({ type: "apply_patch_call", operation: { type, path, diff, ...more } });
    const shell = async (commands, more) =>
      (await answer({ type: "shell_call", action: { commands, ...more } })).output;
    return { ...space, answer, patch, shell };
  }

  it("run no call that was cut short", async () => {
    const { answer, exists } = openAI();
    const operation = { type: "create_file", path: "a", diff: "+half" };
    for (const more of [{ status: "incomplete", operation, action: { commands: ["touch a"] } }, {}]) {
      expect((await answer({ type: "apply_patch_call", ...more })).status).toBe("failed");
      expect((await answer({ type: "shell_call", ...more })).output[0].outcome.exit_code).toBe(126);
    }
    expect(exists("a")).toBe(false);
  });

  it("name no tool of ours in a hint or a warning", async () => {
    const { patch, shell } = openAI();
    expect((await patch("update_file", "x/y", "@@\n-a\n+b")).output).toContain("with find");
    expect((await shell(["sleep 60 &"]))[0].stderr).toContain("To keep one, start it in the same command");
  });

  it("create, move and delete, under the gate and only the file that is named", async () => {
    const { patch, read, exists } = openAI({ "old.txt": "a\r\nb\r\n" });
    await patch("create_file", "d/new.txt", "+one\n+\n+*** End Patch\n");
    await patch("create_file", "empty.txt", "");
    await patch("update_file", "old.txt", "@@\n a\n-b\n+c", { moveTo: "moved.txt" });
    expect(["d/new.txt", "empty.txt", "moved.txt"].map(read)).toEqual(["one\n\n*** End Patch\n", "", "a\r\nc\r\n"]);
    const refusals = [
      await patch("create_file", "moved.txt", "+x"),
      await patch("create_file", "one.txt", "+x\n*** Add File: two.txt\n+y"),
      await patch("delete_file", "moved.txt"),
    ];
    expect(refusals.map(({ status, output }) => `${status} ${/\((\w+)\)/.exec(output)[1]}`)).toEqual([
      "failed already_exists",
      "failed invalid_patch",
      "failed approval_required",
    ]);
    expect(["one.txt", "two.txt", "moved.txt"].map(exists)).toEqual([false, false, true]);
  });

  it("never report a command that was refused, killed or cut short as a clean exit", async () => {
    const { shell, exists } = openAI({ ".env": "KEY=1" });
    expect(await shell(["cat .env", "touch after"])).toMatchObject([
      { stdout: "", stderr: expect.stringContaining("approval_required"), outcome: { exit_code: 126 } },
      { stderr: expect.stringContaining("Not run"), outcome: { exit_code: 126 } },
    ]);
    expect((await shell(["sleep 60", "touch after"], { timeout_ms: 60 }))[0].outcome).toEqual({ type: "timeout" });
    expect(exists("after")).toBe(false);
    expect(await shell(["kill -9 $$"])).toMatchObject([
      { stderr: expect.stringContaining("SIGKILL"), outcome: { exit_code: 1 } },
    ]);
  });

  it("keep both ends of a long output, and its errors, within the limit", async () => {
    const [{ stdout, stderr }] = await openAI().shell(["seq 1 99999; echo bad >&2"], { max_output_length: 1000 });
    expect(stdout).toMatch(/^1\n.*characters cut.*\n99999\n$/s);
    expect(stderr).toMatch(/^bad\n\[The output is also in /);
    expect(stdout.length + stderr.length).toBeLessThanOrEqual(1000);
  });

  it("answer a function call, and leave a hosted shell's command alone", async () => {
    const { answer, exists } = openAI({ "a.txt": "" });
    expect((await answer({ type: "function_call", name: "list_dir", arguments: "{}" })).output).toContain("a.txt");
    const environment = { type: "container_reference", container_id: "c" };
    expect(await answer({ type: "shell_call", action: { commands: ["touch b"] }, environment })).toBeUndefined();
    expect(exists("b")).toBe(false);
  });
});

describe("the claude-code profile", () => {
  const profile = (files) => workspace(files, { profile: "claude-code" });

  it("lists six tools with Claude Code's arguments", () => {
    const listed = profile().registry.list();
    expect(listed.map(({ name, parameters }) => `${name} ${Object.keys(parameters.properties).join(" ")}`)).toEqual([
      "Read file_path offset limit pages",
      "Edit file_path old_string new_string replace_all",
      "Write file_path content",
      "Bash command timeout description run_in_background",
      "Glob pattern path",
      "Grep pattern path glob type output_mode -A -B -C context -i -n head_limit offset multiline",
    ]);
  });

  it("writes, edits, reads and undoes", async () => {
    const { ok, at, read } = profile();
    await ok("Write", { file_path: at("a.txt"), content: "x\ny\nx\n" });
    await ok("Edit", { file_path: at("a.txt"), old_string: "x", new_string: "z", replace_all: true });
    expect((await ok("Read", { file_path: at("a.txt"), offset: 3, limit: 1 })).text).toBe("3 │ z");
    await ok("undo");
    expect(read("a.txt")).toBe("x\ny\nx\n");
  });

  it("gives hints in Claude Code's names, unless one of our tools is called", async () => {
    const { fails } = profile();
    const { error, text } = await fails("not_found", "Read", { file_path: "*.txt" });
    expect(error.hint).toContain("to Glob as pattern, or to Grep as glob.");
    expect(text).toContain(error.hint);
    expect((await fails("not_found", "file_read", { path: "*.txt" })).text).toContain("glob_search");
  });

  it("searches with Claude Code's defaults and flags", async () => {
    const { ok, fails, root } = profile({ "a.py": "one\nHit\nthree\n", "b.ts": "hit\n" });
    const grep = async (args) => (await ok("Grep", { pattern: "hit", ...args })).text;
    expect(await grep({})).toBe("b.ts");
    expect(await grep({ "-i": true, glob: "*.py *.ts", head_limit: 0 })).toBe("a.py\nb.ts");
    const content = { "-i": true, "-n": true, type: "py", output_mode: "content" };
    expect(await grep({ ...content, "-A": 1 })).toBe("a.py\n2: Hit\n3- three");
    expect(await grep({ ...content, "-C": 1 })).toBe("a.py\n1- one\n2: Hit\n3- three");
    await fails("invalid_arguments", "Grep", { pattern: "hit", type: "cobol" });
    expect((await ok("Glob", { pattern: "**/*.py" })).text).toBe("a.py");
    expect((await cli(root, ["Grep", "ONE", "-i", "--profile", "claude-code"])).stdout).toBe("a.py\n");
    const help = (await cli(root, ["help", "Grep", "--profile", "claude-code"])).stdout;
    expect(help.match(/\S*-A\b.*/g)).toEqual([expect.stringMatching(/^-A integer +Lines after/)]);
  });

  it("keeps Bash's directory but not its variables, and gives a background command a file to Read", async () => {
    const { ok, root } = profile({ "sub/a": "" });
    expect((await ok("Bash", { command: "cd sub; export WORD=1", description: "Go" })).warnings).toHaveLength(1);
    const { text } = await ok("Bash", { command: 'echo "$PWD [$WORD]"; sleep 60', run_in_background: true });
    const file_path = /goes to (\S+):/.exec(text)[1];
    await eventually(async () => expect((await ok("Read", { file_path })).data.content).toBe(`${root}/sub []\n`));
  });
});
