// Calls as models write them in other harnesses, with the arguments of those harnesses' own schemas.
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { customTool } from "../../../../test/support/tools";
import { workspace } from "../../../../test/support/workspace";

const cell = (id) => ({ cell_type: "markdown", id, metadata: {}, source: [id] });
const project = (options?) =>
  workspace(
    {
      "a.txt": "one\ntwo\nthree\nfour\nfive\n",
      "twice.txt": "x\nx\n",
      "src/a.py": "above\nHit\nbelow\n",
      "src/b.ts": "hit\nhit(1)\n",
      "src/deep/c.md": "text\n",
      "n.ipynb": JSON.stringify({ cells: [cell("first")], metadata: {}, nbformat: 4, nbformat_minor: 5 }),
    },
    options,
  );

const reads = (content) => (data) => expect(data.content).toBe(content);
const leaves = (name, content) => (_, w) => expect(w.read(name)).toBe(content);
const prints = (stdout) => (data) => expect(data.stdout).toBe(stdout);
const finds =
  (...places) =>
  (data) =>
    expect(data.paths ?? data.matches.map((m) => `${m.path}:${m.line}`)).toEqual(places);
const lists =
  (...names) =>
  (data) =>
    expect(data.entries.map(({ name }) => name)).toEqual(names);
const has = (fields) => (data) => expect(data).toMatchObject(fields);
const edited = leaves("a.txt", "one\n2\nthree\nfour\nfive\n");
const inSrc = prints("a.py\nb.ts\ndeep\n");
const slow = "sleep 0.2; echo done";
const hunk = "@@\n one\n-two\n+2\n";
const envelope = `*** Begin Patch\n*** Update File: a.txt\n${hunk}*** End Patch`;

