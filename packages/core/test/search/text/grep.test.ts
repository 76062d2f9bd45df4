import { describe, expect, it } from "vitest";
import { notPosix } from "../../../../../test/support/systems.js";
import { rxjsCopy, workspace } from "../../../../../test/support/workspace.js";

const places = ({ data }) => data.matches.map(({ path, line }) => `${path}:${line}`);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

describe("matching", () => {
  it("gives matches by path and line, with each file's name once", async () => {
    const w = workspace({ "b.ts": "x\npin one\npin two\n", "a/.c": "pin\n", ".git/d": "pin\n" });
    const { data, text } = await w.ok("grep_search", { pattern: "pin" });
    expect(data.matches[1]).toEqual({ path: "b.ts", line: 2, text: "pin one" });
    expect(text).toBe("a/.c\n1: pin\n\nb.ts\n2: pin one\n3: pin two");
  });

  it.each([
    [{ pattern: "(?<=let )a\\w*(?! =)" }, ["a:2"]],
    [{ pattern: "(b)\\1" }, ["a:3"]],
    [{ pattern: "LET", case_insensitive: true }, ["a:1", "a:2"]],
    [{ pattern: "f(x[0])", literal: true }, ["a:4"]],
    [{ pattern: "--help" }, ["a:5"]],
    [{ pattern: "[[:upper:]]|[\\w]\\[" }, ["a:4"]],
    [{ pattern: "{.*}|f\\(" }, ["a:4"]],
    [{ pattern: "nowhere" }, []],
  ])("finds %j", async (args, expected) => {
    const w = workspace({ a: "let a = 1\nlet a;\nbb\nf(x[0])\n--help\n" });
    expect(places(await w.ok("grep_search", args))).toEqual(expected);
  });

  it("gives a match over several lines as one", async () => {
    const w = workspace({ a: "x\nstart {\n  y\n}\nz\n" });
    const { data, text } = await w.ok("grep_search", { pattern: "start.*?\\}", multiline: true, context: 1 });
    expect(data.matches).toEqual([{ path: "a", line: 2, text: "start {\n  y\n}", before: ["x"], after: ["z"] }]);
    expect(text).toBe("a\n1- x\n2: start {\n3:   y\n4: }\n5- z");
  });

  it("shows each line of context once, also on a later page", async () => {
    const w = workspace({ a: "1\npin\n3\npin\n5\n6\n7\n8\npin\n", b: "pin\n" });
    const search = async (more) => (await w.ok("grep_search", { pattern: "pin", context: 1, ...more })).text;
    expect(await search()).toBe("a\n1- 1\n2: pin\n3- 3\n4: pin\n5- 5\n8- 8\n9: pin\n\nb\n1: pin");
    expect(await search({ offset: 1, limit: 1 })).toMatch(/^a\n3- 3\n4: pin\n5- 5\n\[For more/);
    expect(await search({ offset: 3 })).toBe("b\n1: pin");
  });

  it.each(["pin", "p.n"])("lists files and counts for %s", async (pattern) => {
    const w = workspace({ b: "pin\npin\n", a: "pin\n", c: "no\n" });
    expect((await w.ok("grep_search", { pattern, output: "files" })).data.paths).toEqual(["a", "b"]);
    const { data } = await w.ok("grep_search", { pattern, output: "count", offset: 1 });
    expect(data).toMatchObject({ counts: [{ path: "b", count: 2 }], total: 3, total_files: 2 });
  });

  it("shows a window on a long line, at a column that file_read takes", async () => {
    const w = workspace({ a: `${"語😀".repeat(200_000)}pin${"😀".repeat(200_000)}\n` });
    const [{ text, column }] = (await w.ok("grep_search", { pattern: "pin" })).data.matches;
    expect(text).toMatch(/^….+pin.+…$/u);
    expect(text.length <= 300 && text.isWellFormed()).toBe(true);
    expect((await w.ok("file_read", { path: "a", column })).data.content).toMatch(/^pin/);
  });

  it("gives only the position of a match too far into its line to keep", async () => {
    const w = workspace({ a: `${"x".repeat(2e7)}pin\npin\n` });
    const { matches } = (await w.ok("grep_search", { pattern: "pin" })).data;
    expect(matches.map(({ text }) => text)).toEqual([expect.stringContaining("byte 20000001"), "pin"]);
  });

  it("never calls a mistake an absence of matches", async () => {
    const w = workspace({ "src/a.ts": "x", bin: Buffer.from([1, 0, 0, 0, 2, 120]) });
    await w.fails("not_found", "grep_search", { pattern: "x", path: "scr" });
    await w.fails("binary_file", "grep_search", { pattern: "x", path: "bin" });
    for (const pattern of ["(", "[", "(?<=a", "a\0"]) {
      await w.fails("invalid_arguments", "grep_search", { pattern });
      await w.fails("invalid_arguments", "grep_search", { pattern, path: "src/a.ts" });
    }
    expect((await w.ok("grep_search", { pattern: "x", include: "*.py" })).text).toContain("No file was searched");
    expect((await w.ok("grep_search", { pattern: "y\\|z" })).text).toContain("a|b");
    expect((await w.ok("grep_search", { pattern: "y" })).text).toBe("No matches.");
  });
});

describe("files as people save them", () => {
  const text = "first\nun café noir\nlast\n";
  const crlf = text.replaceAll("\n", "\r\n");
  const files = {
    bom: `\uFEFF${text}`,
    clean: text,
    crlf,
    latin1: Buffer.from(crlf, "latin1"),
    utf16be: utf16(text).swap16(),
    utf16beBare: utf16(text).swap16().subarray(2),
    utf16le: utf16(crlf),
    utf16leBare: utf16(crlf).subarray(2),
  };

  it.each(["noir$", "café", "(?i)CAFÉ", "^un.*noir", "caf\\w ", "caf. ", "(?<=caf). noir$", "[^x]+noir"])(
    "finds %s in all of them alike",
    async (pattern) => {
      const w = workspace(files);
      const names = Object.keys(files);
      const search = async (output) => (await w.ok("grep_search", { pattern, output })).data;
      expect((await search("content")).matches).toEqual(names.map((path) => ({ path, line: 2, text: "un café noir" })));
      expect((await search("files")).paths).toEqual(names);
      expect((await search("count")).total).toBe(names.length);
    },
  );

  it.each(["^first$", "first\\nun"])("finds %s at their first line", async (pattern) => {
    const found = places(await workspace(files).ok("grep_search", { pattern }));
    expect(found).toEqual(Object.keys(files).map((name) => `${name}:1`));
  });

  it("finds Japanese in Shift-JIS, and searches a named UTF-16 file that has no BOM", async () => {
    const w = workspace({ a: Buffer.from("82b182f182c982bf82cd0a", "hex"), b: Buffer.from(text, "utf16le") });
    expect((await w.ok("grep_search", { pattern: "にち" })).text).toBe("a\n1: こんにちは");
    expect(places(await w.ok("grep_search", { pattern: "café", path: "b" }))).toEqual(["b:2"]);
  });

  it("leaves UTF-16 with no BOM alone where it is ignored, unwanted or secret", async () => {
    const bare = Buffer.from(text, "utf16le");
    const w = workspace({
      ".gitignore": "ignored.*\n",
      "ignored.txt": bare,
      "a.txt": bare,
      "b.md": bare,
      ".env": bare,
    });
    expect(places(await w.ok("grep_search", { pattern: "noir" }))).toEqual(["a.txt:2", "b.md:2"]);
    expect(places(await w.ok("grep_search", { pattern: "noir", include: "*.txt" }))).toEqual(["a.txt:2"]);
  });

  it("finds UTF-16 with no BOM however deep it lies", async () => {
    const w = workspace(Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`d${n}/f`, "x"])));
    w.write({ "z/deep/bare": Buffer.from(text, "utf16le") });
    expect(places(await w.ok("grep_search", { pattern: "noir" }))).toEqual(["z/deep/bare:2"]);
  });

  it("does not take one letter for two", async () => {
    const { data } = await workspace(files).ok("grep_search", { pattern: "caf.. ", output: "files" });
    expect(data.paths).toEqual([]);
  });

  it.skipIf(notPosix)("takes odd names literally", async () => {
    const names = ["-", "--x", "a:1:b", "app/(shop)/[id]/é b.ts", "two\nlines"];
    const w = workspace(Object.fromEntries(names.map((name) => [name, "pin\n"])));
    expect(places(await w.ok("grep_search", { pattern: "pin" }))).toEqual(names.map((name) => `${name}:1`));
    expect(
      (await w.ok("grep_search", { pattern: "pin", output: "count" })).data.counts.map(({ path }) => path),
    ).toEqual(names);
    for (const path of [...names, "app/(shop)/[id]"]) {
      expect(places(await w.ok("grep_search", { pattern: "pin", path }))).toHaveLength(1);
    }
  });
});

