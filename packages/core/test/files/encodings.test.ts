import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { git, missing, workspace } from "../../../../test/support/workspace.js";

const edit = (old_string, new_string, more = {}) => ({ path: "a", old_string, new_string, ...more });

const WORDS = [
  ["gbk", "温度"],
  ["gb18030", "温😀"],
  ["big5", "許功蓋"],
  ["euc-kr", "온도"],
  ["euc-jp", "温度"],
  ["shift_jis", "表示"],
  ["koi8-r", "жара"],
  ["windows-1250", "żółć"],
  ["cp437", "café╗"],
  ["utf-16be", "温度"],
  ["utf-32le", "温度"],
];

describe.each(WORDS)("%s", (encoding, word) => {
  const file = (line) => iconv.encode(`// ${word}\r\n${line}\r\n`, encoding);

  it.each([
    ["named", {}, { encoding }],
    ["declared", { ".gitattributes": `/a working-tree-encoding=${encoding.toUpperCase()}\r\n` }, {}],
  ])("is read, searched, edited and written when %s", async (_, files, named) => {
    const w = workspace({ a: file("x = 1"), b: `${word}\n`, ...files });
    const read = await w.ok("file_read", { path: "a", ...named });
    expect([read.text, read.data.encoding]).toEqual([`1 │ // ${word}\n2 │ x = 1`, encoding]);
    for (const pattern of [word, `^(// )?.{${[...word].length}}$`].slice(0, encoding === "gb18030" ? 1 : 2)) {
      const found = await w.ok("grep_search", { pattern, include: "{a,b}", ...named });
      expect(found.data.matches.filter(({ line }) => line === 1).map(({ text }) => text)).toEqual([`// ${word}`, word]);
    }
    expect((await w.ok("file_edit", edit("x = 1", `x = ${word}`, named))).data.diff).toContain(`+x = ${word}`);
    expect(w.bytes("a")).toEqual(file(`x = ${word}`));
    await w.ok("file_write", { path: "a", content: `// ${word}\n${word}!\n`, ...named });
    expect(w.bytes("a")).toEqual(file(`${word}!`));
  });
});

