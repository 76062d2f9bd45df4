// fixtures/state has format 1 of all that is stored, and fixtures/journal-2 the journal's format 2. The product wrote
// both. Only their paths, times and owners, and the checksums over those, are adapted here.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { scratch, workspace, writeFiles } from "../support/workspace";

const digest = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);

function restore(fixture, workspaceFiles) {
  const stored = fileURLToPath(new URL(`fixtures/${fixture}`, import.meta.url));
  // A workspace's name is part of where its state lies.
  const root = path.join(scratch(), "w");
  writeFiles(root, workspaceFiles);
  const files = readdirSync(stored, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .map((file) => [
      path.relative(stored, file).replace("DIGEST", digest(root)),
      readFileSync(file, "utf8")
        .replaceAll("/workspace", root)
        .replaceAll('"uid":0,"gid":0', `"uid":${process.getuid()},"gid":${process.getgid()}`)
        .replace(/"(time|swept)":\d+/g, `"$1":${Date.now()}`)
        .replace(/"time":"[^"]+"/g, `"time":"${new Date().toISOString()}"`)
        .replace(/^(\{"version":2,.*)\n[0-9a-f]{16}\n/, (_, line) => `${line}\n${digest(line)}\n`),
    ]);
  return { root, home: scratch(Object.fromEntries(files)) };
}

function openStoredState() {
  const { root, home } = restore("state", { "d/a.txt": "two\n", "b.txt": "gone\n", "c.txt": "x\n", "private/a": "" });
  return { home, ...workspace(root, { home, config: path.join(home, "settings.json") }) };
}

it("restores a stored checkpoint over an edit, a deletion in chunks and a command's change", async () => {
  const { root, home } = restore("journal-2", { "a.json": '{"a": 2}\n', "list.txt": "a\nb\n" });
  const w = workspace(root, { home });
  expect((await w.ok("file_history")).text).toMatch(/3-uaq7.*sort -o.*2-9hfz.*1-1min/s);
  const result = await w.registry.session({ oneShot: true }).call("checkpoint", { action: "restore", name: "start" });
  expect(result.success, result.text).toBe(true);
  const numbers = Array.from({ length: 4000 }, (_, n) => `${n + 1}\n`).join("");
  expect(["a.json", "list.txt", "big.txt"].map((file) => w.read(file))).toEqual(['{"a": 1}\n', "b\na\n", numbers]);
});

it("lists and undoes the stored changes", async () => {
  const w = openStoredState();
  const { text } = await w.ok("file_history");
  expect(text).toMatch(/2-ncmx.*1-goj7/s);
  await w.ok("undo", { change_id: "2-ncmx" });
  await w.ok("undo", { change_id: "1-goj7" });
  expect([w.read("a.txt"), w.exists("d")]).toEqual(["one\n", false]);
});

it("keeps the stored todos, saved rules, open questions and settings", async () => {
  const w = openStoredState();
  expect((await w.ok("todo", { action: "list" })).data.todos).toEqual([{ id: 1, task: "Ship it", status: "pending" }]);
  await w.ok("file_delete", { path: "c.txt" });
  const [{ request }] = w.registry.approvals.pending();
  await w.registry.approvals.answer(request.id, "always");
  await w.ok("file_delete", { path: "b.txt" });
  await w.fails("denied", "file_read", { path: "private/a" });
  expect(w.registry.settings.max_output).toBe(12_000);
});

it("adds lines of the same fields to the stored audit log", async () => {
  const w = openStoredState();
  await w.ok("file_read", { path: "b.txt" });
  const lines = readFileSync(path.join(w.home, "audit.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.map(({ tool }) => tool)).toEqual([
    "file_edit",
    "file_delete",
    "todo",
    "file_delete",
    "file_move",
    "file_read",
  ]);
  expect(Object.keys(lines.at(-1))).toEqual(expect.arrayContaining(Object.keys(lines[0])));
});
