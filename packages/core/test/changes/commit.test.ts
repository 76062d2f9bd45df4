import {
  chmodSync,
  chownSync,
  existsSync,
  linkSync,
  lstatSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { notPosix } from "../../../../test/support/systems.js";
import { git, missing, scratch, workspace } from "../../../../test/support/workspace.js";
import { crashOnce, inProcess, snapshot } from "./support.mjs";

it.skipIf(notPosix)("keeps a file's mode, owner, symlinks and hard links", async () => {
  const w = workspace({ script: "a\n", target: "a\n", one: "a\n" });
  chmodSync(w.at("script"), 0o775);
  if (process.getuid() === 0) chownSync(w.at("script"), 1234, 1234);
  const { uid } = statSync(w.at("script"));
  symlinkSync("target", w.at("link"));
  linkSync(w.at("one"), w.at("two"));
  for (const path of ["script", "link", "one"]) await w.ok("file_write", { path, content: "b" });
  expect(statSync(w.at("script"))).toMatchObject({ mode: 0o100775, uid });
  expect(lstatSync(w.at("link")).isSymbolicLink()).toBe(true);
  expect([w.read("target"), w.read("two")]).toEqual(["b", "b"]);
});

it("changes no file when one is read-only, or a file stands where a folder must", async () => {
  const w = workspace({ a: "x\n", b: "x\n" });
  chmodSync(w.at("b"), 0o444);
  const before = snapshot(w.root);
  await w.fails("io_error", "search_and_replace", { path: ".", search_string: "x", replace_string: "y" });
  await w.fails("io_error", "file_write", { path: "a/b/c", content: "" });
  expect(snapshot(w.root)).toEqual(before);
});

it.skipIf(missing("prlimit")).each(["by rename", "in place"])(
  "puts everything back when the disk refuses a write %s",
  async (how) => {
    const root = scratch({ a: "x\n", zzzzzzzzzzzz: `x\n${"filler\n".repeat(4000)}` });
    if (how === "in place") linkSync(path.join(root, "zzzzzzzzzzzz"), path.join(root, "twin"));
    const before = snapshot(root);
    const patch = `*** Begin Patch\n*** Update File: a\n@@\n-x\n+y\n*** Add File: new/b\n+b\n*** Update File: zzzzzzzzzzzz\n@@\n-x\n+${"y".repeat(9000)}\n*** End Patch`;
    // A limit on file size stands in for a full disk. It is set once the journal is written, which it would stop too.
    const { ended } = inProcess(
      { roots: [root], home: scratch() },
      `import fs from "node:fs";
    import { execFileSync } from "node:child_process";
    import { syncBuiltinESMExports } from "node:module";
    process.on("SIGXFSZ", () => {});
    const { mkdirSync } = fs;
    fs.mkdirSync = (folder, how) => {
      if (folder.endsWith("/new")) execFileSync("prlimit", ["--pid", String(process.pid), "--fsize=32768"]);
      return mkdirSync(folder, how);
    };
    syncBuiltinESMExports();
    console.log((await registry.call("apply_patch", { patch: ${JSON.stringify(patch)} })).text);`,
    );
    expect(await ended).toMatch(/io_error.*zzz could not be written.*Nothing was changed/);
    expect(snapshot(root)).toEqual(before);
  },
);

it("judges an outside change by content, and shows it until the file is read again", async () => {
  const w = workspace({ a: "one\ntwo\n" }, { mode: "full" });
  await w.ok("file_read", { path: "a" });
  utimesSync(w.at("a"), 1, 1);
  await w.ok("file_write", { path: "a", content: "one\n2\n" });
  w.write({ a: "one\n2\nthree\n" });
  expect((await w.fails("conflict", "file_write", { path: "a", content: "" })).text).toContain("+three");
  await w.fails("conflict", "file_delete", { path: "a" });
  await w.fails("conflict", "search_and_replace", { path: "a", search_string: "e", replace_string: "E" });
  await w.fails("conflict", "search_and_replace", { path: "a", search_string: "gone", replace_string: "E" });
  const { data } = await w.ok("file_read", { path: "a" });
  await w.fails("conflict", "file_write", { path: "a", content: "", expected_hash: "0000" });
  await w.ok("file_write", { path: "a", content: "one\n", expected_hash: data.hash });
  w.write({ a: "one\nfour\n" });
  const { warnings } = await w.ok("search_and_replace", { path: "a", search_string: "one", replace_string: "1" });
  expect([warnings[0], w.read("a")]).toEqual([expect.stringContaining("+four"), "1\nfour\n"]);
});

it("holds no lock while a person is asked, and asks again if the diff is then another", async () => {
  const w = workspace({ a: "one\ntwo\n" });
  const diffs = [];
  const approve = async ({ diff }) => {
    if (diffs.push(diff) === 1) await w.ok("file_write", { path: "a", content: "one\n2\n" });
    return true;
  };
  await workspace(w.root, { mode: "ask", approve }).ok("search_and_replace", {
    path: "a",
    search_string: "one",
    replace_string: "1",
  });
  expect([diffs.length, w.read("a")]).toEqual([2, "1\n2\n"]);
});

it("shows nothing of a secret in a refusal, a dry run or an empty change", async () => {
  const w = workspace({ ".env": "KEY=hunter2\n" });
  for (const [tool, args] of [
    ["search_and_replace", { search_string: "hunter3", replace_string: "" }],
    ["file_write", { content: "", dry_run: true }],
    ["file_write", { content: "KEY=hunter2\n", dry_run: true }],
    ["file_move", { destination: "plain.txt" }],
    ["file_delete", {}],
  ]) {
    const { text, data } = await w.fails("approval_required", tool, { path: ".env", ...args });
    expect([text.includes("hunter2"), data.approval.diff]).toEqual([false, undefined]);
  }
});

it.skipIf(missing("git"))("gives a diff that git applies, for any two texts", async () => {
  const text = fc
    .array(fc.constantFrom("a\n", "b\n", "\n", "c", "-- x\n", "é\n"), { maxLength: 40, size: "max" })
    .map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(text, text, async (old, now) => {
      fc.pre(old !== now);
      const w = workspace({ 'a "b".txt': old });
      const { data } = await w.ok("file_write", { path: 'a "b".txt', content: now, dry_run: true });
      w.write({ diff: data.diff });
      git(w.root, "apply", "diff");
      expect(w.read('a "b".txt')).toBe(now);
    }),
  );
});

