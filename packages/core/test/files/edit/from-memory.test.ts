// Edits whose sender remembers the file wrongly, or as it was before a formatter ran.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { workspace } from "../../../../../test/support/workspace.js";
import { jobs } from "../../../src/engines/files/edit/jobs.js";
import { applySplices } from "../../../src/engines/files/edit/splices.js";

const edit = (old_string, new_string) => ({ path: "f", old_string, new_string });
const block = (old, fresh) => `<<<<<<< SEARCH\n${old}=======\n${fresh}>>>>>>> REPLACE\n`;
const EXPLODED = "f(\n    a,\n    b,\n)\n";
const LOOP = "for x in xs:\n    with lock:\n        a(x)\n    b(x)\n";

describe("file_edit", () => {
  it.each([
    ["a replaced line's trailing space", "a  \nb\n", "a\nb\n", "c\n", "c\n"],
    ["a changed line's trailing space", "say a  \nb\n", "say a\nb\n", "say c\nb\n", "say c  \nb\n"],
    [
      "a wrong depth that the edit leaves",
      LOOP,
      "        a(x)\n        b(x)",
      "        a(x)\n        b(y)",
      LOOP.replace("b(x)", "b(y)"),
    ],
    ["an argument to a line", EXPLODED, "f(a, b)", "f(a, c)", "f(\n    a,\n    c,\n)\n"],
    ["an added argument", EXPLODED, "f(a, b)", "f(a, b, c=1)", "f(\n    a,\n    b,\n    c=1,\n)\n"],
    ["a removed argument", EXPLODED, "f(a, b)", "f(b)", "f(\n    b,\n)\n"],
    ["a removed call", `x\n${EXPLODED}y\n`, "f(a, b)\n", "", "x\ny\n"],
    ["an added statement", "  f(\r\n    a\r\n  )\r\n", "f(a)", "f(a)\ng(1)", "  f(\r\n    a\r\n  )\r\n  g(1)\r\n"],
    ["joined lines", "f(a, b)\n", "f(\n  a,\n  b,\n)", "f(\n  a,\n  c,\n  b,\n)", "f(a, c, b)\n"],
    ["a broken chain", "x\n  .a()\n  .b();\n", "x.a().b();", "x.a().c(1);", "x\n  .a()\n  .c(1);\n"],
    ["layout and quotes", 'f(\n  "a",\n)\n', "f('a')", "f('a', 'b')", 'f(\n  "a",\n  "b",\n)\n'],
    ["the quotes of a line that stays", 'a("x")\nb(1)\n', "a('x')\nb(1)", "a('x')\nb(2)", 'a("x")\nb(2)\n'],
    ["the quotes of a changed line", 'a("x")\n', "a('x')", "a('x', 'y')", 'a("x", "y")\n'],
    ["full-width signs in the file", "你好，世界（一）\n", "你好,世界(一)", "你好,世界(二)", "你好，世界（二）\n"],
    ["full-width signs in the edit", "f(a, b)\n", "f（a，b）", "f（a，b，c）", "f(a, b,c)\n"],
    ["bare CRs among LFs", "a\rb\rc\nd\n", "a\nb", "a\nx\nb", "a\rx\rb\rc\nd\n"],
    ["bare CRs, quoted as CRLF", "a\rb\r", "a\r\nb", "a\r\nx\r\nb", "a\rx\rb\r"],
    ["bare CRs and a \\r in a string", 'a("\\r")\rb\r', 'a("\\r")\nb', 'a("\\r")\nc', 'a("\\r")\rc\r'],
  ])("keeps the file's form: %s", async (_, before, old, fresh, after) => {
    const w = workspace({ f: before });
    await w.ok("file_edit", edit(old, fresh));
    expect(w.read("f")).toBe(after);
  });

  it.each([
    [
      "unwraps a line that is not in the block",
      LOOP,
      "    with lock:\n        a(x)\n        b(x)\n",
      "    a(x)\n    b(x)\n",
    ],
    [
      "drops a first line that is quoted too shallow",
      LOOP,
      "    a(x)\n    b(x)\n",
      "    if c:\n        a(x)\n        b(x)\n",
    ],
    [
      "wraps lines whose depths fit another unit",
      "    a\n    if b:\n      c\n",
      "    a\n  if b:\n      c\n",
      "    try:\n      a\n    if b:\n        c\n",
    ],
    ["dedents the new text alone", "  if (a) {\n    b();\n  }\n", "if  (a) {\n    b();\n  }", "if (c) {\n  d();\n}"],
    ["drops an opener from lines quoted flat", LOOP, "with lock:\na(x)\nb(x)\n", "a(x)\nb(x)\n"],
    ["puts a comment into joined lines", "f(a, b)\n", "f(\n  a,\n  b,\n)", "f(\n  a,  # first\n  b,\n)"],
    ["leaves a tuple of one on one line", "x = (a, b)\n", "x = (\n  a,\n  b,\n)", "x = (\n  a,\n)"],
    ["takes two statements for one", "a\nb\n", "a b", "a c"],
    ["takes a comment's next line for its rest", "f(a, // one,\n  b)\n", "f(a, // one, b)", "f(a, // one, c)"],
    ["puts the file's quotes inside a string", 'a("x")\n', "a('x')", `a('say "x"')`],
  ])("refuses an edit that %s", async (_, before, old, fresh) => {
    const w = workspace({ f: before });
    await w.fails("no_match", "file_edit", edit(old, fresh));
    expect(w.read("f")).toBe(before);
  });

  it("does not choose between two other layouts", async () => {
    await workspace({ f: `${EXPLODED}f(a,\n  b)\n` }).fails("ambiguous_match", "file_edit", edit("f(a, b)", "f(a, c)"));
  });
});

