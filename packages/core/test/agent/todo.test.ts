import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { BIN, scratch, workspace } from "../../../../test/support/workspace.ts";

const add = (task) => ({ action: "add", task });

it("keeps a checklist per workspace, outside it, even in read-only mode", async () => {
  const { ok, root } = workspace({}, { mode: "read-only" });
  await Promise.all(["One", "Two", "Three\nlines"].map((task) => ok("todo", add(task))));
  await ok("todo", { action: "complete", task: "One" });
  const { text } = await ok("todo", { action: "update", id: "2", status: "in_progress", task: "Second" });
  expect(text).toBe("[x] 1. One\n[>] 2. Second\n[ ] 3. Three lines\n1 of 3 completed.");
  expect((await ok("todo", { action: "list", status: "pending" })).data.todos).toHaveLength(1);
  expect((await workspace().ok("todo", { action: "list" })).data.todos).toEqual([]);
  expect(readdirSync(root)).toEqual([]);
});

it("refuses an incomplete or unclear call", async () => {
  const { ok, fails } = workspace();
  await ok("todo", add("Same"));
  await ok("todo", add("Same"));
  for (const args of [add(" "), { action: "complete" }, { action: "update", id: 1 }]) {
    await fails("invalid_arguments", "todo", args);
  }
  expect((await fails("not_found", "todo", { action: "complete", id: 9 })).text).toContain("1, 2");
  await fails("ambiguous_match", "todo", { action: "complete", task: "Same" });
});

it("loses nothing when processes add at once, and shows the list to a person", async () => {
  const cwd = scratch();
  const cli = (...args) => promisify(execFile)(process.execPath, [BIN, "todo", ...args], { cwd });
  await Promise.all([..."abcdef"].map((task) => cli("add", task)));
  const { stdout } = await cli("list");
  expect(stdout.match(/(?<=^\[ \] )\d/gm)).toEqual([..."123456"]);
  expect(stdout.match(/(?<=\. )\w$/gm).sort()).toEqual([..."abcdef"]);
});

it("holds 200 open tasks and 50 completed ones", async () => {
  const { ok, fails } = workspace();
  for (let task = 1; task <= 200; task++) await ok("todo", add(`Task ${task}`));
  await fails("too_large", "todo", add("More"));
  for (let id = 1; id <= 51; id++) await ok("todo", { action: "complete", id });
  const { todos } = (await ok("todo", { action: "list" })).data;
  expect([todos.length, todos[0].id]).toEqual([199, 2]);
});

it("opens a list of format 1, and leaves a damaged or newer one alone", async () => {
  const home = scratch();
  const { ok, fails } = workspace({}, { home });
  await ok("todo", add("First"));
  const file = path.join(
    home,
    readdirSync(home, { recursive: true }).find((name) => name.endsWith("todos.json")),
  );
  writeFileSync(file, readFileSync(new URL("fixtures/todos-v1.json", import.meta.url)));
  expect((await ok("todo", add("New"))).text).toBe("[x] 1. Reproduce\n[>] 3. Fix café\n[ ] 5. New\n1 of 3 completed.");
  for (const [code, content] of Object.entries({ io_error: "{", unsupported: '{"version":2}' })) {
    writeFileSync(file, content);
    await fails(code, "todo", add("Lost"));
    expect(readFileSync(file, "utf8")).toBe(content);
  }
});
