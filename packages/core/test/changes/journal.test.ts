import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { notPosix } from "../../../../test/support/systems.js";
import { BIN, git, missing, scratch, workspace, writeFiles } from "../../../../test/support/workspace.js";
import { bytesIn, inProcess } from "./support.mjs";

const edit = (old_string, new_string, path = "a") => ({ path, old_string, new_string });
const lines = (amount) => Array.from({ length: amount }, (_, n) => `line ${n} of some length;\n`).join("");

function withJournal(files, options = {}) {
  const home = options.home ?? scratch();
  const journal = path.join(home, "journal");
  const recordOf = (id) =>
    path.join(
      journal,
      readdirSync(journal).find((name) => name.startsWith(id)),
    );
  return { ...workspace(files, { mode: "full", home, ...options }), home, journal, recordOf };
}

it.each([
  ["numbered", lines(40_000)],
  ["identical", `${"x".repeat(63)}\n`.repeat(16_000)],
])("stores little for each small edit of a large file of %s lines, and undoes them", async (_, text) => {
  const w = withJournal({ a: text });
  for (let n = 0; n < 12; n++) {
    const line = 1 + ((n * 7919) % 16_000);
    await w.ok("search_and_replace", {
      path: "a",
      search_string: "\n",
      replace_string: ` ${n}\n`,
      start_line: line,
      end_line: line,
    });
  }
  expect(bytesIn(w.journal)).toBeLessThan(text.length + 12 * 80_000);
  for (let n = 0; n < 12; n++) await w.ok("undo");
  expect(w.read("a") === text).toBe(true);
});