describe("a guess", () => {
  it.each(WORDS.slice(0, 9).filter(([name]) => name !== "shift_jis" && name !== "cp437"))(
    "writes only ASCII to a file with one word of %s",
    async (encoding, word) => {
      const w = workspace({ a: iconv.encode(`// ${word}\nint t = 1;\n`, encoding) });
      expect((await w.ok("file_read", { path: "a" })).warnings.join()).toContain("in doubt");
      expect((await w.ok("grep_search", { pattern: word })).text).toMatch(/in doubt|1: \/\//);
      await w.fails("unsupported", "file_edit", edit("= 1;", "= 1; // 20°C"));
      await w.ok("file_edit", edit("= 1;", "= 2;"));
      expect(w.bytes("a")).toEqual(iconv.encode(`// ${word}\nint t = 2;\n`, encoding));
    },
  );

  it("is named, and written in once it is certain", async () => {
    const source = (more) => iconv.encode(`// 读取配置文件，如果不存在则创建一个新的文件\nint t;${more}\n`, "gbk");
    const w = workspace({ a: source("") });
    expect((await w.ok("file_read", { path: "a" })).text).toMatch(/读取.*read as gbk, a guess/s);
    expect((await w.ok("grep_search", { pattern: "配置" })).data.matches).toHaveLength(1);
    await w.ok("file_edit", edit("int t;", "int t; // 20°C"));
    expect(w.bytes("a")).toEqual(source(" // 20°C"));
    await w.fails("unsupported", "file_edit", edit("int t;", "int 😀;"));
  });

  it("is made where a declaration cannot be true", async () => {
    const files = { plain: "text\n", "a.png": Buffer.from([0x89, 0, 0, 0, 1, 2]) };
    const w = workspace({ ".editorconfig": "[*]\ncharset = utf-16le\n[*.png]\ncharset = latin1\n", ...files });
    expect((await w.ok("file_read", { path: "plain" })).data.content).toBe("text\n");
    await w.fails("binary_file", "file_read", { path: "a.png" });
  });
});

it.each(["latin1", "gbk"])("keeps a file that is plainly UTF-8 so, though %s is declared", async (charset) => {
  const w = workspace({ ".editorconfig": `[*]\ncharset = ${charset}\n`, a: "// 读取配置\nt = 1\n" });
  await w.ok("file_edit", edit("t = 1", "t = 20°"));
  expect(w.read("a")).toBe("// 读取配置\nt = 20°\n");
});

it("writes no letter of a named encoding into a file that is plainly UTF-8", async () => {
  await workspace({ a: "wörld\nx\n" }).fails("unsupported", "file_edit", edit("x", "é", { encoding: "latin1" }));
});

it.each([
  ["#!/usr/bin/python\n# -*- coding: gbk -*-\n", "gbk", "温度"],
  ['<?xml version="1.0" encoding="ISO-8859-2"?>\n', "latin2", "č"],
])("believes a file that starts with %j", async (start, encoding, word) => {
  const w = workspace({ a: iconv.encode(`${start}${word} x\n`, encoding) });
  await w.ok("file_edit", edit(`${word} x`, word + word));
  expect(w.bytes("a")).toEqual(iconv.encode(`${start}${word}${word}\n`, encoding));
});

it("names a Western guess, and says each time that it may be why other letters are not found", async () => {
  const w = workspace({ a: iconv.encode("// počet řádků\n", "cp1250") });
  expect((await w.ok("file_read", { path: "a" })).text).toContain("windows-1252, a guess");
  for (const pattern of ["počet", "řádků"]) expect((await w.ok("grep_search", { pattern })).text).toContain("in doubt");
  expect((await w.ok("grep_search", { pattern: "absent" })).warnings).toEqual([]);
});

it.each(["klingon", "base64", "constructor"])("refuses the encoding %s", async (encoding) => {
  const w = workspace({ a: "x\n" });
  await w.fails("invalid_arguments", "file_read", { path: "a", encoding });
  await w.fails("invalid_arguments", "grep_search", { pattern: "y", encoding });
  await w.fails("invalid_arguments", "file_edit", edit("x", "y", { encoding }));
  await w.fails("invalid_arguments", "file_write", { path: "b", content: "y", encoding });
});

it("converts a file that is written in another encoding, and undoes that", async () => {
  const w = workspace({ a: iconv.encode("温度\r\n", "gbk") });
  await w.ok("file_write", { path: "a", content: "温度\n", encoding: "UTF8" });
  expect(w.read("a")).toBe("温度\r\n");
  await w.ok("file_write", { path: "a", content: "温度\n", encoding: "utf-16" });
  expect(w.bytes("a")).toEqual(Buffer.from("\ufeff温度\r\n", "utf16le"));
  await w.ok("undo", {});
  expect(w.read("a")).toBe("温度\r\n");
});

it("keeps the bytes around an edit in a multi-byte encoding, valid or not", async () => {
  const w = workspace();
  const noise = fc.array(fc.integer({ min: 0x80, max: 0xfd })).map((bytes) => Buffer.from(bytes));
  const encodings = fc.constantFrom("gbk", "gb18030", "big5", "euc-kr", "euc-jp", "shift_jis", "windows-1253");
  const property = fc.asyncProperty(noise, noise, encodings, async (before, after, encoding) => {
    const around = (text) => Buffer.concat([Buffer.from("x"), before, Buffer.from(`\n\n\n${text}\n`), after]);
    w.write({ a: around("OLD") });
    await w.ok("file_edit", edit("OLD", "NEWER", { encoding }));
    expect(w.bytes("a")).toEqual(around("NEWER"));
  });
  await fc.assert(property, { numRuns: 80, seed: 1 });
});

describe("a new file", () => {
  const rules = {
    ".editorconfig":
      "\ufeffroot = true\r\n[*.{bat,cmd,sh,raw}]\r\nend_of_line = CRLF\r\n[*.cs]\r\ncharset = utf-8-bom\r\n[*.rc]\r\ncharset = utf-16le\r\n[*.properties]\r\ncharset = latin1\r\n",
    ".gitattributes": "# *.txt eol=crlf\n* text=auto\n*.ps1 text eol=crlf\n*.sh eol=lf\n*.raw -text\n",
    "unix/.editorconfig": "root = true\n",
    "unix/.gitattributes": "*.ps1 !eol\n",
  };

  it
    .skipIf(missing("git"))
    .each([
      ["new/deep/a.bat", Buffer.from("é\r\n")],
      ["new/a.ps1", Buffer.from("é\r\n")],
      ["a.cs", Buffer.from("\ufeffé\n")],
      ["a.rc", Buffer.from("\ufeffé\n", "utf16le")],
      ["a.properties", Buffer.from("é\n", "latin1")],
      ...["a.sh", "a.raw", "a.txt", "unix/a.bat", "unix/a.ps1"].map((name) => [name, Buffer.from("é\n")]),
    ])("%s follows the project's rules, whichever tool makes it", async (path, bytes) => {
    const w = workspace(rules);
    git(w.root, "init", "-q");
    for (const [tool, args] of [
      ["file_write", { path, content: "é\n" }],
      ["file_edit", { path, new_string: "é\n" }],
      ["apply_patch", { patch: `*** Begin Patch\n*** Add File: ${path}\n+é\n*** End Patch` }],
    ]) {
      await w.ok(tool, args);
      expect(w.bytes(path)).toEqual(bytes);
      await w.ok("undo", {});
    }
  });

  it("is not made if its encoding lacks a character, and ignores rules that make no sense", async () => {
    const w = workspace({ ...rules, "odd/.editorconfig": "[[[\n\0=\n[*]\ncharset = klingon\nend_of_line = cr?\n" });
    await w.fails("unsupported", "file_write", { path: "a.properties", content: "語" });
    await w.ok("file_write", { path: "odd/a", content: "語\n" });
    expect(w.read("odd/a")).toBe("語\n");
  });
});
