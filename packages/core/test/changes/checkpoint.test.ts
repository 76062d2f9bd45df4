import { existsSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { customTool } from "../../../../test/support/tools.js";
import { git, missing, scratch, workspace } from "../../../../test/support/workspace.js";
import { inProcess, snapshot } from "./support.mjs";

const edit = (path, old_string, new_string) => ({ path, old_string, new_string });
const [CREATE, DIFF, RESTORE] = ["create", "diff", "restore"].map((action) => ({ action }));

it("restores any turn as one change, which can be undone", async () => {
  const name = fc.constantFrom("a", "b", "d", "d/x", "new/deep/n");
  const call = fc.oneof(
    fc.tuple(fc.constant("file_write"), fc.record({ path: name, content: fc.constantFrom("", "a\n", "b\n") })),
    fc.tuple(fc.constant("file_delete"), fc.record({ path: name, recursive: fc.constant(true) })),
    fc.tuple(fc.constant("file_move"), fc.record({ path: name, destination: name })),
    fc.constant(["undo", {}]),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(call, { minLength: 3, maxLength: 7 }), async (calls) => {
      const w = workspace({ a: "a\r\n", "d/x": "x\n" }, { mode: "full" });
      await w.ok("file_write", { path: "b", content: "earlier\n" });
      const start = snapshot(w.root);
      await w.ok("checkpoint", CREATE);
      for (const [tool, args] of calls) await w.call(tool, args);
      const end = snapshot(w.root);
      const { data } = await w.ok("checkpoint", RESTORE);
      expect(snapshot(w.root)).toEqual(start);
      if (data.change_id) await w.ok("undo");
      expect(snapshot(w.root)).toEqual(end);
    }),
    { numRuns: Number(process.env.CHECKPOINT_RUNS ?? 40) },
  );
});

it("gives each of two sessions the diff and the restore of its own turn, in one file too", async () => {
  const w = workspace({ shared: "one\ntwo\nthree\nfour\nfive\n", old: "old\n" }, { mode: "full" });
  const other = workspace(w.root, { mode: "full" });
  for (const each of [w, other]) expect((await each.ok("checkpoint", CREATE)).data).toEqual({ name: "turn-1" });
  await w.ok("file_edit", edit("shared", "one", "1"));
  await other.ok("file_edit", edit("shared", "three", "3"));
  await w.ok("file_edit", edit("shared", "five", "5"));
  await w.ok("file_move", { path: "old", destination: "d/new" });
  await other.ok("file_write", { path: "d/theirs", content: "t\n" });
  const { diff, files } = (await w.ok("checkpoint", DIFF)).data;
  expect(diff.match(/^[+-]\w+$/gm)).toEqual(["-one", "+1", "-five", "+5"]);
  expect(files.map(({ action, path }) => `${action} ${path}`)).toEqual(["modified shared", "moved d/new"]);
  w.write({ "d/new": "old\nby hand\n" });
  await w.ok("checkpoint", RESTORE);
  expect(["shared", "old", "d/theirs"].map(w.read)).toEqual(["one\ntwo\n3\nfour\nfive\n", "old\nby hand\n", "t\n"]);
  await other.ok("checkpoint", RESTORE);
  expect([w.read("shared"), w.exists("d/theirs")]).toEqual(["one\ntwo\nthree\nfour\nfive\n", false]);
});

it("changes nothing when one file of the turn is in conflict, in a dry run, or in read-only mode", async () => {
  const w = workspace({ a: "a\n", b: "b\n" });
  const [cli, again] = [w, w].map(({ registry }) => registry.session({ oneShot: true }));
  await cli.call("checkpoint", { ...CREATE, name: "start" });
  await again.call("search_and_replace", { path: ".", search_string: "\n", replace_string: "!\n" });
  expect((await cli.call("checkpoint", { ...RESTORE, dry_run: true })).data.files).toHaveLength(2);
  const readOnly = workspace(w.root, { mode: "read-only" }).registry.session({ oneShot: true });
  expect((await readOnly.call("checkpoint", RESTORE)).error.code).toBe("denied");
  w.write({ b: "mine\n" });
  expect((await cli.call("checkpoint", RESTORE)).error.code).toBe("conflict");
  expect([w.read("a"), w.read("b")]).toEqual(["a!\n", "mine\n"]);
});