it.skipIf(missing("git"))("keeps the reply short, and the diff true, when thousands of lines change", async () => {
  const old = Array.from({ length: 30_000 }, (_, n) => (n % 7 ? `line ${n}\n` : "x\n")).join("");
  const w = workspace({ a: old });
  const { data, text } = await w.ok("search_and_replace", {
    path: "a",
    search_string: "x",
    replace_string: "y\nz",
    dry_run: true,
  });
  expect(text).toMatch(/^Dry run: nothing was written.*4,286 replacements, \+8572 -4286.*more lines of diff\]$/s);
  w.write({ diff: data.diff });
  git(w.root, "apply", "diff");
  expect(w.read("a")).toBe(old.replaceAll("x", "y\nz"));
  expect((await w.ok("file_write", { path: "b", content: old })).text).toMatch(/^created b \(\+30000, change \S+\)$/);
});

it("gives the diff of changes all through a large file", async () => {
  const w = workspace({ a: Array.from({ length: 100_000 }, (_, n) => `value ${n};\n`).join("") });
  const { data } = await w.ok("search_and_replace", { path: "a", search_string: "000;", replace_string: "000;\nmore" });
  expect(data.diff.match(/^[+-](?![+-]).*/gm)).toEqual(Array(99).fill("+more"));
});

it("locks anew when the state folder has been emptied", async () => {
  const home = scratch();
  const w = workspace({}, { home });
  await w.ok("file_write", { path: "a", content: "1" });
  rmSync(home, { recursive: true });
  await w.ok("file_write", { path: "a", content: "2" });
  expect(readdirSync(path.join(home, "locks"))).toEqual(["write.lock"]);
});

it("makes no file of a path that is spelt as a folder", async () => {
  const w = workspace();
  await w.fails("invalid_arguments", "file_write", { path: "src/", content: "" });
  expect(w.exists("src")).toBe(false);
});

it("lands 200 edits to one file from 4 processes", async () => {
  const all = (word) => Array.from({ length: 200 }, (_, n) => `${word} ${n};\n`).join("");
  const w = workspace({ a: all("old") });
  const writers = [0, 1, 2, 3].map((first) =>
    inProcess(
      { roots: [w.root] },
      `for (let n = ${first}; n < 200; n += 4) {
        const result = await registry.call("file_edit", { path: "a", old_string: "old " + n + ";", new_string: "new " + n + ";" });
        if (!result.success) console.log(result.text);
      }`,
    ),
  );
  expect(await Promise.all(writers.map(({ ended }) => ended))).toEqual(["", "", "", ""]);
  expect([w.read("a"), readdirSync(w.root)]).toEqual([all("new"), ["a"]]);
  expect((await w.ok("file_history", { limit: 300 })).data.changes).toHaveLength(200);
});

it.skipIf(notPosix)(
  "leaves all files old or all new at the next call after kill -9",
  { timeout: 180_000 },
  async () => {
    for (let halfWay = 0; halfWay < 6; ) {
      const home = scratch();
      const w = workspace({}, { home });
      const { mixed, whole, result } = await crashOnce({ root: w.root, home, nextCall: () => w.ok("file_history") });
      expect(whole).toBe(true);
      if (!mixed) continue;
      halfWay++;
      expect(result.warnings[0]).toContain("rolled back");
    }
  },
);

it("spares and reports a file that was changed after a crash", async () => {
  const home = scratch();
  const w = workspace({ a: "x\n", b: "x\n", c: "x\n" }, { home });
  await inProcess(
    { roots: [w.root], home },
    `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const { renameSync } = fs;
    fs.renameSync = (from, to) => (/\\Wc$/.test(to) ? process.kill(process.pid, "SIGKILL") : renameSync(from, to));
    syncBuiltinESMExports();
    await registry.call("search_and_replace", { path: ".", search_string: "x", replace_string: "y" });`,
  ).ended;
  expect([w.read("a"), existsSync(path.join(home, "journal/pending"))]).toEqual(["y\n", true]);
  w.write({ b: "mine\n" });
  const { warnings } = await w.ok("file_read", { path: "a" });
  expect(warnings[0]).toMatch(/Not put back.*: b\./);
  expect(readdirSync(w.root).map(w.read)).toEqual(["x\n", "mine\n", "x\n"]);
});

it.skipIf(missing("prlimit"))("keeps a state file whole when the disk takes only part of the new one", async () => {
  const { ended } = inProcess(
    { roots: [scratch()], home: scratch() },
    `import { execFileSync } from "node:child_process";
    process.on("SIGXFSZ", () => {});
    const cli = registry.session({ oneShot: true });
    await cli.call("todo", { action: "add", task: "first" });
    execFileSync("prlimit", ["--pid", String(process.pid), "--fsize=600"]);
    const { success } = await cli.call("todo", { action: "add", task: "x".repeat(900) });
    console.log(success, (await cli.call("todo", { action: "list" })).data.todos.length);`,
  );
  expect(await ended).toBe("false 1\n");
});
