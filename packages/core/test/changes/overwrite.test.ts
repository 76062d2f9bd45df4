import fc from "fast-check";
import { expect, it } from "vitest";
import { workspace } from "../../../../test/support/workspace.js";

const functions = (from, to) =>
  Array.from({ length: to - from }, (_, n) => `def f${from + n}():\n    return ${from + n}\n\n`).join("");
const numbered = (amount) => Array.from({ length: amount }, (_, n) => `line ${n}\n`).join("");

async function overwriting(old, content, path = "a.py") {
  const w = workspace({ [path]: old });
  await w.call("file_read", { path });
  return { w, result: await w.call("file_write", { path, content }) };
}

it.each([
  "# ... other functions stay the same ...",
  "// ... existing code ...",
  "/* rest of the file unchanged */",
  "<!-- The rest of the content remains the same -->",
  "{/* ... */}",
  "-- (remaining queries omitted for brevity)",
  "[... previous sections unchanged ...]",
  "    // Your existing code here",
  "# …",
])("refuses %s where code was, at the end or in the middle", async (remark) => {
  for (const content of [`${functions(0, 1)}${remark}\n`, `import os\n${remark}\n${functions(39, 40)}`]) {
    const { w, result } = await overwriting(functions(0, 40), content);
    expect([result.error?.code, w.read("a.py")]).toEqual(["conflict", functions(0, 40)]);
    expect(result.text).toContain(remark.trim());
    const [, expected_hash] = /expected_hash: "(\w+)"/.exec(result.error.hint);
    await w.ok("file_write", { path: "a.py", content, expected_hash });
  }
});

it.each([
  [
    "an ordinary comment",
    `${functions(0, 1)}# The rest is handled by the caller.\n# Keep the same order as the API.\n`,
  ],
  ["a remark that replaces nothing", `${functions(0, 20)}# ... existing code ...\n${functions(20, 40)}`],
  ["spread syntax", "const all = [\n  ...rest,\n  ...others\n];\n[...existing]\n"],
  ["\\n in a string", 'print("a\\nb\\nc")\n'],
  ["a table of numbers", "1\tone\n2\ttwo\n"],
])("writes %s without a word", async (_, content) => {
  const { w, result } = await overwriting(functions(0, 40), content);
  expect([result.warnings, w.read("a.py")]).toEqual([[], content]);
});

it.each([
  ["a bare ellipsis", "def f0():\n    ...\n", /stands where/],
  ["a code fence", `\`\`\`python\n${functions(0, 40)}\`\`\`\n`, /code fence/],
  ["escaped line breaks", functions(0, 40).replaceAll("\n", "\\n"), /one line/],
])("warns of %s", async (_, content, warning) => {
  const { w, result } = await overwriting(functions(0, 40), content);
  expect([result.warnings, w.read("a.py")]).toEqual([[expect.stringMatching(warning)], content]);
});

it("refuses file_read's own text, and its notice of a cut", async () => {
  const w = workspace({ a: numbered(30) });
  for (const limit of [1, 10, 30]) {
    const { text } = await w.ok("file_read", { path: "a", limit });
    await w.fails("conflict", "file_write", { path: "a", content: text });
    if (limit < 30) await w.fails("conflict", "file_write", { path: "a", content: text.replace(/^\d+ │ /gm, "") });
  }
  expect(w.read("a")).toBe(numbered(30));
});

it.each([
  ["a.docx", Buffer.from("PK\x03\x04\x14\x00\x00\x00")],
  ["a.XLS", Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0, 0, 1, 2])],
  ["a.pdf", "%PDF-1.4\n%%EOF\n"],
  ["a.ipynb", '{"cells": [], "nbformat": 4}'],
])("refuses plain text over %s", async (path, old) => {
  const { w, result } = await overwriting(old, "Some text\n", path);
  expect([result.error?.code, w.bytes(path)]).toEqual(["conflict", Buffer.from(old)]);
});

it("does not hand the hash to a caller who has missed an outside change", async () => {
  const w = workspace({ a: functions(0, 40) });
  await w.ok("file_read", { path: "a" });
  w.write({ a: functions(0, 41) });
  const { error } = await w.fails("conflict", "file_write", { path: "a", content: "# ... existing code ...\n" });
  expect(error.hint).not.toContain("expected_hash");
});

it("warns when lines that were never shown go, also after an edit, and not once they were read", async () => {
  const w = workspace({ a: numbered(300), b: numbered(300) });
  const warnings = async (path, content) => (await w.ok("file_write", { path, content, dry_run: true })).warnings;
  await w.ok("file_read", { path: "a", limit: 200 });
  expect(await warnings("a", numbered(200))).toEqual([expect.stringContaining("100 lines of a")]);
  expect(await warnings("a", numbered(300).replace("line 5\n", ""))).toEqual([]);
  await w.ok("file_edit", { path: "a", old_string: "line 7\n", new_string: "line 7\nx\ny\n" });
  expect(await warnings("a", numbered(200))).toEqual([expect.stringContaining("100 lines of a")]);
  await w.ok("file_read", { path: "a", offset: 203 });
  expect(await warnings("a", "")).toEqual([]);
  expect((await w.ok("file_write", { path: "b", content: numbered(50) })).warnings[0]).toContain("250 lines of b");
  expect(await warnings("b", "")).toEqual([]);
});

it("keeps the endings of repetitive lines, however many are inserted among them", async () => {
  const old = Array.from({ length: 2000 }, (_, n) => `row ${n % 7}${n % 10 ? "\n" : "\r\n"}`);
  const insertion = fc.record({
    every: fc.integer({ min: 1, max: 4 }),
    isLike: fc.boolean(),
    run: fc.constantFrom(1, 250),
  });
  await fc.assert(
    fc.asyncProperty(insertion, async ({ every, isLike, run }) => {
      const added = (n) =>
        n % (every * run) === 0 && n < 500 * every ? `${isLike ? "row 3" : "new"}\n`.repeat(run) : "";
      const wanted = old.map((line, n) => added(n) + line).join("");
      const w = workspace({ a: old.join("") });
      await w.ok("file_write", { path: "a", content: wanted.replaceAll("\r", "") });
      expect(w.read("a").replaceAll("\r", "")).toBe(wanted.replaceAll("\r", ""));
      expect(w.read("a").match(/.*\r\n/g)).toEqual(wanted.match(/.*\r\n/g));
      if (!isLike) expect(w.read("a")).toBe(wanted);
    }),
    { numRuns: 8 },
  );
});

it("refuses a replacement whose new content passes the limit of a change, before any write", async () => {
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`f${n}`, "abcd\n".repeat(2000)]));
  const w = workspace(files);
  const args = { path: ".", search_string: "^", replace_string: "x".repeat(4096), regex: true };
  await w.fails("too_large", "search_and_replace", args);
  expect(Object.keys(files).map(w.read)).toEqual(Object.values(files));
});