it.skipIf(missing("git"))(
  "lists checkpoints, takes the newest unless one is named, and gives a diff that git applies",
  async () => {
    const w = workspace({ a: "0\n" });
    await w.fails("not_found", "checkpoint", RESTORE);
    await w.ok("checkpoint", { ...CREATE, name: "first" });
    await w.ok("file_edit", edit("a", "0", "1"));
    await w.ok("checkpoint", CREATE);
    await w.ok("file_edit", edit("a", "1", "2"));
    expect((await w.ok("checkpoint", { action: "list" })).text).toMatch(
      /^turn-1 .* 1 change since\nfirst .* 2 changes since$/,
    );
    expect((await w.fails("not_found", "checkpoint", { ...DIFF, name: "frist" })).text).toContain(
      "Did you mean first?",
    );
    const copy = workspace({ a: "0\n", diff: (await w.ok("checkpoint", { ...DIFF, name: "first" })).data.diff });
    git(copy.root, "apply", "diff");
    await w.ok("checkpoint", RESTORE);
    expect([copy.read("a"), w.read("a")]).toEqual(["2\n", "1\n"]);
    await w.ok("checkpoint", { ...RESTORE, name: "first" });
    expect([w.read("a"), (await w.ok("checkpoint", { ...DIFF, name: "first" })).data.files]).toEqual(["0\n", []]);
  },
);

it("covers what a forked session changed", async () => {
  const w = workspace({}, { mode: "full" });
  const execute = (_, context) => context.fork().call("file_write", { path: "a", content: "" });
  w.registry.register(customTool({ name: "delegate", execute }));
  await w.ok("checkpoint", CREATE);
  await w.ok("delegate");
  expect((await w.ok("checkpoint", RESTORE)).data.files).toMatchObject([{ path: "a", action: "deleted" }]);
});

it("keeps a secret out of the diff", async () => {
  const w = workspace({ ".env": "KEY=hunter2\n" });
  await w.ok("checkpoint", CREATE);
  await w.ok("file_write", { path: ".env", content: "KEY=hunter3\n" }, { approve: () => true });
  const result = await w.ok("checkpoint", DIFF);
  expect([JSON.stringify(result).includes("hunter"), result.data.files.length]).toEqual([false, 1]);
});

it.each([1, 2, 3, 4, 5, 6])("leaves all old or all new when a restore is killed at its rename %i", async (nth) => {
  const [root, home] = [scratch({ a: "x\n", b: "x\n", gone: "g\n", old: "o\n" }), scratch()];
  const start = snapshot(root);
  const w = workspace(root, { home, mode: "full" });
  const cli = w.registry.session({ oneShot: true });
  await cli.call("checkpoint", CREATE);
  await cli.call("search_and_replace", { path: ".", search_string: "x", replace_string: "y" });
  await cli.call("file_delete", { path: "gone" });
  await cli.call("file_move", { path: "old", destination: "d/new" });
  const end = snapshot(root);
  await inProcess(
    { roots: [root], home },
    `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const { renameSync } = fs;
    let renames = 0;
    fs.renameSync = (from, to) => (++renames === ${nth} ? process.kill(process.pid, "SIGKILL") : renameSync(from, to));
    syncBuiltinESMExports();
    await registry.session({ oneShot: true }).call("checkpoint", { action: "restore" });`,
  ).ended;
  expect(existsSync(path.join(home, "journal/pending"))).toBe(nth > 1);
  await w.ok("list_dir");
  expect(snapshot(root)).toEqual(end);
  await cli.call("checkpoint", RESTORE);
  expect(snapshot(root)).toEqual(start);
});

it("names the other session's change that is in the way, and restores once that is undone", async () => {
  const w = workspace({ a: "0\n" });
  await w.ok("checkpoint", CREATE);
  await w.ok("file_edit", edit("a", "0", "1"));
  const { change_id } = (await workspace(w.root).ok("file_edit", edit("a", "1", "2"))).data;
  expect((await w.fails("conflict", "checkpoint", RESTORE)).error.hint).toContain(change_id);
  await w.ok("undo", { change_id, path: "a" });
  await w.ok("checkpoint", RESTORE);
  expect(w.read("a")).toBe("0\n");
});

it.skipIf(missing("bash"))(
  "takes a command's change by its id or with the turn, and names what a command left beyond recall",
  async () => {
    const w = workspace({ a: "b\na\n", big: Buffer.alloc(11 * 2 ** 20) }, { mode: "full" });
    await w.ok("checkpoint", CREATE);
    await w.ok("file_write", { path: "new", content: "" });
    const { change_id } = (await w.ok("shell_exec", { command: "sort -o a a" })).data;
    const [listed] = (await w.ok("file_history")).data.changes;
    expect(listed).toMatchObject({ change_id, command: "sort -o a a", session: w.registry.id });
    expect((await w.ok("undo")).warnings).toEqual([expect.stringContaining(change_id)]);
    expect((await w.fails("not_found", "undo")).error.hint).toContain(change_id);
    await w.ok("shell_exec", { command: "rm big" });
    expect((await w.ok("checkpoint", RESTORE)).warnings).toEqual([expect.stringMatching(/Not taken back.*big/)]);
    expect([w.read("a"), w.exists("new")]).toEqual(["b\na\n", false]);
  },
);