describe("apply_patch", () => {
  const [first, second] = [block("a\n", "x\n"), block("b\n", "y\n")];
  const twin = block("t\n", "u\n");

  it.each([
    [`f\n<source>python\n${first}${second}</source>\n`, "x\nt\ny\nt\n"],
    [`f\n${first}...\n${second}`, "x\nt\ny\nt\n"],
    [`<path>f</path>\n<diff>\n${first}# ... existing code ...\n${second}</diff>`, "x\nt\ny\nt\n"],
    [`f\n${block(":start_line:4\n-------\nt\n", "u\n")}`, "a\nt\nb\nu\n"],
    [`f\n${block(":start_line:9\n:end_line:9\n-------\na\n", "x\n")}`, "x\nt\nb\nt\n"],
    [`f\n${first}${block("b\n", "b\n")}`, "x\nt\nb\nt\n", "Block 2 changes nothing"],
    [`f\n${first}${block("  b\n", "b\n")}`, "x\nt\nb\nt\n", "Block 2 changes nothing"],
    [`g\n${block("g\n", "g\n")}f\n${first}`, "x\nt\nb\nt\n", "changes nothing in g"],
    [`f\n${twin}${first}${twin}`, "x\nu\nb\nu\n", "sent 2 times"],
    ["--- f\n+++ f\n@@\n-t\n+u\n@@\n-t\n+u\n", "a\nu\nb\nu\n", "sent 2 times"],
  ])("applies %j", async (patch, after, note?) => {
    const w = workspace({ f: "a\nt\nb\nt\n", g: "g\n" });
    const { warnings } = await w.ok("apply_patch", { patch });
    expect([w.read("f"), warnings.slice(0, 1)]).toEqual([after, note ? [expect.stringContaining(note)] : []]);
  });

  it("refuses a block sent twice for a text that stands three times", async () => {
    await workspace({ f: "t\nt\nt\n" }).fails("ambiguous_match", "apply_patch", { patch: `f\n${twin}${twin}` });
  });

  const numbers = Array.from({ length: 5000 }, (_, n) => n);
  const file = (value) => numbers.map((n) => `  setting_number_${n} = ${value}\n`).join("");

  it("applies 5,000 loose blocks on neighbouring lines", async () => {
    const w = workspace({ f: file(1) });
    const blocks = numbers.map((n) => block(`setting_number_${n}=1\n`, `setting_number_${n}=2\n`));
    await w.ok("apply_patch", { patch: `f\n${blocks.join("")}` });
    expect(w.read("f") === file(2)).toBe(true);
  });

  it("refuses one file under 5,000 headers", async () => {
    const patch = numbers.map((n) => `--- f\n+++ f\n@@\n-  setting_number_${n} = 1\n+  x\n`).join("");
    await workspace({ f: file(1) }).fails("too_large", "apply_patch", { patch });
  });
});

