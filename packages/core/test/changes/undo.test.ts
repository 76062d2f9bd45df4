import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
} from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { notPosix, ON_WINDOWS } from "../../../../test/support/systems.js";
import { BIN, scratch, workspace, writeFiles } from "../../../../test/support/workspace.js";
import { snapshot } from "./support.mjs";

const swap = (search_string, replace_string) => ({ path: "a", search_string, replace_string });

it("restores bytes, modes, links and folders after any calls, of which a failed one changes nothing", async () => {
  const name = fc.constantFrom("a", "b", "d", "d/x", "d/e", "d/e/f", "link", "new/deep/n", "d/link");
  const call = fc.oneof(
    fc.tuple(fc.constant("file_write"), fc.record({ path: name, content: fc.string({ unit: "grapheme" }) })),
    fc.tuple(fc.constant("file_delete"), fc.record({ path: name, recursive: fc.boolean() })),
    fc.tuple(fc.constant("file_move"), fc.record({ path: name, destination: name })),
    fc.tuple(
      fc.constant("search_and_replace"),
      fc.record({ path: name, search_string: fc.constant("x"), replace_string: fc.string() }),
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(call, { minLength: 3, maxLength: 8 }), async (calls) => {
      const w = workspace(
        { a: "x\r\n", b: Buffer.from([0, 255, 1]), "d/x": Buffer.from("x\xe9", "latin1") },
        { mode: "full" },
      );
      mkdirSync(w.at("d/e"), 0o710);
      chmodSync(w.at("b"), 0o751);
      if (!notPosix) symlinkSync("a", w.at("link"));
      if (!notPosix) symlinkSync("nowhere", w.at("d/link"));
      const states = [];
      for (const [tool, args] of calls) {
        const before = snapshot(w.root);
        const { data, error } = await w.call(tool, args);
        expect(error?.code).not.toBe("internal");
        if (data?.change_id) states.push(before);
        else expect(snapshot(w.root)).toEqual(before);
      }
      for (const state of states.reverse()) {
        await w.ok("undo");
        expect(snapshot(w.root)).toEqual(state);
      }
      await w.fails("not_found", "undo");
    }),
    { numRuns: ON_WINDOWS ? 20 : 100 },
  );
});

it.each(["utf8", "utf16le"])(
  "keeps later edits to other lines of %s, and refuses those to the same",
  async (encoding) => {
    const w = workspace({ a: Buffer.from("\ufeffone\ntwo\nthree\n", encoding) });
    const { change_id } = (await w.ok("search_and_replace", swap("two", "2"))).data;
    await w.ok("search_and_replace", swap("three", "3"));
    await w.ok("search_and_replace", swap("2", "II"));
    expect((await w.fails("conflict", "undo", { change_id })).text).toContain("+II");
    await w.ok("undo");
    await w.ok("undo", { change_id });
    expect(w.bytes("a").toString(encoding)).toBe("\ufeffone\ntwo\n3\n");
  },
);

it("removes only what it made, without asking, and can redo", async () => {
  const w = workspace();
  const made = (await w.ok("file_write", { path: "d/e/a", content: "a\n" })).data.change_id;
  w.write({ "d/mine": "m", "d/e/a": "a\nmine\n" });
  await w.fails("conflict", "undo");
  w.write({ "d/e/a": "a\n" });
  const undo = (await w.ok("undo")).data.change_id;
  expect(Object.keys(snapshot(w.root))).toEqual(["d", "d/mine"]);
  await w.fails("conflict", "undo", { change_id: made });
  await w.ok("undo", { change_id: undo });
  expect(w.read("d/e/a")).toBe("a\n");
  expect((await w.ok("undo")).data.undone).toBe(made);
});

it("moves a file back with its later edits, but not over another", async () => {
  const w = workspace({ a: "a" });
  await w.ok("file_move", { path: "a", destination: "d/" });
  w.write({ "d/a": "edited", a: "new" });
  await w.fails("conflict", "undo");
  rmSync(w.at("a"));
  await w.ok("undo");
  expect([readdirSync(w.root), w.read("a")]).toEqual([["a"], "edited"]);
});