it.each([
  ["emptied", () => ""],
  ["zeroed", (bytes) => Buffer.alloc(bytes.length)],
  ["zeroed after its first line", (bytes) => bytes.fill(0, bytes.indexOf("\n") + 1)],
  ["cut short", (bytes) => bytes.subarray(0, -2)],
  ["changed in its content", (bytes) => bytes.toString().replace("precious", "previous")],
  ["changed in a path", (bytes) => bytes.toString().replace(/(?<=[/\\])b"/, 'c"')],
])("names a record that was %s, and undoes no other change in its place", async (_, damage) => {
  const w = withJournal({ a: "one\n", b: "precious\n" });
  await w.ok("checkpoint", { action: "create" });
  const older = (await w.ok("file_edit", edit("one", "1"))).data.change_id;
  const { change_id } = (await w.ok("file_delete", { path: "b" })).data;
  writeFileSync(w.recordOf(change_id), damage(readFileSync(w.recordOf(change_id))));
  for (const [tool, args] of [
    ["undo", {}],
    ["undo", { change_id }],
    ["checkpoint", { action: "restore" }],
  ]) {
    expect((await w.fails("io_error", tool, args)).text).toContain(`${change_id} is damaged`);
  }
  expect([readdirSync(w.root), w.read("a")]).toEqual([["a"], "1\n"]);
  expect((await w.ok("file_history")).text).toContain(change_id);
  await w.ok("undo", { change_id: older });
});

it("restores nothing from a damaged chunk, and does not build on one", async () => {
  const w = withJournal({ a: lines(5000), b: lines(5000) });
  await w.ok("file_delete", { path: "a" });
  const [chunk] = readdirSync(path.join(w.journal, "chunks")).map((name) => path.join(w.journal, "chunks", name));
  writeFileSync(chunk, Buffer.alloc(statSync(chunk).size));
  await w.fails("io_error", "undo");
  await w.ok("file_delete", { path: "b" });
  await w.ok("undo");
  expect([w.exists("a"), w.read("b")]).toEqual([false, lines(5000)]);
});

it("goes on after garbage in the lock, the tally or the pending record", async () => {
  const w = withJournal({ a: "one\n" });
  await w.ok("file_edit", edit("one", "1"));
  const garbage = "garbage".repeat(999);
  writeFiles(w.home, { "locks/write.lock": garbage, "journal/tally": garbage, "journal/pending": garbage });
  const { data, warnings } = await w.ok("file_edit", edit("1", "2"));
  expect([data.change_id[0], warnings]).toEqual(["2", [expect.stringContaining("is damaged")]]);
  expect((await w.ok("undo")).warnings).toEqual([]);
});

it("makes room in the workspace that holds most, and says so of its checkpoints", async () => {
  const quiet = withJournal({ a: lines(5000) });
  await quiet.ok("file_delete", { path: "a" });
  const busy = withJournal({}, { home: quiet.home });
  await busy.ok("checkpoint", { action: "create" });
  const ids = [];
  for (let n = 0; n < 11; n++) ids.push((await busy.ok("file_write", { path: "a", content: `${n}` })).data.change_id);
  // Sparse, so that they take no room.
  for (const id of ids) truncateSync(busy.recordOf(id), 100 * 2 ** 20);
  rmSync(path.join(busy.journal, "tally"));
  await busy.ok("file_write", { path: "b", content: "" });
  expect((await busy.ok("file_history")).data.changes).toHaveLength(10);
  await busy.fails("not_found", "checkpoint", { action: "restore" });
  await quiet.ok("undo");
  expect(quiet.read("a")).toBe(lines(5000));
});

it("removes the chunks of swept changes, but not those that a later one shares", async () => {
  const w = withJournal({ a: lines(5000), b: lines(5000), c: lines(5000).toUpperCase() });
  for (const name of ["c", "a"])
    utimesSync(w.recordOf((await w.ok("file_delete", { path: name })).data.change_id), 1, 1);
  const { change_id } = (await w.ok("file_delete", { path: "b" })).data;
  rmSync(path.join(w.journal, "tally"));
  await w.ok("file_write", { path: "d", content: "" });
  expect(bytesIn(path.join(w.journal, "chunks"))).toBe(lines(5000).length);
  await w.ok("undo", { change_id });
});

it.skipIf(missing("git"))("does not call a change undone on a branch that never had it", async () => {
  const w = withJournal({ a: "one\n" });
  for (const args of ["init -b main", "add a", "commit -m a", "switch -c work"]) git(w.root, ...args.split(" "));
  await w.ok("file_edit", edit("one", "1"));
  for (const args of ["commit -am b", "switch main"]) git(w.root, ...args.split(" "));
  expect((await w.fails("conflict", "undo")).text).toContain("branch work");
  git(w.root, "switch", "work");
  await w.ok("undo");
  expect(w.read("a")).toBe("one\n");
});

it("goes further back after a change that was put back by hand, and can still undo that one", async () => {
  const w = withJournal({ a: "a\n", b: "b\n" });
  const first = (await w.ok("file_edit", edit("b", "B", "b"))).data.change_id;
  const { change_id } = (await w.ok("file_edit", edit("a", "A"))).data;
  w.write({ a: "a\n" });
  expect((await w.ok("undo")).text).toContain("nothing left to undo");
  expect((await w.ok("undo")).data.undone).toBe(first);
  w.write({ a: "A\n" });
  await w.ok("undo", { change_id });
  expect(w.read("a")).toBe("a\n");
});

it("shows a change to servers rooted above and below the one that made it, and to no other", async () => {
  const top = withJournal({ "p/a": "x\n", "p/q/b": "x\n", "r/c": "" });
  const [middle, low, beside] = ["p", "p/q", "r"].map((name) => withJournal(top.at(name), { home: top.home }));
  const { change_id } = (await middle.ok("search_and_replace", { path: ".", search_string: "x", replace_string: "y" }))
    .data;
  const listed = async (w) =>
    (await w.ok("file_history")).data.changes.flatMap(({ files }) => files.map(({ path }) => path));
  expect([await listed(top), await listed(low), await listed(beside)]).toEqual([["p/a", "p/q/b"], ["b"], []]);
  await top.ok("undo", { change_id });
  await middle.fails("conflict", "undo", { change_id });
});

it("tells a workspace, once, that another's call has rolled back its crash", async () => {
  const w = withJournal({ a: "x\n", b: "x\n" });
  await inProcess(
    { roots: [w.root], home: w.home },
    `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const { renameSync } = fs;
    fs.renameSync = (from, to) => (/\\Wb$/.test(to) ? process.kill(process.pid, "SIGKILL") : renameSync(from, to));
    syncBuiltinESMExports();
    await registry.call("search_and_replace", { path: ".", search_string: "x", replace_string: "y" });`,
  ).ended;
  expect((await withJournal({}, { home: w.home }).ok("list_dir")).warnings).toEqual([]);
  expect(w.read("a")).toBe("x\n");
  expect((await w.ok("list_dir")).warnings).toEqual([expect.stringContaining("rolled back")]);
  expect((await w.ok("list_dir")).warnings).toEqual([]);
});

it("undoes one path of a change by its number, and then the rest", async () => {
  const w = withJournal({ "d/e/a": "a", "d/b": "b", "d/c": "c" });
  const { change_id } = (await w.ok("file_delete", { path: "d", recursive: true })).data;
  await w.fails("not_found", "undo", { change_id, path: "other" });
  expect((await w.ok("undo", { change_id: "1", path: "d/e" })).data.undone).toBe(change_id);
  await w.fails("conflict", "undo", { change_id, path: "d/e/a" });
  await w.ok("undo", { path: "d/b" });
  expect(readdirSync(w.at("d"))).toEqual(["b", "e"]);
  w.write({ "d/b": "edited" });
  await w.ok("undo");
  expect(["d/e/a", "d/b", "d/c"].map(w.read)).toEqual(["a", "edited", "c"]);
  expect((await w.ok("file_history")).data.changes.at(-1)).toMatchObject({ undone: true, session: w.registry.id });
});

it("keeps the check's verdict beside its change", async () => {
  const w = withJournal({}, { check: "syntax" });
  const { change_id } = (await w.ok("file_write", { path: "a.json", content: "{" })).data;
  const verdict = JSON.parse(readFileSync(path.join(w.journal, `verdicts/${change_id}.json`), "utf8"));
  expect(verdict).toMatchObject({ check: "failed", diagnostics: [{ path: "a.json" }] });
});

it.skipIf(missing("strace"))("flushes the record and the new content before the rename, and the folder after", () => {
  const [root, home] = [scratch({ a: lines(2000) }), scratch()];
  const log = path.join(scratch(), "log");
  const call = [BIN, "search_and_replace", "a", "line 7 ", "seven ", "--root", root, "--check", "off"];
  const trace = ["-f", "-y", "-o", log, "-e", "trace=fsync,rename,renameat,renameat2"];
  execFileSync("strace", [...trace, process.execPath, ...call], { env: { ...process.env, DEVTOOLS_HOME: home } });
  const calls = readFileSync(log, "utf8").split("\n");
  const order = [
    /fsync.*chunks\/\w+>/,
    /fsync.*unfinished>/,
    /rename.*unfinished".*pending"/,
    /fsync.*journal>/,
    /fsync.*\.tmp>/,
    /rename.*\.tmp".*\/a"/,
    new RegExp(`fsync.*${path.basename(root)}>`),
    /rename.*pending".*journal\/1-/,
  ].map((step) => calls.findIndex((line) => step.test(line)));
  expect(order).not.toContain(-1);
  expect(Math.max(order[0], order[1])).toBeLessThan(order[2]);
  expect(order.slice(2)).toEqual(order.slice(2).toSorted((a, b) => a - b));
});

it.skipIf(notPosix)(
  "rolls back a crash that was left in format 1, and restores no zeros from that format",
  async () => {
    const w = withJournal({ "a.txt": "one\n2\nthree\n", "new/b.txt": "b\n", ".devtools-7-k3x9.tmp": "" });
    const record = readFileSync(new URL("fixtures/journal-1/7-k3x9", import.meta.url), "utf8").replaceAll(
      "/workspace",
      w.root,
    );
    const name = `7-k3x9.${createHash("sha256").update(w.root).digest("hex").slice(0, 16)}`;
    writeFiles(w.journal, { [name]: Buffer.from(record).fill(0, record.indexOf("\n") + 1) });
    await w.fails("io_error", "undo", { change_id: "7" });
    writeFiles(w.journal, { pending: record });
    expect((await w.ok("list_dir")).warnings).toEqual([expect.stringContaining("rolled back")]);
    expect([readdirSync(w.root), w.read("a.txt")]).toEqual([["a.txt", "b.txt", "link"], "one\ntwo\nthree\n"]);
  },
);
