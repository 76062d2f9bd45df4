import { cpSync, readdirSync } from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { atTerminal, cli } from "../../../../test/support/cli";
import { notLinux } from "../../../../test/support/systems.js";
import { BIN, missing, scratch, workspace } from "../../../../test/support/workspace";

afterEach(() => vi.useRealTimers());

const EDIT = { path: "a.txt", old_string: "old", new_string: "new" };
const asking = (options) => workspace({ "a.txt": "old\n" }, { mode: "ask", ...options });

describe("the callback", () => {
  it("gets one question with the diff, before anything is written", async () => {
    const approve = vi.fn(() => w.read("a.txt") === "old\n");
    const w = asking({ approve });
    await w.ok("file_edit", EDIT);
    expect(approve.mock.calls).toMatchObject([
      [{ tool: "file_edit", arguments: EDIT, diff: expect.stringContaining("-old\n+new") }],
    ]);
  });

  it.each([false, "no", "maybe", 1])("denies on the answer %j", async (answer) => {
    const w = asking({ approve: () => answer });
    await w.fails("denied", "file_edit", EDIT);
    expect(w.read("a.txt")).toBe("old\n");
  });

  it("saves a narrow rule on always, for every process but only that workspace", async () => {
    const w = asking();
    const elsewhere = asking();
    const alongside = workspace(w.root, { mode: "ask" });
    await w.ok("shell_exec", { command: "echo *" }, { approve: () => "always" });
    await alongside.ok("shell_exec", { command: "echo *" });
    await w.fails("approval_required", "shell_exec", { command: "echo other" });
    await elsewhere.fails("approval_required", "shell_exec", { command: "echo *" });
  });

  it.each(["a.txt", "app/(shop)/[id]/{a,b}!.txt"])("does not ask again about %s after always", async (name) => {
    const w = asking({ permissions: { ask: ["Edit"] } });
    await w.ok("file_write", { path: name, content: "1" }, { approve: () => "always" });
    await w.ok("file_write", { path: name, content: "2" });
    await w.fails("approval_required", "file_write", { path: `${name}2`, content: "" });
  });

  it("can be cancelled while nobody answers, and holds up no other file", async () => {
    const controller = new AbortController();
    const w = asking();
    const waiting = w.fails("cancelled", "file_edit", EDIT, {
      signal: controller.signal,
      approve: () => new Promise(() => {}),
    });
    await w.ok("file_write", { path: "b.txt", content: "" }, { approve: () => true });
    controller.abort();
    await waiting;
  });
});

it("plans without writing or asking", async () => {
  const approve = vi.fn();
  const w = asking({ approve });
  expect(await w.registry.plan("file_edit", EDIT)).toMatchObject({
    decision: "ask",
    request: { diff: expect.stringContaining("+new") },
  });
  expect(await w.registry.plan("file_edit", { ...EDIT, old_string: "absent" })).toMatchObject({
    error: { code: "no_match" },
  });
  expect(await w.registry.plan("nothing")).toMatchObject({ decision: "deny", error: { code: "unknown_tool" } });
  expect(approve).not.toHaveBeenCalled();
  expect(w.read("a.txt")).toBe("old\n");
});

