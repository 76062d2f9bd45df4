import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { notPosix } from "../../../../test/support/systems.js";
import { git, missing, scratch, workspace } from "../../../../test/support/workspace.js";
import { inProcess, snapshot } from "./support.mjs";

const lines = (word) => Array.from({ length: 20_000 }, (_, n) => `${word} ${n} é\r\n`).join("");

it("overwrites, replaces in and merges a file that is large enough for a thread", async () => {
  const bytes = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const w = workspace({ a: bytes(lines("old")) });
  await w.ok("file_write", { path: "a", content: lines("new").replaceAll("\r", "") });
  expect(w.bytes("a").equals(bytes(lines("new")))).toBe(true);
  const { data } = await w.ok("search_and_replace", { path: "a", search_string: "new", replace_string: "newer" });
  expect(data.replacements).toBe(20_000);
  w.write({ a: bytes(`${lines("newer")}later\r\n`) });
  await w.ok("undo");
  expect(w.bytes("a").equals(bytes(`${lines("new")}later\r\n`))).toBe(true);
});

it("shares one bound on remembered content between sessions, and still sees a conflict past it", async () => {
  const w = workspace({ a: "one\n" });
  await w.ok("file_read", { path: "a" });
  w.write({ a: "two\n" });
  const conflict = async () => (await w.fails("conflict", "file_write", { path: "a", content: "" })).text;
  expect(await conflict()).toContain("+two");
  for (const letter of "bcdef") {
    await workspace({ big: `${letter.repeat(99)}\n`.repeat(80_000) }).ok("file_read", { path: "big", limit: 1 });
  }
  expect(await conflict()).not.toContain("+two");
});

it.skipIf(notPosix)("moves a deep folder and back, and still sees where a symlink at its bottom leads", async () => {
  const deep = "d/".repeat(200);
  const w = workspace({ [`${deep}f`]: "x\n" });
  symlinkSync(scratch(), w.at(`${deep}out`));
  await w.fails("approval_required", "file_write", { path: `${deep}out/new/f`, content: "" });
  const before = snapshot(w.root);
  await w.ok("file_move", { path: "d", destination: "e" });
  expect([w.read(`e/${deep.slice(2)}f`), w.exists("d")]).toEqual(["x\n", false]);
  await w.ok("undo");
  expect(snapshot(w.root)).toEqual(before);
});

it.each(["controller.abort()", "process.exit()"])("puts everything back on %s between two files", async (stop) => {
  const [root, home] = [scratch({ a: "x\n", b: "x\n", c: "x\n" }), scratch()];
  const before = snapshot(root);
  const { ended } = inProcess(
    { roots: [root], home },
    `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const controller = new AbortController();
    const { renameSync } = fs;
    fs.renameSync = (from, to) => {
      renameSync(from, to);
      if (!/\\Wa$/.test(to) || fs.readFileSync(to, "utf8") !== "y\\n") return;
      fs.writeSync(1, "written");
      setImmediate(() => ${stop});
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30); // A slow disk.
    };
    syncBuiltinESMExports();
    const args = { path: ".", search_string: "x", replace_string: "y" };
    if ((await registry.call("search_and_replace", args, { signal: controller.signal })).success) console.log("success");`,
  );
  expect([await ended, snapshot(root)]).toEqual(["written", before]);
  expect(existsSync(path.join(home, "journal/pending"))).toBe(false);
});

it.skipIf(missing("git"))("shows names outside ASCII plainly, in a reply whose diff git applies", async () => {
  const w = workspace({ "café.txt": "x\n", "a b.txt": "x\n" });
  const args = { path: ".", search_string: "x", replace_string: "y", dry_run: true };
  const { text, data } = await w.ok("search_and_replace", args);
  expect(text.match(/^=== .*/gm)).toEqual(["=== a b.txt", "=== café.txt"]);
  w.write({ diff: data.diff });
  git(w.root, "apply", "diff");
  expect([w.read("café.txt"), w.read("a b.txt")]).toEqual(["y\n", "y\n"]);
});
