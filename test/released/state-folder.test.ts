// fixtures/state was written by release 0.1.0. Only its paths, times and owners are adapted here.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { scratch, workspace } from "../support/workspace";

const STORED = fileURLToPath(new URL("fixtures/state", import.meta.url));

function openStoredState() {
  const root = path.join(
    scratch({ "w/d/a.txt": "two\n", "w/b.txt": "gone\n", "w/c.txt": "x\n", "w/private/a": "" }),
    "w",
  );
  const digest = createHash("sha256").update(root).digest("hex").slice(0, 16);
  const files = readdirSync(STORED, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .map((file) => [
      path.relative(STORED, file).replace("DIGEST", digest),
      readFileSync(file, "utf8")
        .replaceAll("/workspace", root)
        .replaceAll('"uid":0,"gid":0', `"uid":${process.getuid()},"gid":${process.getgid()}`)
        .replace(/"(time|swept)":\d+/g, `"$1":${Date.now()}`)
        .replace(/"time":"[^"]+"/g, `"time":"${new Date().toISOString()}"`),
    ]);
  const home = scratch(Object.fromEntries(files));
  return { home, ...workspace(root, { home, config: path.join(home, "settings.json") }) };
}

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
