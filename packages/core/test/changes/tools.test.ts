import { mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { notLinux, notPosix } from "../../../../test/support/systems.js";
import { scratch, workspace } from "../../../../test/support/workspace.js";
import { snapshot } from "./support.mjs";

const full = { mode: "full" };

describe("file_delete and file_move", () => {
  it("never take a root or .git, nor a full folder by accident", async () => {
    const w = workspace({ ".git/HEAD": "", "sub/.git/HEAD": "", "d/a": "" }, full);
    const before = snapshot(w.root);
    for (const path of [".", "..", ".git", ".git/HEAD", "sub"])
      await w.fails("denied", "file_delete", { path, recursive: true });
    await w.fails("denied", "file_move", { path: ".git", destination: "x" });
    await w.fails("invalid_arguments", "file_delete", { path: "d" });
    await w.fails("invalid_arguments", "file_move", { path: "d", destination: "d/e" });
    await w.fails("already_exists", "file_move", { path: "d/a", destination: "sub" });
    await w.fails("not_found", "file_delete", { path: "b" });
    expect(snapshot(w.root)).toEqual(before);
  });

  it.skipIf(notPosix)("act on a symlink itself, where other tools need leave for its target", async () => {
    const outside = scratch({ a: "a" });
    const w = workspace({}, { permissions: { allow: ["Delete"] } });
    symlinkSync(outside, w.at("lib"));
    expect((await w.fails("approval_required", "file_write", { path: "lib/new", content: "" })).text).toContain(
      outside,
    );
    await w.ok("file_move", { path: "lib", destination: "other" });
    await w.ok("file_delete", { path: "other", recursive: true });
    expect([snapshot(w.root), Object.keys(snapshot(outside))]).toEqual([{}, ["a"]]);
  });

  it("refuse what the journal cannot hold", async () => {
    const w = workspace({ big: "" }, full);
    truncateSync(w.at("big"), 101 * 1024 * 1024);
    await w.fails("too_large", "file_delete", { path: "big" });
    await w.fails("too_large", "file_write", { path: "new", content: "x".repeat(10 * 1024 * 1024 + 1) });
    expect([w.exists("big"), w.exists("new")]).toEqual([true, false]);
  });

  it("do not free a denied file by moving its folder", async () => {
    const w = workspace({ "d/private/a": "a" }, { permissions: { deny: ["Read(d/private/**)"] } });
    await w.fails("denied", "file_move", { path: "d", destination: "e" });
  });

  it.skipIf(notLinux)("move a folder to another file system and back", async () => {
    const other = mkdtempSync("/dev/shm/devtools-test-");
    onTestFinished(() => rmSync(other, { recursive: true }));
    const w = workspace({ "d/a": "a" }, full);
    mkdirSync(w.at("d/empty"), 0o750);
    symlinkSync("a", w.at("d/link"));
    const before = snapshot(w.root);
    expect(statSync(other).dev).not.toBe(statSync(w.root).dev);
    await w.ok("file_move", { path: "d", destination: `${other}/d` });
    expect([snapshot(w.root), snapshot(other)]).toEqual([{}, before]);
    await w.ok("undo");
    expect([snapshot(w.root), snapshot(other)]).toEqual([before, {}]);
  });
});

describe("search_and_replace", () => {
  it.each([
    ["a.b axb", { search_string: "a.b", replace_string: "$$ $& $1 \\n" }, "$$ $& $1 \\n axb"],
    [
      "f(1) f(2)",
      { search_string: "f\\((?<n>\\d)\\)", replace_string: "$1$<n>$10$$$2", regex: true },
      "1110$$2 2220$$2",
    ],
    ["a \r\nb\r\n", { search_string: "\\s*?$", replace_string: "", regex: true, end_line: 1 }, "a\r\nb\r\n"],
    ["a\nb\n", { search_string: "^", replace_string: "# ", regex: true }, "# a\n# b\n"],
    ["a\r\nb\r\n", { search_string: "\r\n", replace_string: "\n" }, "a\nb\n"],
    ["A\na\nA\n", { search_string: "a", replace_string: "b", ignore_case: true, start_line: 2 }, "A\nb\nb\n"],
  ])("turns %j with %j into %j", async (old, args, now) => {
    const w = workspace({ a: old });
    await w.ok("search_and_replace", { path: "a", ...args });
    expect(w.read("a")).toBe(now);
  });

  it("leaves ignored, binary, excluded and secret files of a folder alone", async () => {
    const w = workspace({
      ".gitignore": "out\n",
      "out/a.ts": "x",
      "b.ts": "x x",
      "c.ts": "x\0\0\0",
      "d.md": "x",
      ".env.ts": "x",
    });
    const { data, warnings } = await w.ok("search_and_replace", {
      path: ".",
      search_string: "x",
      replace_string: "y",
      include: "*.ts",
    });
    expect(data).toMatchObject({ replacements: 2, files: [{ path: "b.ts" }] });
    expect(warnings).toEqual([
      "Skipped 1 file that you may not read: .env.ts.",
      expect.stringContaining("binary content: c.ts"),
    ]);
  });

  it("says when a regex would have matched, and what is wrong with a bad one", async () => {
    const w = workspace({ a: "n=1" });
    const args = { path: "a", replace_string: "" };
    expect((await w.fails("no_match", "search_and_replace", { ...args, search_string: "n=\\d" })).text).toContain(
      "set regex",
    );
    await w.fails("invalid_arguments", "search_and_replace", { ...args, search_string: "(", regex: true });
  });

  it("warns that a group in another language's spelling is written as it stands", async () => {
    const w = workspace({ a: "ab\n" });
    const { warnings } = await w.ok("search_and_replace", {
      path: "a",
      search_string: "(a)",
      replace_string: "\\1",
      regex: true,
    });
    expect(warnings).toEqual([expect.stringContaining("$1")]);
  });

  it("stops a runaway regex, and answers other calls meanwhile", async () => {
    const w = workspace({ a: `${"a".repeat(60)}!`, b: "b" });
    const runaway = w.fails("timeout", "search_and_replace", {
      path: "a",
      search_string: "(a+)+$",
      replace_string: "",
      regex: true,
    });
    const other = w.ok("file_write", { path: "b", content: "c" });
    expect((await Promise.race([runaway, other])).success).toBe(true);
    await runaway;
  });
});

describe("notebook_edit", () => {
  const first =
    '{\n   "cell_type": "code",\n   "id": "aa",\n   "metadata": {"n": 1.0, "s": "\\u00e9"},\n   "outputs": [],\n   "source": []\n  }';
  const second =
    '{"cell_type": "code", "id": "bb", "execution_count": 3, "metadata": {"k": 1}, "outputs": [{"text": "1"}], "source": ["1"]}';
  const notebook = `{\n "cells": [\n  ${first},\n  ${second}\n ],\n "metadata": {},\n "nbformat": 4,\n "nbformat_minor": 5\n}\n`;
  const path = "n.ipynb";

  it("changes one cell, clears its outputs, and keeps the others' bytes", async () => {
    const w = workspace({ [path]: notebook });
    await w.ok("notebook_edit", { path, action: "replace", cell: "bb", source: "a\nb" });
    await w.ok("notebook_edit", { path, action: "insert", cell: 0, source: "# T", cell_type: "markdown" });
    expect(w.read(path)).toContain(first);
    const { cells } = JSON.parse(w.read(path));
    expect(cells[0]).toEqual({ cell_type: "markdown", id: expect.any(String), metadata: {}, source: ["# T"] });
    expect(cells[2]).toMatchObject({
      id: "bb",
      execution_count: null,
      metadata: { k: 1 },
      outputs: [],
      source: ["a\n", "b"],
    });
  });

  it("empties and fills a notebook in Jupyter's own layout", async () => {
    const w = workspace({ [path]: notebook.replaceAll("\n", "\r\n") });
    for (const cell of [2, 1]) await w.ok("notebook_edit", { path, action: "delete", cell });
    for (const source of ["a", "b"]) await w.ok("notebook_edit", { path, action: "insert", source });
    expect(w.read(path)).toBe(`${JSON.stringify(JSON.parse(w.read(path)), null, 1)}\n`.replaceAll("\n", "\r\n"));
    expect(JSON.parse(w.read(path)).cells.map(({ source }) => source)).toEqual([["a"], ["b"]]);
  });

  it("refuses a missing cell, a missing source and a file that is no notebook", async () => {
    const w = workspace({ [path]: notebook, bad: "{" });
    await w.fails("not_found", "notebook_edit", { path, action: "delete", cell: 3 });
    await w.fails("invalid_arguments", "notebook_edit", { path, action: "insert" });
    await w.fails("parse_error", "notebook_edit", { path: "bad", action: "delete", cell: 1 });
  });
});
