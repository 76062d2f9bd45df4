import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { workspace } from "../../../../../test/support/workspace.js";

const args = (old_string, new_string, more = {}) => ({ path: "f", old_string, new_string, ...more });

describe("file_edit", () => {
  it.each([
    ["keeps each line's own ending", "a\r\nb\r\nc\n", "a\nb", "x\ny", "x\r\ny\r\nc\n", "line_endings"],
    ["gives new lines the file's ending", "a\r\nb\r\n", "a", "a\nx", "a\r\nx\r\nb\r\n", "exact"],
    ["never splits a CRLF", "a\r\nb\r\n", "\nb", "", "a\r\n", "line_endings"],
    ["changes line endings when only they differ", "a\r\nb\r\n", "a\r\nb", "a\nb", "a\nb\r\n", "exact"],
    ["edits a file of bare CRs", "a\rb\rc\r", "a\nb", "a\nx\nb", "a\rx\rb\rc\r", "exact"],
    ["adds no final newline", "a\nb\nc", "b\nc\n", "", "a", "line_endings"],
    ["keeps a BOM", "\ufeffa\n", "a", "b", "\ufeffb\n", "exact"],
    ["doubles no BOM", "\ufeffa\n", "a", "\ufeffb", "\ufeffb\n", "exact"],
    ["adds below a line quoted too shallow", "    a\n", "  a", "  a\n  b", "    a\n    b\n", "indentation"],
    ["wraps a line quoted too shallow", "\t\ta\n", "\ta\n", "\tif b:\n\t\ta\n", "\t\tif b:\n\t\t\ta\n", "indentation"],
    ["leaves new lines that are at the file's depth", "    a\n", "  a", "  a\n    b", "    a\n    b\n", "exact"],
    ["deletes a line quoted too shallow", "    a\n    b\n", "  a\n", "", "    b\n", "indentation"],
    ["deletes a line quoted with no indentation", "if x:\n  a\n  b\nc\n", "b\n", "", "if x:\n  a\nc\n", "indentation"],
    ["deletes lines from the first one's text on", "  a\n  b\n\n  c\n", "a\n  b\n\n", "", "  c\n", "indentation"],
    ["deletes a shallow line in CRLF", "    a\r\n    b\r\n", "  a\n", "", "    b\r\n", "indentation"],
    ["adds below a shallow line in CRLF", "    a\r\n", "  a\n", "  a\n  b\n", "    a\r\n    b\r\n", "indentation"],
    ["joins lines when only a line's end is deleted", "  a b\nc\n", "b\n", "", "  a c\n", "exact"],
    ["leaves a new line that ends the block", "    a\n", "  a", "  a\n  else:", "    a\n  else:\n", "exact"],
    ["drops grep's prefixes", "a\nb\n", "1:a\n2-b", "a\nc", "a\nc\n", "line_numbers"],
    ["writes the new text literally", "x\n", "x", "$$ $& $1 \\n &lt;", "$$ $& $1 \\n &lt;\n", "exact"],
    ["curls a quote when asked", 'say  "a"\n', 'say "a"', "say “a”", "say  “a”\n", "inner_whitespace"],
    ["keeps trailing space", "a  \nb\n", "a\nb", "a\nc", "a  \nc\n", "trailing_space"],
    [
      "indents with the file's tabs",
      "\tif a:\n\t\tb\n",
      "    if a:\n        b",
      "    if a:\n        if c:\n            b",
      "\tif a:\n\t\tif c:\n\t\t\tb\n",
      "indentation",
    ],
    [
      "rescales two spaces to four",
      "def f():\n    if a:\n        b\n",
      "  if a:\n    b",
      "  if a:\n    b\n    if c:\n      d",
      "def f():\n    if a:\n        b\n        if c:\n            d\n",
      "indentation",
    ],
    [
      "changes only indentation",
      "if a:\n    b\n    c\n",
      "b\nc",
      "b\n    c",
      "if a:\n    b\n        c\n",
      "indentation",
    ],
    [
      "adds a shallower line",
      "if a:\n\tb\n\tc\n",
      "    b\n    c",
      "    b\nelse:\n    c",
      "if a:\n\tb\nelse:\n\tc\n",
      "indentation",
    ],
    [
      "indents once if only the old text slipped",
      "if a:\n    b\n    c\n",
      "b\nc",
      "    b\n    d",
      "if a:\n    b\n    d\n",
      "indentation",
    ],
    [
      "continues below a line quoted bare",
      "{\n  f(a,b)\n}\n",
      "f(a, b)",
      "f(a, b)\n  g()",
      "{\n  f(a,b)\n  g()\n}\n",
      "inner_whitespace",
    ],
    ["deletes whole lines", "a\n  b\n  c\nd\n", "b\nc\n", "", "a\nd\n", "indentation"],
    ["keeps unquoted blank lines", "a\n\n\nb\n", "a\nb", "a\nc", "a\n\n\nc\n", "blank_lines"],
    ["removes a gap", "a\n\n\nb\n", "a\n\nb", "a\nb", "a\nb\n", "blank_lines"],
    ["edits inside a line", "x = f( a,b ) + 1\n", "f(a, b)", "f(a, c)", "x = f( a,c ) + 1\n", "inner_whitespace"],
    ["never fuses new words", "a=b\n", "a = b", "a in b", "a in b\n", "inner_whitespace"],
    [
      "keeps the file's typography",
      "it’s “ok”… yes\n",
      `it's "ok"... yes`,
      `it's "ok"... no`,
      "it’s “ok”… no\n",
      "typography",
    ],
    ["straightens quotes curled by a slip", 'f("a")\n', "f(“a”)", "f(“a”, “b”)", 'f("a", "b")\n', "typography"],
    [
      "unescapes only what was over-escaped",
      'p("a\\n")\n',
      'p(\\"a\\n\\")',
      'p(\\"b\\n\\")',
      'p("b\\n")\n',
      "over_escaping",
    ],
    ["undoes a whole layer of JSON", "a\nb\n", "a\\nb", 'a\\nf(\\"\\\\n\\")', 'a\nf("\\n")\n', "over_escaping"],
    ["drops pasted line numbers", "a\nb\n", "1 │ a\n2 │ b", "1 │ a\nx\n2 │ b", "a\nx\nb\n", "line_numbers"],
    [
      "keeps the file's letter case",
      "let Total = 1\n",
      "let total = 1",
      "let total = 2",
      "let Total = 2\n",
      "letter_case",
    ],
    [
      "moves a line as the file spells it",
      "a( 1 )\nb( 2 )\n",
      "a(1)\nb(2)",
      "b(2)\na(1)",
      "b( 2 )\na( 1 )\n",
      "inner_whitespace",
    ],
  ])("%s", async (_, before, old, fresh, after, match) => {
    const w = workspace({ f: before });
    const { data } = await w.ok("file_edit", args(old, fresh));
    expect([w.read("f"), data.match]).toEqual([after, match]);
  });

  it.each([
    ["no_match", "joins two words", "ab = 1\n", "a b = 1", "c", "Line 1 has: ab = 1"],
    ["no_match", "starts inside a word", "max = 1\n", "x  = 1", "x = 2", "max = 1"],
    ["no_match", "ends inside a word", "x = 10\n", "x  = 1", "x = 2", "x = 10"],
    ["no_match", "takes a space for an empty string", 'join("")\n', 'join(" ")', "x", 'join("")'],
    ["no_match", "takes a comment for code", "// return x\n", "    return x", "    return y", "// return x"],
    ["no_match", "takes a key for a line number", "2: foo\n", "1: foo", "1: bar", "2: foo"],
    ["no_match", "has a stale line", "one()\ntwo(5)\nthree()\n", "one()\ntwo(6)\nthree()", "x", "Line 2 has: two(5)"],
    [
      "no_match",
      "is made already",
      "const limit = 20;\n",
      "const limit = 10;",
      "const limit = 20;",
      "already at line 1",
    ],
    ["no_match", "would indent twice", "a\n    b\n", "a\n  b", "a\n    b", "already"],
    ["no_match", "leaves a new line's depth open", "if a:\n    b\nc\n", "if a:\nb\nc", "if a:\nb\nx\nc", "depth"],
    ["no_match", "mixes meant and unmeant escapes", "a\nb\n", "a\\nb", 'a\\nsplit("\\n")\\nb', "backslashes"],
    ["no_match", "quotes an empty file", "", "a", "b", "is empty"],
    ["ambiguous_match", "fits twice", "\ta\n\tb\nx\n\ta\n\tb\n", "  a\n  b", "c", "lines 1, 4"],
    ["ambiguous_match", "overlaps itself", "aaa\n", "aa", "b", "2 places"],
    ["invalid_arguments", "changes nothing", "a\n", "a", "a", "the same"],
    ["already_exists", "would create a file that exists", "a\n", "", "b", "old_string"],
  ])("answers %s to an edit that %s", async (code, _, before, old, fresh, says) => {
    const w = workspace({ f: before });
    expect((await w.fails(code, "file_edit", args(old, fresh))).text).toContain(says);
    expect(w.read("f")).toBe(before);
  });

  it("deletes a line at every depth, with its indentation", async () => {
    const ws = workspace({ "a.txt": "log()\nif x:\n    log()\n    a\n" });
    await ws.ok("file_edit", { path: "a.txt", old_string: "log()\n", new_string: "", replace_all: true });
    expect(ws.read("a.txt")).toBe("if x:\n    a\n");
  });

  it("replaces every place in its own indentation, but never in another case", async () => {
    const w = workspace({ f: "  a\n  b\nx\n\ta\r\n\tb\r\nA\nB\n" });
    const { data, text } = await w.ok("file_edit", args("a\nb", "a\nc\nb", { replace_all: true }));
    expect(w.read("f")).toBe("  a\n  c\n  b\nx\n\ta\r\n\tc\r\n\tb\r\nA\nB\n");
    expect(data.replacements).toBe(2);
    expect(text).toContain("ignoring indentation");
    await w.fails("no_match", "file_edit", args("X", "y", { replace_all: true }));
  });

  it("searches only the lines given, and says where else the text is", async () => {
    const w = workspace({ f: "a\nb\na\n" });
    await w.ok("file_edit", args("a", "c", { start_line: 2 }));
    expect(w.read("f")).toBe("a\nb\nc\n");
    expect((await w.fails("no_match", "file_edit", args("a", "c", { start_line: 2 }))).text).toContain("line 1");
  });

  it("keeps a file's encoding, and refuses what it cannot hold", async () => {
    const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
    const w = workspace({ f: Buffer.from("caf\xe9\nn=1\n", "latin1"), g: utf16("a\r\n") });
    await w.ok("file_edit", args("n = 1", "n = 2"));
    await w.fails("unsupported", "file_edit", args("n=2", "語"));
    await w.ok("file_edit", args("a", "語\nb", { path: "g" }));
    expect([w.bytes("f"), w.bytes("g")]).toEqual([Buffer.from("caf\xe9\nn=2\n", "latin1"), utf16("語\r\nb\r\n")]);
  });

  it("goes ahead on a file changed from outside only if it matches exactly", async () => {
    const w = workspace({ f: "a = 1\nb\n" });
    await w.ok("file_read", { path: "f" });
    w.write({ f: "a = 1\nc\n" });
    await w.fails("conflict", "file_edit", args("a=1", "a=2"));
    expect((await w.ok("file_edit", args("a = 1", "a = 2"))).warnings).toHaveLength(1);
  });

  it("finds and misses a huge text in a repetitive file", async () => {
    const lines = (n) => "  a\n".repeat(n);
    const w = workspace({ f: `${lines(200_000)}  b\n` });
    await w.fails("no_match", "file_edit", args(`${lines(20_000)}c\n${lines(20_000)}`, "x"));
    await w.ok("file_edit", args(`${"a\n".repeat(20_000)}b`, `${"a\n".repeat(20_000)}c`));
    expect(w.read("f") === `${lines(200_000)}  c\n`).toBe(true);
  });

  it("changes no byte outside the place, and none when it fails", async () => {
    const w = workspace();
    const text = fc.string({
      unit: fc.constantFrom("a", "B", " ", "\t", "\n", "\r\n", "(", "“", '"', "…", "😀"),
      maxLength: 12,
    });
    const slip = fc.constantFrom(
      (s) => s,
      (s) => s.toUpperCase(),
      (s) => s.replace(/^[ \t]+/gm, ""),
      (s) => s.replace(/\r?\n/g, " \n\n"),
      (s) => s.replaceAll("“", '"'),
    );
    const [above, below] = ["top  \r\n\tkeep\n", "\n\tkeep \r\nend"];
    await fc.assert(
      fc.asyncProperty(text, text, text, slip, async (left, right, added, spoil) => {
        const before = `${above}[${left}#old#${right}]${below}`;
        w.write({ f: before });
        await w.ok("file_read", { path: "f" });
        const quote = (middle) => spoil(`[${left}#${middle}#${right}]`);
        const { success } = await w.call("file_edit", args(quote("old"), quote("new")));
        expect(w.read("f")).toBe(
          success ? before.replace("old", quote("new").includes("NEW") ? "NEW" : "new") : before,
        );
        expect(success).toBe(true);
        const now = w.read("f");
        const other = await w.call("file_edit", args(quote("new"), added));
        if (other.success) expect(w.read("f").startsWith(above) && w.read("f").endsWith(below)).toBe(true);
        else expect([other.error.code, w.read("f")]).toEqual(["no_match", now]);
      }),
      { numRuns: 200 },
    );
  });
});