const CALLS = {
  "Claude Code": [
    ["file_read", { file_path: "a.txt", offset: 2, limit: 1 }, reads("two\n")],
    ["shell_exec", { command: "echo a", description: "Say a", dangerouslyDisableSandbox: false }, prints("a\n")],
    ["shell_exec", { command: "sleep 5", run_in_background: true }, has({ status: "running" })],
    [
      "grep_search",
      { pattern: "hit", glob: "*.py", "-i": true, "-n": true, output_mode: "content" },
      finds("src/a.py:2"),
    ],
    ["grep_search", { pattern: "hit", type: "py", "-i": true, output_mode: "files_with_matches" }, finds("src/a.py")],
    ["grep_search", { pattern: "[hH]it", glob: "*.py *.ts", head_limit: 2 }, finds("src/a.py:2", "src/b.ts:1")],
    ["grep_search", { pattern: "Hit", "-C": 1 }, has({ matches: [{ before: ["above"], after: ["below"] }] })],
    [
      "grep_search",
      { pattern: "Hit", "-A": 1 },
      (data) => expect(data.matches).toEqual([{ path: "src/a.py", line: 2, text: "Hit", after: ["below"] }]),
    ],
    [
      "grep_search",
      { pattern: "one|four", "-B": 1 },
      (data) =>
        expect(data.matches.map((m) => [m.before, m.after])).toEqual([
          [undefined, undefined],
          [["three"], undefined],
        ]),
    ],
    [
      "notebook_edit",
      { notebook_path: "n.ipynb", cell_id: "first", new_source: "new" },
      (_, w) => expect(JSON.parse(w.read("n.ipynb")).cells).toMatchObject([{ source: ["new"] }]),
    ],
    [
      "notebook_edit",
      { notebook_path: "n.ipynb", new_source: "top", cell_type: "code", edit_mode: "insert" },
      has({ cell: 1 }),
    ],
  ],
  Codex: [
    ["shell_exec", { command: ["bash", "-lc", "ls | cat"], workdir: "src", timeout_ms: 9000 }, inSrc],
    [
      "shell_exec",
      { command: ["printf", "%s|", "a b", "$HOME", "it's"], justification: "To see" },
      prints("a b|$HOME|it's|"),
    ],
    ["shell_exec", { cmd: slow, yield_time_ms: 10, max_output_tokens: 2000, login: false }, prints("done\n")],
    ["apply_patch", { input: envelope }, edited],
    ["list_dir", { dir_path: "src", offset: 1, limit: 2, depth: 1 }, lists("deep", "a.py")],
  ],
  "Gemini CLI": [
    ["file_read", { file_path: "a.txt", start_line: 2, end_line: 3 }, reads("two\nthree\n")],
    ["file_read", { absolute_path: "a.txt", offset: 1, limit: 1 }, reads("two\n")],
    [
      "file_edit",
      { file_path: "twice.txt", instruction: "Rename", old_string: "x", new_string: "y", allow_multiple: true },
      leaves("twice.txt", "y\ny\n"),
    ],
    [
      "file_edit",
      { file_path: "twice.txt", old_string: "x", new_string: "y", expected_replacements: 2 },
      leaves("twice.txt", "y\ny\n"),
    ],
    ["shell_exec", { command: "ls", dir_path: "src", is_background: false, description: "List" }, inSrc],
    [
      "grep_search",
      {
        pattern: "HIT(",
        dir_path: "src",
        include_pattern: "*.ts",
        fixed_strings: true,
        case_sensitive: false,
        total_max_matches: 5,
      },
      finds("src/b.ts:2"),
    ],
    ["grep_search", { pattern: "hit", names_only: true }, finds("src/b.ts")],
    ["glob_search", { pattern: "*.md", dir_path: "src", respect_git_ignore: true }, finds("src/deep/c.md")],
  ],
  "Cline and Roo": [
    [
      "shell_exec",
      { command: slow, requires_approval: false, timeout: 150, task_progress: "- [ ] Run" },
      prints("done\n"),
    ],
    ["shell_exec", { command: "ls", cwd: "src" }, inSrc],
    ["grep_search", { path: "src", regex: "h.t\\(", file_pattern: "*.ts" }, finds("src/b.ts:2")],
    ["apply_patch", { path: "a.txt", diff: "------- SEARCH\ntwo\n=======\n2\n+++++++ REPLACE" }, edited],
    ["apply_patch", { path: "a.txt", diff: hunk }, edited],
    ["file_read", { files: [{ path: "a.txt", line_ranges: [[2, 3]] }] }, reads("two\nthree\n")],
    ["file_read", { path: "a.txt", mode: "slice", offset: 5, indentation: null }, reads("five\n")],
    ["list_dir", { path: "src", recursive: true }, lists("deep", "a.py", "b.ts", "deep/c.md")],
  ],
  opencode: [
    ["file_read", { filePath: "a.txt", offset: 2, limit: 1 }, reads("two\n")],
    ["file_edit", { filePath: "a.txt", oldString: "two", newString: "2", replaceAll: false }, edited],
    ["file_write", { filePath: "b.txt", content: "b" }, leaves("b.txt", "b")],
    ["shell_exec", { command: "ls", workdir: "src", timeout: 9000, description: "List" }, inSrc],
    ["apply_patch", { patchText: envelope }, edited],
  ],
  pi: [
    ["file_edit", { path: "a.txt", oldText: "two", newText: "2" }, edited],
    ["file_edit", { path: "a.txt", edits: [{ oldText: "two", newText: "2" }] }, edited],
    ["file_read", { path: "a.txt", offset: 2, limit: 1 }, reads("two\n")],
    ["grep_search", { pattern: "hit", glob: "*.py", ignoreCase: true, literal: true }, finds("src/a.py:2")],
    ["list_dir", { path: "src", limit: 1 }, lists("deep")],
  ],
  OpenHands: [
    ["file_read", { command: "view", path: "a.txt", view_range: [2, 3], security_risk: "LOW" }, reads("two\nthree\n")],
    ["file_read", { command: "view", path: "a.txt", view_range: [4, -1] }, reads("four\nfive\n")],
    ["file_edit", { command: "str_replace", path: "a.txt", old_str: "two", new_str: "2", summary: "Edit" }, edited],
    [
      "file_edit",
      { command: "str_replace", path: "twice.txt", old_str: "x\nx", new_str: null },
      leaves("twice.txt", "\n"),
    ],
    [
      "file_edit",
      { command: "insert", path: "twice.txt", insert_line: 1, new_str: "y" },
      leaves("twice.txt", "x\ny\nx\n"),
    ],
    [
      "file_edit",
      { command: "insert", path: "twice.txt", insert_line: 0, new_str: "y\n" },
      leaves("twice.txt", "y\nx\nx\n"),
    ],
    ["file_write", { command: "create", path: "b.txt", file_text: "b" }, leaves("b.txt", "b")],
    ["shell_exec", { command: slow, is_input: "false", timeout: 100 }, prints("done\n")],
  ],
  "server-filesystem": [
    ["file_read", { path: "a.txt", head: 2 }, reads("one\ntwo\n")],
    ["file_read", { path: "a.txt", tail: 2 }, reads("four\nfive\n")],
    ["multi_edit", { path: "a.txt", edits: [{ oldText: "two", newText: "2" }], dryRun: false }, edited],
    ["file_move", { source: "twice.txt", destination: "b.txt" }, leaves("b.txt", "x\nx\n")],
    ["glob_search", { path: "src", pattern: "*.md", excludePatterns: [] }, finds("src/deep/c.md")],
  ],
};

