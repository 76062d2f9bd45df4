import { writeFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { cli } from "../../../../test/support/cli";
import { scratch } from "../../../../test/support/workspace";
import { pathsIn, project, repository } from "./project";
import { picture } from "./support.mjs";

/** Shell text that waits at a gate outside the workspace. */
function gate() {
  const file = `${scratch()}/open`;
  return { wait: `until [ -e ${file} ]; do sleep 0.02; done`, open: () => writeFileSync(file, "") };
}

const until = (check) => vi.waitFor(() => expect(check()).toBe(true), { timeout: 20_000 });
const edit = (path, old_string, new_string) => ({ path, old_string, new_string });

describe("beside other work", () => {
  it("leaves out what the tools of another registry changed meanwhile", async () => {
    const w = project({ "a.txt": "a", "b.txt": "one" });
    const other = project(w.root, { home: w.home });
    const { wait, open } = gate();
    const running = w.run(`touch started; ${wait}; echo >> a.txt; echo -n ' three' >> b.txt`);
    await until(() => w.exists("started"));
    await other.ok("file_edit", edit("b.txt", "one", "two"));
    await other.ok("file_write", { path: "new/c.txt", content: "c" });
    open();
    const result = await running;
    expect(pathsIn(result)).toEqual(["a.txt", "b.txt", "started"]);
    await w.ok("undo", { change_id: result.data.change_id });
    expect([w.read("a.txt"), w.read("b.txt"), w.read("new/c.txt")]).toEqual(["a", "two", "c"]);
  });

  it("gives each of two overlapping commands its own files", async () => {
    const w = project({ "a.txt": "a", "b.txt": "b" });
    const [first, second] = [gate(), gate()];
    const slow = w.run(`touch one; ${first.wait}; echo > a.txt; touch written; ${second.wait}`);
    await until(() => w.exists("one"));
    const quick = w.registry
      .session()
      .call("shell_exec", { command: "touch two; until [ -e written ]; do sleep 0.02; done; echo > b.txt" });
    await until(() => w.exists("two"));
    first.open();
    expect(pathsIn(await quick)).toEqual(["b.txt", "two"]);
    second.open();
    expect(pathsIn(await slow)).toEqual(["a.txt", "one", "written"]);
  });

  it.each(["this process", "another process"])("says when a command of %s may have made a change", async (where) => {
    const { wait, open } = gate();
    const w = project({
      "theirs.sh": `touch theirs; ${wait}`,
      "mine.sh": "touch mine; until [ -e theirs ]; do sleep 0.02; done",
    });
    await w.ok("checkpoint", { action: "create" });
    const mine = w.run("sh mine.sh");
    await until(() => w.exists("mine"));
    const theirs =
      where === "this process"
        ? w.registry.session().call("shell_exec", { command: "sh theirs.sh" })
        : cli(w.root, ["shell_exec", "sh theirs.sh", "--json"], { env: { DEVTOOLS_HOME: w.home } });
    expect((await mine).text).toContain("Another session's command ran too");
    open();
    await theirs;
    expect((await w.ok("checkpoint", { action: "restore" })).warnings.join()).toMatch(/somebody else's work.*theirs/);
  });

  it("warns that a restore takes back a person's edit beside a job, which an undo of that path redoes", async () => {
    const w = project({ "a.txt": "a", "b.txt": "b", "serve.sh": "sleep 600" });
    await w.ok("checkpoint", { action: "create" });
    await w.run("sh serve.sh", { background: true });
    await w.ok("file_write", { path: "a.txt", content: "mine" });
    w.write({ "b.txt": "theirs" });
    const { warnings, data } = await w.ok("checkpoint", { action: "restore" });
    expect(warnings).toEqual([expect.stringMatching(/somebody else's work.*: b.txt\./)]);
    await w.ok("undo", { change_id: data.change_id, path: "b.txt" });
    expect([w.read("a.txt"), w.read("b.txt")]).toEqual(["a", "theirs"]);
  });

  it("counts no file twice when many commands end together", async () => {
    const w = project({ "make.sh": "echo $1 > made-$1" });
    const before = picture(w.root);
    const results = await Promise.all([1, 2, 3, 4, 5, 6].map((number) => w.run(`sh make.sh ${number}`)));
    expect(results.flatMap(pathsIn).sort()).toEqual([1, 2, 3, 4, 5, 6].map((number) => `made-${number}`));
    const { changes } = (await w.ok("file_history")).data;
    for (const { change_id } of changes) await w.ok("undo", { change_id });
    expect(picture(w.root)).toEqual(before);
  });
});

describe("a job", () => {
  const look = (w, more) => w.ok("shell_job", { action: "output", ...more });

  it("reports at each look what it has changed since the last", async () => {
    const w = project({ "a.txt": "a" });
    const { wait, open } = gate();
    await w.run(`echo 1 > a.txt; echo ready; ${wait}; echo 2 > b.txt`, { background: true });
    const first = await look(w, { wait_for: "ready" });
    expect(first.text).toContain("Changed 1 file: a.txt");
    expect((await look(w)).data).toMatchObject({ change_id: null, files: [] });
    open();
    const last = await look(w, { timeout: 20_000 });
    expect(pathsIn(last)).toEqual(["b.txt"]);
    for (const { data } of [last, first]) await w.ok("undo", { change_id: data.change_id });
    expect([w.read("a.txt"), w.exists("b.txt")]).toEqual(["a", false]);
  });

  it("is journalled in order with the edits and commands that come between", async () => {
    const w = project({ "a.txt": "0" });
    const { wait, open } = gate();
    await w.run(`printf 1 > a.txt; ${wait}; printf 3 > a.txt; sleep 60`, { background: true });
    await until(() => w.read("a.txt") === "1");
    await w.ok("file_edit", edit("a.txt", "1", "2"));
    open();
    await until(() => w.read("a.txt") === "3");
    await w.run("printf 4 > a.txt");
    expect((await w.ok("shell_job", { action: "kill" })).data.earlier_change_ids).toHaveLength(1);
    const seen = [];
    for (const { change_id } of (await w.ok("file_history")).data.changes) {
      await w.ok("undo", { change_id });
      seen.push(w.read("a.txt"));
    }
    expect(seen).toEqual(["3", "2", "1", "0"]);
  });

  it("is journalled if nobody looks before the session ends", async () => {
    const w = project({ "a.txt": "a" });
    const session = w.registry.session();
    await session.call("shell_exec", { command: "echo > a.txt; sleep 60", background: true });
    await until(() => w.read("a.txt") === "\n");
    await session.close();
    const [{ change_id }] = (await w.ok("file_history")).data.changes;
    await w.ok("undo", { change_id });
    expect(w.read("a.txt")).toBe("a");
  });
});

describe("an edit after the session's own command", () => {
  it.each([
    ["file_edit", { old_string: "one", new_string: "1" }],
    ["file_edit", { old_string: "o", new_string: "0", replace_all: true }],
    ["file_write", { content: "1\n2\n" }],
  ])("goes ahead with no warning: %s %j", async (tool, args) => {
    const w = project({ "a.txt": "one\n  two\n" });
    await w.ok("file_read", { path: "a.txt" });
    await w.run("perl -pi -e 's/^ *//' a.txt");
    expect((await w.ok(tool, { path: "a.txt", ...args })).warnings).toEqual([]);
  });

  it("is still a conflict if somebody else changed the file first", async () => {
    const w = project({ "a.txt": "one\n" });
    await w.ok("file_read", { path: "a.txt" });
    w.write({ "a.txt": "one\n  theirs\n" });
    await w.run("perl -pi -e 's/^ *//' a.txt");
    await w.fails("conflict", "file_write", { path: "a.txt", content: "1\n" });
  });
});

describe("a user's tool", () => {
  const tool = (name, effects, execute) => ({
    definition: { name, description: "Writes.", parameters: z.object({ path: z.string() }) },
    effects,
    execute,
  });

  it.each(["a.txt", "ignored/new/b.txt", "folder"])("that writes %s by itself counts as a file tool", async (path) => {
    const w = repository({ ".gitignore": "ignored\n", "a.txt": "a", "folder/c": "c" }, { track_commands: false });
    const write = () => w.write({ [path === "folder" ? "folder/c" : path]: "stamped" }) && { stamped: true };
    w.registry.register(tool("stamp", (args) => [{ kind: "write", path: args.path }], write));
    const before = picture(w.root);
    expect((await w.ok("stamp", { path })).data).toMatchObject({ stamped: true, change_id: expect.any(String) });
    await w.ok("undo");
    expect(picture(w.root)).toEqual(before);
  });

  it("that declares nothing is tracked as a command, and keeps its data where nothing changed", async () => {
    const w = project({ "a.txt": "a" });
    w.registry.register(tool("make", undefined, ({ path }) => w.write({ [path]: "a" }) && { files: 1 }));
    expect((await w.ok("make", { path: "a.txt" })).data).toEqual({ files: 1 });
    expect((await w.ok("make", { path: "b.txt" })).data).toMatchObject({
      files: 1,
      changed_files: [{ path: "b.txt" }],
    });
  });
});