describe("paging", () => {
  it("gives every match once, in pages that fit the budget", async () => {
    const w = workspace(rxjsCopy(), { max_output: 10_000 });
    const args = { pattern: "Subscriber\\b", path: "src", context: 2 };
    const seen = [];
    for (let offset = 0; offset !== undefined; ) {
      const reply = await w.ok("grep_search", { ...args, offset });
      expect(reply.text).not.toContain("characters cut");
      seen.push(...places(reply));
      offset = reply.data.next_offset;
    }
    const { total } = (await w.ok("grep_search", { ...args, output: "count" })).data;
    expect(total).toBeGreaterThan(300);
    expect([seen.length, new Set(seen).size]).toEqual([total, total]);
  });

  it("answers a million matches with one page", async () => {
    const w = workspace({ a: "pin\n".repeat(1e6) });
    const { data, text } = await w.ok("grep_search", { pattern: "pin", limit: 1e6 });
    expect(data).toMatchObject({ truncated: true, next_offset: data.matches.length });
    expect(text.length).toBeLessThanOrEqual(30_000);
    expect(text).not.toContain("characters cut");
  });
});

it("says where a glob goes when one is sent as the path", async () => {
  const { registry } = workspace({ "src/a.ts": "pin\n" });
  const { error } = await registry.call("grep_search", { pattern: "pin", path: "src/**/*.ts" });
  expect(error).toMatchObject({ code: "not_found", hint: expect.stringContaining("as include") });
});