it("takes a session's own change, with one-shot calls as one session, and obeys the gate", async () => {
  const w = workspace({ a: "one\n\ntwo\n" });
  const cli = (...args) => execFileSync(process.execPath, [BIN, ...args, "--root", w.root, "--check", "off"]);
  cli("search_and_replace", "a", "one", "1");
  const { change_id } = (await w.ok("search_and_replace", swap("two", "2"))).data;
  await workspace(w.root).fails("not_found", "undo");
  await workspace().fails("not_found", "undo", { change_id });
  await workspace(w.root, { mode: "read-only" }).fails("denied", "undo", { change_id });
  cli("undo");
  expect(w.read("a")).toBe("one\n\n2\n");
  cli("undo", change_id);
  const { changes } = (await w.ok("file_history", { path: "a" })).data;
  expect(changes.map(({ tool, undone }) => undone ?? tool)).toEqual(["undo", "undo", true, true]);
});

it.skipIf(notPosix)("opens a journal of format 1, and refuses a newer one", async () => {
  const root = scratch({ "a.txt": "one\n2\nthree\n", "new/b.txt": "b\n" });
  const record = readFileSync(new URL("fixtures/journal-1/7-k3x9", import.meta.url), "utf8").replaceAll(
    "/workspace",
    root,
  );
  const name = `journal/7-k3x9.${createHash("sha256").update(root).digest("hex").slice(0, 16)}`;
  const home = scratch({ [name]: record.replace('"version":1', '"version":3') });
  const w = workspace(root, { home });
  await w.fails("unsupported", "undo", { change_id: "7-k3x9" });
  writeFiles(home, { [name]: record });
  expect((await w.ok("undo", { change_id: "7-k3x9" })).data.change_id).toMatch(/^8-/);
  expect(Object.keys(snapshot(root))).toEqual(["a.txt", "b.txt", "link"]);
  expect([w.read("link"), w.read("b.txt")]).toEqual(["one\ntwo\nthree\n", "b\n"]);
});

it.each([
  ["age", { swept: 0 }],
  ["number", { changes: 10_000 }],
  ["size", { bytes: 2 ** 31 }],
])("sweeps the journal when its tally passes the limit of %s", async (_, tally) => {
  const home = scratch();
  const w = workspace({}, { home });
  await w.ok("file_write", { path: "a", content: "1" });
  const journal = path.join(home, "journal");
  utimesSync(path.join(journal, readdirSync(journal)[0]), 1, 1);
  writeFiles(journal, {
    tally: JSON.stringify({ ...JSON.parse(readFileSync(path.join(journal, "tally"), "utf8")), ...tally }),
  });
  await w.ok("file_write", { path: "a", content: "2" });
  expect((await w.ok("file_history")).data.changes).toHaveLength(1);
});

it.each([
  // Wine takes minutes over so many files.
  ...(ON_WINDOWS ? [] : [["number", 10_000, 0, 9000]]),
  ["size", 12, 100 * 2 ** 20, 9],
])("drops the oldest changes, and only those, at the limit of %s", async (_, records, bytes, kept) => {
  const names = Array.from({ length: records }, (_, n) => `${n + 1}-aaaa.0f`);
  const home = scratch();
  const journal = writeFiles(path.join(home, "journal"), Object.fromEntries(names.map((name) => [name, ""])));
  // Sparse, so that they take no room.
  if (bytes) for (const name of names) truncateSync(path.join(journal, name), bytes);
  const w = workspace({}, { home });
  expect((await w.ok("file_write", { path: "a", content: "1" })).data.change_id).toMatch(`${records + 1}-`);
  const left = new Set(readdirSync(journal));
  expect(names.filter((name) => left.has(name))).toEqual(names.slice(-kept));
  await w.ok("undo");
});

it("names both ends of a move in the history", async () => {
  const w = workspace({ a: "" });
  await w.ok("file_move", { path: "a", destination: "b" });
  expect((await w.ok("file_history")).text).toContain("moved a to b");
});
