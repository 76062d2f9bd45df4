import { execFileSync } from "node:child_process";
import { appendFileSync, symlinkSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { notPosix } from "../../../../../test/support/systems.js";
import { scratch, workspace } from "../../../../../test/support/workspace.js";

const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

/** Follows what each reply says about the rest, and gives the replies. */
async function readAll(w, path) {
  const replies = [];
  for (let place = {}; place; ) {
    const reply = await w.ok("file_read", { path, ...place });
    replies.push(reply);
    const { next_column, next_offset, end_line } = reply.data;
    place = next_column ? { offset: end_line, column: next_column } : next_offset && { offset: next_offset };
  }
  return replies;
}

describe("lines", () => {
  it("numbers the text and leaves the content bare", async () => {
    const { data, text } = await workspace({ "a.txt": "one\n\nthree" }).ok("file_read", { path: "a.txt" });
    expect(text).toBe("1 │ one\n2 │ \n3 │ three");
    expect(data).toMatchObject({
      content: "one\n\nthree",
      start_line: 1,
      end_line: 3,
      total_lines: 3,
      truncated: false,
    });
  });

  it("reads a range, and names the call for the rest", async () => {
    const { data, text } = await workspace({ a: numbered(9) }).ok("file_read", { path: "a", offset: 3, limit: 2 });
    expect(data).toMatchObject({ content: "line 3\nline 4\n", end_line: 4, truncated: true, next_offset: 5 });
    expect(text).toContain("offset: 5");
  });

  it("stops at 2,000 lines", async () => {
    const { data } = await workspace({ a: "x\n".repeat(2500) }).ok("file_read", { path: "a" });
    expect(data).toMatchObject({ end_line: 2000, total_lines: 2500, next_offset: 2001 });
  });

  it("tells an empty file from an offset or column past the end", async () => {
    const w = workspace({ empty: "", a: numbered(3) });
    expect((await w.ok("file_read", { path: "empty" })).text).toBe("The file is empty.");
    expect((await w.fails("invalid_arguments", "file_read", { path: "a", offset: 4 })).text).toContain("3 lines");
    await w.fails("invalid_arguments", "file_read", { path: "a", column: 50 });
  });

  it("cuts a line that no page can hold, and gives its rest by column", async () => {
    const w = workspace({ a: `first\n${"x".repeat(1e6)}pin${"y".repeat(1e6)}\nlast\n` });
    const { data, text } = await w.ok("file_read", { path: "a" });
    expect(text.length).toBeLessThan(3000);
    expect(text).toContain(`offset: 2, column: ${data.next_column}`);
    expect(data.next_offset).toBe(3);
    const middle = await w.ok("file_read", { path: "a", offset: 2, column: 1e6 + 1 });
    expect(middle.data.content).toMatch(/^piny+$/);
  });

  it("never splits a character between pages", async () => {
    const content = "語😀".repeat(50_000);
    const replies = await readAll(workspace({ a: content }, { max_output: 10_001 }), "a");
    expect(replies.every(({ text }) => text.isWellFormed() && text.length <= 10_001)).toBe(true);
    expect(replies.map(({ data }) => data.content).join("")).toBe(content);
  });

  it("gives pages that fit the budget and add up to the file, whatever its lines", async () => {
    const w = workspace({}, { max_output: 1000 });
    const run = fc.tuple(fc.constantFrom("a", "😀", " ", "\n", "\r\n", "b\n"), fc.integer({ min: 1, max: 900 }));
    await fc.assert(
      fc.asyncProperty(fc.array(run, { maxLength: 6 }), async (runs) => {
        const content = runs.map(([piece, times]) => piece.repeat(times)).join("");
        w.write({ a: content });
        const replies = await readAll(w, "a");
        expect(replies.map(({ data }) => data.content).join("")).toBe(content);
        expect(replies.some(({ text }) => text.includes("characters cut"))).toBe(false);
      }),
      { numRuns: 60 },
    );
  });
});

describe("files as people save them", () => {
  it.each([
    ["a BOM", Buffer.from("\uFEFFcafé\nb\n"), "utf-8"],
    ["CRLF", Buffer.from("café\r\nb\r\n"), "utf-8"],
    ["UTF-16LE", utf16("café\r\nb\r\n"), "utf-16le"],
    ["UTF-16BE", utf16("café\nb\n").swap16(), "utf-16be"],
    ["UTF-16 without a BOM", Buffer.from("café\nb\n", "utf16le"), "utf-16le"],
    [
      "UTF-32",
      Buffer.from([..."\uFEFFcafé\nb\n"].flatMap((c) => [c.charCodeAt(0), c.charCodeAt(0) >> 8, 0, 0])),
      "utf-32le",
    ],
    ["Latin-1", Buffer.from("café\nb\n", "latin1"), "windows-1252"],
  ])("reads %s as it reads a clean file", async (_, bytes, encoding) => {
    const { text, data } = await workspace({ a: bytes }).ok("file_read", { path: "a" });
    expect([text.replace(/\nWarning: .*1252, a guess.*/, ""), data.encoding]).toEqual(["1 │ café\n2 │ b", encoding]);
  });

  it("says that lines which end with CR alone count as one", async () => {
    const w = workspace({ a: "one\rtwo\r" });
    expect((await w.ok("file_read", { path: "a" })).warnings.join()).toContain("CR alone");
    expect((await w.ok("grep_search", { pattern: "two" })).warnings.join()).toContain("CR alone");
  });

  it("shows a notebook as cells, and a broken one as text", async () => {
    const cell = { cell_type: "code", id: "c1", metadata: {}, source: ["print(1)"], outputs: [] };
    const w = workspace({ "a.ipynb": JSON.stringify({ nbformat: 4, cells: [cell] }), "b.ipynb": "{" });
    expect((await w.ok("file_read", { path: "a.ipynb" })).text).toMatch(/cell 1 .*c1.*\nprint\(1\)$/);
    expect((await w.ok("file_read", { path: "b.ipynb" })).text).toBe("1 │ {");
  });

  it.skipIf(notPosix)("takes a path literally", async () => {
    const path = "app/(shop)/[id]/é *.ts";
    expect((await workspace({ [path]: "x" }).ok("file_read", { path })).data.content).toBe("x");
  });
});

describe("a file over 10 MB", () => {
  const content = "é😀 a line of a long log\n".repeat(450_000);

  it.each([
    ["UTF-8", Buffer.from(content)],
    ["UTF-16", utf16(content)],
  ])("in %s is refused whole and streamed by range", async (_, bytes) => {
    const w = workspace({ log: bytes });
    expect((await w.fails("too_large", "file_read", { path: "log" })).text).toContain("offset");
    const { data } = await w.ok("file_read", { path: "log", offset: 2000, limit: 900 });
    expect(data).toMatchObject({ total_lines: 450_000, content: "é😀 a line of a long log\n".repeat(900) });
  });

  it("has a hash that covers its end", async () => {
    const w = workspace({ log: content });
    const hash = async () => (await w.ok("file_read", { path: "log", limit: 1 })).data.hash;
    const before = await hash();
    appendFileSync(w.at("log"), "x");
    expect(await hash()).not.toBe(before);
  });

  it("is UTF-8 although it is one line, and the sample ends inside a character", async () => {
    const w = workspace({ log: "語".repeat(4e6) });
    const { data } = await w.ok("file_read", { path: "log", offset: 1, column: 4e6 - 1 });
    expect(data).toMatchObject({ encoding: "utf-8", content: "語語", truncated: false });
  });
});

describe("what is not a text file", () => {
  it("lists a folder", async () => {
    const { text } = await workspace({ "src/a.ts": "x", "src/lib/b.ts": "" }).ok("file_read", { path: "src" });
    expect(text).toBe("lib/\na.ts (1 B)");
  });

  it.skipIf(notPosix)("refuses a binary, and a pipe without waiting on it", async () => {
    const w = workspace({ "a.bin": Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1, 0, 0, 0, 0]) });
    execFileSync("mkfifo", [w.at("pipe")]);
    await w.fails("binary_file", "file_read", { path: "a.bin" });
    await w.fails("unsupported", "file_read", { path: "pipe" });
    await w.fails("unsupported", "grep_search", { pattern: "x", path: "pipe" });
  });

  it("suggests a near name, and the same name in another folder", async () => {
    const w = workspace({ "src/cart.ts": "", "packages/shop/lib/price.ts": "" });
    expect((await w.fails("not_found", "file_read", { path: "src/crat.ts" })).error.hint).toContain("src/cart.ts");
    const { error } = await w.fails("not_found", "file_read", { path: "lib/price.ts" });
    expect(error.hint).toContain("packages/shop/lib/price.ts");
  });

  it.skipIf(notPosix)("asks before it follows a link out of the roots, naming the real place", async () => {
    const [w, outside] = [workspace(), scratch({ a: "private" })];
    symlinkSync(outside, w.at("lib"));
    expect((await w.fails("approval_required", "file_read", { path: "lib/a" })).text).toContain(outside);
  });
});