describe("with nobody to ask", () => {
  const question = async (w, args = EDIT) => (await w.fails("approval_required", "file_edit", args)).data.approval;

  it("passes the same call once after devtools approve", async () => {
    const w = asking();
    const { id } = await question(w);
    expect((await cli(w.root, ["approve"])).stdout).toContain(`devtools approve ${id}`);
    expect(await cli(w.root, ["approve", id])).toMatchObject({ code: 0, stdout: expect.stringContaining("+new") });
    await question(w, { ...EDIT, new_string: "other" });
    await w.ok("file_edit", EDIT);
    await w.ok("file_write", { path: "a.txt", content: "old\n" }, { approve: () => true });
    await question(w);
  });

  it("asks again if the diff has changed or ten minutes have passed", async () => {
    const w = asking();
    await w.registry.approvals.answer((await question(w)).id, "once");
    w.write({ "a.txt": "first\nold\n" });
    await w.registry.approvals.answer((await question(w)).id, "once");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 10 * 60_000 + 1000 });
    await question(w);
  });

  it("saves a rule with --always, and refuses an id that it does not know", async () => {
    const w = asking();
    await cli(w.root, ["approve", (await question(w)).id, "--always"]);
    await w.ok("file_edit", { ...EDIT, new_string: "other" });
    expect((await cli(w.root, ["approve", "../token"])).stderr).toContain("not_found");
  });

  it("stores no value of a secret, and still shows the other files", async () => {
    const home = scratch();
    const files = { ".env": "-- hunter1\nKEY=hunter2\nPEM='\naHVudGVyMw==\n'\n", "a.txt": "old\n" };
    const w = workspace(files, { home });
    const patch = "*** Begin Patch\n*** Delete File: .env\n*** Update File: a.txt\n-old\n+new\n*** End Patch";
    await w.fails("approval_required", "apply_patch", { patch });
    const edit = { path: ".env", old_string: "KEY=hunter2", new_string: "KEY=hunter4" };
    const { data } = await w.fails("approval_required", "file_edit", edit);
    const other = workspace(w.root, { home }).registry.approvals;
    const stored = JSON.stringify(other.pending());
    expect(stored).not.toMatch(/hunter|aHVudGVy/);
    expect(stored).toContain("-old\\n+new");
    expect(stored).toContain("-KEY=<hidden>\\n+KEY=<hidden>");
    await other.answer(data.approval.id, "once");
    await w.ok("file_edit", edit);
  });

  it("shows a secret's diff to the person and not to the caller", async () => {
    const w = workspace({ ".env": "KEY=hunter2\nPORT=1\n" });
    for (const old_string of ["PORT=1", "KEY=hunter3"]) {
      const result = await w.fails("approval_required", "file_edit", {
        path: ".env",
        old_string,
        new_string: "PORT=2",
      });
      expect(JSON.stringify(result)).not.toContain("hunter2");
    }
    expect(JSON.stringify(w.registry.approvals.pending())).toContain("hunter2");
  });

  it("lets no command approve for itself", async () => {
    const w = workspace({ "a.txt": "" });
    const { id } = (await w.fails("approval_required", "file_delete", { path: "a.txt" })).data.approval;
    for (const words of [`approve ${id}`, "file_delete a.txt --yes"]) {
      const { data } = await w.fails("command_failed", "shell_exec", { command: `${BIN} ${words}` });
      expect(data).toMatchObject({ exit_code: 3, stderr: expect.stringContaining("cannot approve") });
    }
    await w.fails("approval_required", "file_delete", { path: "a.txt" });
  });

  it("opens rules that were saved in format 1", async () => {
    const w = asking({ home: scratch() });
    await w.ok("shell_exec", { command: "true" }, { approve: () => "always" });
    const folder = path.join(w.registry.settings.home, "workspaces");
    cpSync(new URL("fixtures/rules-1.json", import.meta.url), path.join(folder, readdirSync(folder)[0], "rules.json"));
    await w.ok("shell_exec", { command: "echo saved" });
  });
});

describe.skipIf(notLinux || missing("script"))("at a terminal", () => {
  async function asked(w, args) {
    const terminal = atTerminal(w.root, args);
    await vi.waitFor(() => expect(terminal.screen).toContain("[a]lways"), 30_000);
    return terminal;
  }

  it.each([
    ["y\n", 0, "new\n"],
    ["\n", 3, "old\n"],
    ["\x03", 130, "old\n"],
  ])("shows a coloured diff, and %j ends with code %i", async (keys, code, content) => {
    const w = asking();
    const terminal = await asked(w, ["file_edit", "a.txt", "old", "new", "--mode", "ask"]);
    expect(terminal.screen).toContain("\x1b[31m-old\x1b[39m\r\n\x1b[32m+new");
    terminal.type(keys);
    expect(await terminal.exit).toBe(code);
    expect(w.read("a.txt")).toBe(content);
  });

  it("lets no escape code in a command redraw the question", async () => {
    const terminal = await asked(asking(), ["shell_exec", "echo \x1b[2Kharmless", "--mode", "ask"]);
    expect(terminal.screen).not.toContain("\x1b[2K");
  });

  it("goes through the open questions with devtools approve", async () => {
    const w = asking();
    await w.fails("approval_required", "file_edit", EDIT);
    const terminal = await asked(w, ["approve"]);
    terminal.type("a\n");
    await vi.waitFor(() => expect(terminal.screen).toContain("saved for that workspace"), 30_000);
    await w.ok("file_edit", EDIT);
  });
});
