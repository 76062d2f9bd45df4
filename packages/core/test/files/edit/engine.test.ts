// The edit engine, imported from source. Each case is also an example of what one of its parts does.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pairByScore, pairEqual, toPairs } from "../../../src/changes/diff/align.js";
import { alignLines } from "../../../src/engines/files/edit/align.js";
import { carryEndings } from "../../../src/engines/files/edit/carry.js";
import { carryLine } from "../../../src/engines/files/edit/carry-line.js";
import { editText } from "../../../src/engines/files/edit/edit-text.js";
import { CUT, frameOf } from "../../../src/engines/files/edit/frame.js";
import { reindent } from "../../../src/engines/files/edit/indentation.js";
import { nearestPassage } from "../../../src/engines/files/edit/nearest.js";
import { NormalText } from "../../../src/engines/files/edit/normal-form.js";
import { readingsOf } from "../../../src/engines/files/edit/readings.js";
import { Revision } from "../../../src/engines/files/edit/revision.js";
import { Source } from "../../../src/engines/files/edit/source.js";
import { applySplices } from "../../../src/engines/files/edit/splices.js";
import { TextIndex } from "../../../src/engines/files/edit/text-index.js";
import { applyHunks } from "../../../src/engines/files/patch/apply-hunks.js";
import { codecFor } from "../../../src/host/text/codecs.js";
import { splitLines } from "../../../src/host/text/line-ending.js";
import { Lines } from "../../../src/host/text/lines.js";

const seeded = { seed: 1, numRuns: 200 };

describe("lines", () => {
  it.each([
    ["", []],
    ["a\r\n\nb", ["a", "", "b"]],
    ["a\rb\nc\n", ["a\rb", "c"]],
    ["a\rb\r", ["a", "b"]],
  ])("of %j are %j", (text, expected) => {
    const lines = new Lines(text);
    expect(Array.from({ length: lines.length }, (_, at) => lines.textOf(at + 1))).toEqual(expected);
  });

  it("are numbered as git numbers them, past a stray CR", () => {
    const text = "a\rb\nc\n";
    expect([new Lines(text).lineAt(4), new Source(text).lineAt(4), splitLines(text).length]).toEqual([2, 2, 2]);
  });
});

describe("decoding", () => {
  it.each([
    ["utf-8", "é😀\n"],
    ["utf-16le", "é😀\n"],
    ["utf-16be", "é😀\n"],
    ["windows-1252", "é€\x81\n"],
    ["shift_jis", "日本語\n"],
  ])("%s gives the same text whole and byte by byte", async (encoding, text) => {
    const codec = await codecFor(encoding);
    const [bytes, decoder] = [codec.encode(text), codec.decoder()];
    expect(codec.decode(bytes)).toBe(text);
    expect([...bytes].map((byte) => decoder.write(Buffer.of(byte))).join("")).toBe(text);
  });
});

describe("matching", () => {
  it.each([
    ["indentation", "if (a)  {\n\nGo( “x” );"],
    ["inner_whitespace", "if(a){\nGo(“x”);"],
    ["letter_case", 'if(a){\ngo("x");'],
  ])("normalises to the form %s", (form, expected) => {
    expect(new NormalText("if (a)  {\n\n    Go( “x” );", form).text).toBe(expected);
  });

  it("reads an edit as sent, unescaped, and without line numbers", () => {
    const olds = readingsOf('12 │ say(\\"hi\\")', "").map(({ old }) => old.trim());
    expect(olds).toEqual(['12 │ say(\\"hi\\")', '12 │ say("hi")', 'say(\\"hi\\")', 'say("hi")']);
  });

  it("finds the same offsets before and after it builds an index", () => {
    const word = (maxLength) => fc.string({ unit: fc.constantFrom("a", "b"), minLength: 1, maxLength, size: "max" });
    const property = fc.property(word(400), fc.array(word(10), { minLength: 40, maxLength: 40 }), (text, needles) => {
      const index = new TextIndex(text);
      for (const needle of needles) {
        const expected = [...text].flatMap((_, at) => (text.startsWith(needle, at) ? at : []));
        expect([...index.offsetsOf(needle)]).toEqual(expected);
      }
    });
    fc.assert(property, seeded);
  });

  it("names the line that differs in the nearest passage", () => {
    const passage = nearestPassage(
      new Source("start();\nconst limit = 10;\nrun(limit);\n"),
      "const limit = 12;\nrun(limit);",
    );
    expect(passage).toMatchObject({ firstLine: 2, lastLine: 3, differences: [{ line: 2, sent: "const limit = 12;" }] });
  });
});