it("finds whatever an earlier edit of the call has written", () => {
  const text = (maxLength) => fc.string({ unit: fc.constantFrom("a", "b", "c", "\n"), maxLength, size: "max" });
  const property = fc.property(text(6), text(6), text(5), fc.nat(), fc.nat(), (left, right, added, from, length) => {
    const [before, between] = [`${left}X${right}\n`, `${left}${added}${right}\n`];
    const old = between.substr(from % between.length, 1 + (length % 6));
    fc.pre(old.trim() !== "" && !before.includes(old) && between.indexOf(old) === between.lastIndexOf(old));
    const edits = [
      { name: "1", old: "X", new: added },
      { name: "2", old, new: "Y" },
    ];
    expect(applySplices(before, jobs.editMany({ path: "f", text: before, edits }).splices)).toBe(
      between.replace(old, "Y"),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

describe("a loose edit of Python", () => {
  /** Lines at these depths, as far as Python allows them. A line opens a block if the next is deeper. */
  function program(steps) {
    const depths = [0];
    for (const step of steps) depths.push(Math.max(0, depths.at(-1) + step));
    return depths.map((depth, at) => ({
      depth,
      text: depths[at + 1] > depth ? `if test_${at}(a, b):` : `call_${at}(a, b)`,
    }));
  }
  const print = (lines, unit = "    ") => lines.map(({ depth, text }) => `${unit.repeat(depth)}${text}\n`).join("");
  const parse = (text) =>
    text
      .split("\n")
      .filter(Boolean)
      .map((line) => ({ depth: line.search(/\S/), text: line.trim() }));
  const blockOf = (lines, text) => {
    const at = lines.findIndex((line) => line.text === text);
    return lines.findLast((line, index) => index < at && line.depth < lines[at].depth)?.text;
  };
  const bodyEnd = (lines, at) =>
    (lines.findIndex(({ depth }, index) => index > at && depth <= lines[at].depth) + 1 || lines.length + 1) - 1;
  const shifted = (lines, from, to, by) =>
    lines.map((line, at) => (at >= from && at < to ? { ...line, depth: line.depth + by } : line));

  /** Each is made on the lines as the sender remembers them. */
  const CHANGES = [
    (lines, at) => shifted(lines, at + 1, bodyEnd(lines, at), -1).toSpliced(at, 1),
    (lines, at) => shifted(lines, at, bodyEnd(lines, at), 1).toSpliced(at, 0, { ...lines[at], text: "try:" }),
    (lines, at) => lines.toSpliced(at, 0, { ...lines[at], text: "added()" }),
    (lines, at) => lines.toSpliced(bodyEnd(lines, at), 0, { ...lines[at], text: "added()" }),
    (lines, at) => lines.toSpliced(at, bodyEnd(lines, at) - at),
  ];

  it("moves no line that it leaves in its block to another", () => {
    const cases = fc.record({
      steps: fc.array(fc.constantFrom(1, 1, 0, 0, -1, -2), { minLength: 6, maxLength: 10 }),
      start: fc.nat(4),
      errors: fc.array(fc.constantFrom(0, 0, 0, 0, 1, -1), { minLength: 2, maxLength: 6 }),
      shift: fc.constantFrom(0, 0, 1, -1),
      unit: fc.constantFrom("    ", "    ", "  ", "\t"),
      change: fc.constantFrom(...CHANGES),
      at: fc.nat(),
    });
    let applied = 0;
    const property = fc.property(cases, ({ steps, start, errors, shift, unit, change, at }) => {
      const file = program(steps);
      const old = file
        .slice(start, start + errors.length)
        .map((line, index) => ({ ...line, depth: Math.max(0, line.depth + shift + errors[index]) }));
      const fresh = change(old, at % old.length);
      const text = print(file);
      let edited: ReturnType<typeof jobs.editText>;
      try {
        edited = jobs.editText({ path: "f.py", text, old: print(old, unit), new: print(fresh, unit) });
      } catch (error) {
        return void expect(error.code).toBe("no_match");
      }
      if (edited.match === "exact") return;
      applied++;
      const [before, after] = [text, applySplices(text, edited.splices)].map(parse);
      const depthIn = (lines, { text }) => lines.find((line) => line.text === text)?.depth;
      for (const line of old.filter((each) => depthIn(fresh, each) !== undefined)) {
        const stays = blockOf(old, line.text) === blockOf(fresh, line.text);
        if (stays)
          expect(blockOf(after, line.text), JSON.stringify([text, print(old, unit), print(fresh, unit)])).toBe(
            blockOf(before, line.text),
          );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
    expect(applied).toBeGreaterThan(1500);
  });
});