describe("multi_edit", () => {
  const edits = (...pairs) => ({
    path: "f",
    edits: pairs.map(([old_string, new_string]) => ({ old_string, new_string })),
  });

  it.each([
    [
      "swaps two texts",
      "a\nb\n",
      [
        ["a", "b"],
        ["b", "a"],
      ],
      "b\na\n",
    ],
    [
      "edits what an earlier edit wrote",
      "a\nb\n",
      [
        ["b", "x y"],
        ["a", "long"],
        ["y", "z"],
        ["long\nx", "w"],
      ],
      "w z\n",
    ],
    [
      "mixes exact and loose edits",
      "\ta = 1\n\tb = 2\n",
      [
        ["a = 1", "a = 3"],
        ["b=2", "b=4"],
      ],
      "\ta = 3\n\tb = 4\n",
    ],
    [
      "takes the twin that an earlier edit left",
      "a 1\na 2\n",
      [
        ["a 1", "b 1"],
        ["a", "c"],
      ],
      "b 1\nc 2\n",
    ],
  ])("%s", async (_, before, pairs, after) => {
    const w = workspace({ f: before });
    await w.ok("multi_edit", edits(...pairs));
    expect(w.read("f")).toBe(after);
  });

  it("changes nothing when an edit misses or two overlap", async () => {
    const w = workspace({ f: "one two three\n" });
    expect((await w.fails("no_match", "multi_edit", edits(["one", "1"], ["four", "4"]))).text).toContain("Edit 2");
    await w.fails("invalid_arguments", "multi_edit", edits(["one two", "1 two"], ["two three", "two 3"]));
    expect(w.read("f")).toBe("one two three\n");
  });
});