describe("alignment", () => {
  it("pairs equal items", () => {
    const partners = pairEqual(["a", "b", "c"], ["a", "x", "c"]);
    expect(partners).toEqual([0, -1, 2]);
    expect(toPairs(partners, 3)).toEqual([{ old: 0, new: 0 }, { new: 1 }, { old: 1 }, { old: 2, new: 2 }]);
  });

  it("pairs for the highest score", () => {
    expect(pairByScore([10, 20, 30], [19, 31], (a, b) => 5 - Math.abs(a - b))).toEqual([1, 2]);
  });

  it("pairs a changed line with the one most like it", () => {
    expect(alignLines(["let a = 1;"], ["log();", "let a = 2;"])).toEqual([{ new: 0 }, { old: 0, new: 1 }]);
  });
});

describe("writing a loose match", () => {
  it("keeps the file's spacing and case within a line", () => {
    const line = carryLine("Total  = sum( a, b )", "total = sum(a, b)", "total = sum(a, c)", (text) => text);
    expect(line).toBe("Total  = sum( a, c )");
  });

  it("frames a partly quoted line", () => {
    const frame = frameOf(new Source("  x = f( a ) + 1;\n"), { start: 2, end: 12 }, "x = f(a)", "x = f(b)");
    expect(frame).toMatchObject({ actual: `  x = f( a )${CUT}`, old: `x = f(a)${CUT}`, cutAfter: true });
  });

  it("converts the depth of an added line", () => {
    const rows = [
      { text: "a {", sample: { sent: "", file: "\t" }, wanted: "" },
      { text: "b {", sample: { sent: "  ", file: "\t\t" }, wanted: "  " },
      { text: "c", wanted: "    " },
    ];
    expect(reindent(rows, "\t")).toEqual(["\t", "\t\t", "\t\t\t"]);
  });

  it("gives a new line its neighbour's ending", () => {
    expect(carryEndings("a\r\nb\n", "a\nx\nb\n", "\n")).toBe("a\r\nx\r\nb\n");
  });

  it.each([
    ["\tif (a)  {\n\t\tb();", "if (a) {\n  b();", "if (a) {\n  b();\n  c();", "\tif (a)  {\n\t\tb();\n\t\tc();"],
    ["    a();\n", "  a();", "  a();\n  b();", "    a();\n    b();\n"],
    ['say("a");\n', "say(“a”);", "say(“a”, “b”);", 'say("a", "b");\n'],
  ])("edits %j", (text, old, fresh, expected) => {
    expect(applySplices(text, editText({ path: "f", text, old, new: fresh }).splices)).toBe(expected);
  });

  it("merges an edit of an edit into one splice", () => {
    const revision = new Revision("a b");
    revision.addToOriginal([{ start: 2, end: 3, text: "cd" }]);
    revision.addToCurrent([{ start: 3, end: 4, text: "e" }]);
    expect(revision.splices).toEqual([{ start: 2, end: 3, text: "ce" }]);
  });
});

describe("placing hunks", () => {
  const twins = Array.from({ length: 100 }, (_, at) => (at === 9 || at === 89 ? "x\n" : "-\n")).join("");
  const place = (line) =>
    applyHunks({ path: "f", text: twins, hunks: [{ old: "x\n", new: "y\n", line, anchors: [] }] });

  it("chooses between two places by line number, and refuses halfway between them", () => {
    expect(place(90)).toMatchObject({ splices: [{ start: 178 }], warnings: [] });
    expect(place(85)).toMatchObject({ splices: [{ start: 178 }], warnings: [expect.stringContaining("line 90")] });
    expect(() => place(50)).toThrow("matches 2 places");
  });

  const numbers = Array.from({ length: 2000 }, (_, at) => at);
  it.each([
    ["right line numbers", "\n", (n) => ({ line: 2 * n + 2 })],
    ["shifted line numbers", "\n", (n) => ({ line: 2 * n + 9 })],
    ["no line numbers", "\n", () => ({})],
    ["anchors", "\n", (n) => ({ anchors: [`def f${n}():`] })],
    ["other line endings", "\r\n", () => ({})],
    ["other spacing", "\n", (n) => ({ old: `  v${n}=1\n`, new: `  v${n}=2\n` })],
  ])("places 2,000 with %s", (_, ending, own) => {
    const file = (value) => numbers.map((n) => `def f${n}():${ending}  v${n} = ${value}${ending}`).join("");
    const hunks = numbers.map((n) => ({ old: `  v${n} = 1\n`, new: `  v${n} = 2\n`, anchors: [], ...own(n) }));
    expect(applySplices(file(1), applyHunks({ path: "f", text: file(1), hunks }).splices)).toBe(file(2));
  });
});