describe.each(Object.entries(CALLS))("as in %s", (_, calls) => {
  it.each(calls)("%s %j", async (tool, args, check) => {
    const w = project();
    check((await w.ok(tool, args)).data, w);
  });
});

it.each([
  ["file_edit", { path: "a.txt", old_string: "one", old_str: "two", new_string: "x" }, /old_string is given twice/],
  ["file_edit", { path: "a.txt", new_string: "x", edits: [{ oldText: "two", newText: "2" }] }, /given twice/],
  ["multi_edit", { path: "a.txt", edits: [{ oldText: "one", old_string: "two", newText: "2" }] }, /given twice/],
  ["file_edit", { command: "undo_edit", path: "a.txt", old_str: "one", new_str: "x" }, /cannot do what command/],
  ["file_edit", { path: "a.txt", old_str: "one", new_str: "x", insert_line: 1 }, /does not go with/],
  ["file_read", { path: "a.txt", offset: 1, start_line: 2 }, /offset is given twice/],
  ["file_read", { path: "a.txt", view_range: [3, 2] }, /view_range/],
  ["file_write", { path: "a.txt", content: "x", append: true }, /no argument append/],
  ["shell_exec", { command: "touch b", cwd: "src", repo_path: "." }, /repo_path is given twice/],
  ["shell_exec", { command: "touch b", is_input: true }, /is_input/],
  ["shell_exec", { command: "touch b", sandbox_permissions: "require_escalated" }, /sandbox_permissions/],
  ["grep_search", { pattern: "a", "-i": true, case_sensitive: true }, /given twice/],
  ["grep_search", { pattern: "a", "-c": true }, /no argument -c/],
  ["grep_search", { pattern: "a", exclude_pattern: "b" }, /exclude_pattern/],
  ["file_read", { path: "a.txt", lines: 3 }, /It takes (?!.*tail)/],
])("refuses %s %j", async (tool, args, wording) => {
  expect((await project().fails("invalid_arguments", tool, args)).text).toMatch(wording);
});

it.each([10, 120])("keeps a bare timeout of %i in milliseconds, and gives the value for seconds", async (timeout) => {
  const { error } = await project().fails("timeout", "shell_exec", { command: "sleep 5", timeout });
  expect(error.hint).toContain(`send timeout: ${timeout}000.`);
});

it("changes nothing when the number of places is not the one expected", async () => {
  const w = project();
  await w.fails("no_match", "file_edit", { path: "twice.txt", old_str: "x", new_str: "y", expected_replacements: 3 });
  expect(w.read("twice.txt")).toBe("x\nx\n");
});

it("judges the script of a command that comes as a list", async () => {
  const w = project({ permissions: { deny: ["Bash(touch *)"] } });
  await w.fails("denied", "shell_exec", { command: ["bash", "-lc", "touch b"] });
  await w.fails("denied", "shell_exec", { cmd: ["touch", "b"] });
});

it("lists no other spelling", () => {
  const listed = JSON.stringify(project().registry.list());
  expect(listed).not.toMatch(/"(old_str|tail|paths|insert_line|expected_replacements|unlisted|aliases|cwd)"/);
});

it("lets a user's tool declare aliases, and keep a description or a path of its own", async () => {
  const w = project();
  const tool = customTool({ parameters: z.object({ path: z.string(), description: z.string() }) });
  tool.definition.aliases = { route: "path" };
  w.registry.register(tool);
  const { data } = await w.ok("custom", { route: "@a.txt", description: "Kept", explanation: "Dropped" });
  expect(data).toEqual({ path: "@a.txt", description: "Kept" });
});

it("leaves a description or a cwd to a user's tool that takes one of several sets of arguments", async () => {
  const w = project();
  const parameters = z.union([z.object({ description: z.string(), cwd: z.string() }), z.object({ id: z.int() })]);
  w.registry.register(customTool({ parameters }));
  expect((await w.ok("custom", { description: "Kept", cwd: "x" })).data).toEqual({ description: "Kept", cwd: "x" });
});