describe("other servers' names", () => {
  it("reads, edits and writes by file_path", async () => {
    const w = workspace();
    await w.ok("write", { file_path: "f", content: "a\nb\n" });
    await w.ok("edit", { file_path: "f", old_string: "a", new_string: "x" });
    await w.ok("edit", { file_path: "f", edits: [{ old_string: "b", new_string: "y" }] });
    expect((await w.ok("read", { file_path: "f", offset: 2 })).data.content).toBe("y\n");
  });

  it("asks, counts from 0 and allows no outside change under the jcode profile", async () => {
    const w = workspace({ f: "a\nb\nc\n" }, { profile: "jcode" });
    const edit = { file_path: "f", old_string: "a", new_string: "x" };
    expect(w.registry.list().map(({ name }) => name)).toEqual(["read", "edit", "write"]);
    const page = await w.ok("read", { file_path: "f", offset: 1, limit: 1 });
    expect(page.data).toMatchObject({ content: "b\n", next_offset: 2 });
    expect(page.text).toContain("offset: 2");
    await w.fails("approval_required", "edit", edit);
    w.write({ f: "a\nb\nd\n" });
    await w.fails("conflict", "edit", edit, { approve: () => true });
  });
});

it("warns when a replace_all passes over what an earlier edit adds", async () => {
  const w = workspace({ f: "old(1)\nz\n" });
  const edits = [
    { old_string: "z", new_string: "old(2)" },
    { old_string: "old", new_string: "new", replace_all: true },
  ];
  expect((await w.ok("multi_edit", { path: "f", edits })).warnings).toEqual([expect.stringContaining("Edit 1 adds")]);
  expect(w.read("f")).toBe("new(1)\nold(2)\n");
});
