import { chmodSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { git, missing, workspace } from "../../../../../test/support/workspace.js";

const { createPatch } = createRequire(import.meta.url)("diff");

const diff = (body, name = "f") => `--- a/${name}\n+++ b/${name}\n${body}`;
const envelope = (body) => `*** Begin Patch\n${body}*** End Patch\n`;
const update = (body) => envelope(`*** Update File: f\n${body}`);
const block = (old, fresh) => `<<<<<<< SEARCH\n${old}=======\n${fresh}>>>>>>> REPLACE\n`;
const TWINS = "def a():\n    p\n    x\ndef b():\n    p\n    x\n";
const FAR_TWINS = `a:\n x\n${" p\n".repeat(20)}b:\n x\n`;

describe("apply_patch", () => {
  it.each([
    ["adds no final newline", "a\nb", diff("@@ -1 +1 @@\n-a\n+x\n"), "x\nb"],
    ["keeps empty lines at the end", "a\n\n\n", diff("@@ -1 +1 @@\n-a\n+x\n"), "x\n\n\n"],
    ["keeps CRLF", "a\r\nb", diff("@@ -2 +2,2 @@\n b\n+c\n"), "a\r\nb\r\nc"],
    ["reads a patch saved with CRLF", "a\nb\n", diff("@@ -1 +1 @@\n-a\n+x\n").replaceAll("\n", "\r\n"), "x\nb\n"],
    ["reads past wrong counts", "a\nb\nc\n", diff("@@ -1 +1 @@\n-a\n+x\n b\n-c\n+y\n"), "x\nb\ny\n"],
    ["needs no line break after a hunk that adds up", "a\n", diff("@@ -1 +1 @@\n-a\n+x"), "x\n"],
    ["needs no line break after a hunk with no counts", "a\n", diff("@@\n-a\n+x"), "x\n"],
    ["reads high counts in a closed fence", "a\n", `\`\`\`\n${diff("@@ -1,7 +1,7 @@\n-a\n+x\n")}\`\`\``, "x\n"],
    ["reads high counts with no last line break", "a\nb\n", diff("@@ -1,2 +1,2 @@\n-a\n+x"), "x\nb\n"],
    ["needs no closing fence after a hunk that adds up", "a\n", `\`\`\`diff\n${diff("@@ -1 +1 @@\n-a\n+x\n")}`, "x\n"],
    ["does not take code in prose for a fence", "a\n", `\`\`\`a\`\`\` goes\n${diff("@@\n-a\n+x\n")}`, "x\n"],
    ["passes over prose", "a\n", `So:\n\`\`\`diff\n${diff("@@\n-a\n+x\n")}\`\`\`\n- done\n`, "x\n"],
    ["inserts after a numbered line", "1\n2\n3\n", diff("@@ -2,0 +3 @@\n+x\n"), "1\n2\nx\n3\n"],
    ["inserts after an anchor", "1\n2\n3\n", update("@@ 2\n+x\n"), "1\n2\nx\n3\n"],
    ["appends lines that have no anchor", "1", update("@@\n+x\n"), "1\nx"],
    ["chooses by anchor", TWINS, update("@@ def a():\n-    x\n+    y\n"), TWINS.replace("x", "y")],
    ["chooses the end of the file", "x\nx\n", update("-x\n+y\n*** End of File\n"), "x\ny\n"],
    [
      "reads context that lacks its space",
      "a\n    b\n    c\n",
      diff("@@\n    b\n+    x\n    c\n"),
      "a\n    b\n    x\n    c\n",
    ],
    [
      "tells a changed comment from a header",
      "-- a\nz\n",
      diff("@@ -1 +1 @@\n--- a\n+++ b\n@@ -2 +2 @@\n-z\n+y\n"),
      "++ b\ny\n",
    ],
    [
      "keeps an added line apart from a like one that changes",
      "ab\n",
      diff("@@\n+ac\n ab\n@@\n-ab\n+xab\n"),
      "ac\nxab\n",
    ],
    [
      "prefers an anchor to a near number",
      FAR_TWINS,
      diff("@@ -3 +3 @@ b:\n- x\n+ y\n"),
      FAR_TWINS.replace(/x\n$/, "y\n"),
    ],
    ["reads an indented diff", "a\n", diff("@@\n-a\n+x\n").replace(/^(?=.)/gm, "  "), "x\n"],
    ["reads a diff inside an envelope", "a\n", envelope(diff("@@\n-a\n+x\n")), "x\n"],
    ["passes over a diff's header in an envelope", "a\n", update(diff("@@\n-a\n+x\n")), "x\n"],
    ["reads markers with closing stars", "a\n", update("-a\n+x\n").replaceAll("Patch", "Patch ***"), "x\n"],
    ["reads an end marker with a +", "a\n", update("-a\n+x\n").replace("*** End", "+*** End"), "x\n"],
    ["chooses by last context that lacks its space", "x\na\nx\nb\n", diff("@@\n-x\n+y\nb\n"), "x\na\ny\nb\n"],
    ["applies blocks in turn", "a\nb\n", `f\n${block("a\n", "x\n")}\n${block("x\nb\n", "y\n")}`, "y\n"],
    ["appends an empty search", "a\n", `**f**\n\`\`\`\n${block("", "b\n")}\`\`\`\n`, "a\nb\n"],
  ])("%s", async (_, before, patch, after) => {
    const w = workspace({ f: before });
    await w.ok("apply_patch", { patch });
    expect(w.read("f")).toBe(after);
  });

  it.each([
    ["no_match", diff("@@\n-g\n+h\n", "g") + diff("@@\n-def a():\n+c\n@@\n-q\n+r\n"), "Hunk 2 is not in f"],
    ["no_match", "--- a/f\n+++ /dev/null\n@@ -1 +0,0 @@\n-def a():\n", "holds more"],
    ["no_match", diff("@@ -9,0 +10 @@\n+x\n"), "line 9"],
    ["no_match", diff("@@\n def a():\n p\n+    q\n x\n"), "depth"],
    ["ambiguous_match", diff("@@\n-    x\n+    y\n"), "lines 3, 6"],
    ["already_exists", "--- /dev/null\n+++ b/g\n@@ -0,0 +1 @@\n+x\n", "g already"],
    ["already_exists", update("*** Move to: g\n"), "g already"],
    ["invalid_patch", diff("@@\n def a():\n"), "no hunk"],
    ["invalid_patch", diff("@@\n+x\n"), "no context"],
    ["invalid_patch", "Please change x to y.", "no known format"],
    ["invalid_patch", "*** Begin Patch\n*** Add File: h\n+x\n", "cut short"],
    ["invalid_patch", "--- /dev/null\n+++ b/h\n@@ -0,0 +1,3 @@\n+a\n\nb\n", '"b" does not start with +'],
    ["invalid_patch", "--- /dev/null\n+++ b/h\n@@\n+a:\n- b\n", "does not start with +"],
    ["no_match", diff("@@\n g\n+h\ni\n", "g"), "Hunk 1"],
    ["invalid_patch", diff("@@\n-def a():\n+c\n+++ b/g\n@@\n-def b():\n+d\n"), "needs both"],
    ["invalid_patch", diff("@@\n-g\n+xg\n@@\n-g\n+gy\n", "g"), "same lines"],
    ["invalid_patch", update("@@\n def a():\n@@\n+x\n"), "no context"],
    ["invalid_patch", diff("@@\n-g\n+h\n", "g").replaceAll("\n", "\\n"), "one line"],
    ["invalid_patch", `g\n${block("g\n", "h\n")}Now make a new file, like this:\n${block("", "x\n")}`, "No path"],
    ["invalid_patch", "g\n<<<<<<< SEARCH\ng\n=======\n", "not closed"],
    ["invalid_patch", diff("@@\n-g\n+h\n@@\n-g\n+i\n", "g"), "same lines"],
    ["invalid_patch", "diff --git a/g b/other\nrename from g\nrename to oth", "cut short"],
    ["invalid_patch", "diff --git a/h b/h\nnew file mode 100644\n--- /dev/nu", "cut short"],
    ["invalid_patch", "diff --git a/h b/h\nnew file mode 100644\n--- /dev/null\n++", "cut short"],
    ["invalid_patch", `\`\`\`diff\n${diff("@@\n-g\n+h\n", "g")}`, "cut short"],
    ["invalid_patch", `*** Begin Patch\n${diff("@@\n-g\n+half a li", "g")}`, "cut short"],
    ["invalid_patch", diff("@@ -1 +1 @@\n-def a():\n+c\n@@ -4,3 +4,3 @@\n def b():"), "cut short"],
    ["invalid_patch", diff("@@ -1 +1 @@\n-g\n+h\n-", "g"), "cut short"],
    ["invalid_patch", "--- /dev/null\n+++ b/half-a-na", "cut short"],
    ["invalid_patch", "*** Begin Patch\n*** Delete File: g", "cut short"],
    ["invalid_patch", "*** Begin Patch\n*** Update File: g\n*** Move to: half-a-na", "cut short"],
    ["unsupported", "diff --git a/g b/g\nBinary files a/g and b/g differ\n", "binary"],
  ])("answers %s to %j and changes nothing", async (code, patch, says) => {
    const w = workspace({ f: TWINS, g: "g\n" });
    expect((await w.fails(code, "apply_patch", { patch })).text).toContain(says);
    expect([w.read("f"), w.read("g")]).toEqual([TWINS, "g\n"]);
  });

  it.each([
    ["a near line number", diff("@@ -22 +22 @@\n- x\n+ y\n"), "went to line 24"],
    ["text outside the anchor's block", update("@@ a:\n- x\n+ y\n*** End of File\n"), "outside the block"],
    ["the hunk before", update("@@\n b:\n@@\n- x\n+ y\n"), "went to line 24"],
    ["a last hunk that is short of its counts", diff("@@ -23,2 +23,2 @@\n-b:\n+c:\n"), "If it was cut short"],
    ["an envelope that ends in context", "*** Begin Patch\n*** Update File: f\n-b:\n+c:\n  x\n", "no *** End Patch"],
  ])("warns when it goes by %s", async (_, patch, says) => {
    const w = workspace({ f: FAR_TWINS });
    expect((await w.ok("apply_patch", { patch })).warnings).toEqual([expect.stringContaining(says)]);
  });

  it.each(["Now update `b.py`:", "Next we have to change b.py", "```python:b.py"])(
    "finds a block's file in %j",
    async (line) => {
      const w = workspace({ "a.py": "a\nx\n", "b.py": "x\n" });
      await w.ok("apply_patch", { patch: `a.py\n${block("a\n", "c\n")}${line}\n${block("x\n", "y\n")}` });
      expect([w.read("a.py"), w.read("b.py")]).toEqual(["c\nx\n", "y\n"]);
    },
  );

  it("never writes half a line without saying so, wherever a diff is cut", async () => {
    const before = Array.from({ length: 20 }, (_, n) => `line ${n};\n`).join("");
    const after = before.replace("line 3;", "first new;\nsecond new;").replace("line 15;", "third new;");
    const whole = createPatch("f", before, after);
    const known = new Set((before + after).split("\n"));
    const w = workspace({ f: before });
    for (let length = 1; length < whole.length; length++) {
      if (whole[length - 1] === "\n") continue;
      const { success, data, text } = await w.call("apply_patch", { patch: whole.slice(0, length), dry_run: true });
      const added =
        success && !text.includes("its last line is incomplete") ? data.diff.match(/(?<=^\+)(?!\+).*/gm) : null;
      expect(
        (added ?? []).filter((line) => !known.has(line)),
        whole.slice(0, length),
      ).toEqual([]);
    }
  });

  it("keeps a stray byte in the context between two changes", async () => {
    const file = (one, two) =>
      Buffer.concat([Buffer.from(`é é\n${one}\n`), Buffer.of(0xff), Buffer.from(`\n${two}\n`)]);
    const w = workspace({ f: file("a", "b") });
    await w.ok("apply_patch", { patch: diff("@@\n-a\n+x\n \ufffd\n-b\n+y\n") });
    expect(w.bytes("f")).toEqual(file("x", "y"));
  });

  it("adds, moves and deletes by envelope", async () => {
    const w = workspace({ f: "a\n", g: "g\n" }, { mode: "full" });
    const body = "*** Add File: n/new\n+x\n*** Update File: f\n*** Move to: m\n@@\n-a\n+b\n*** Delete File: g\n";
    await w.ok("apply_patch", { patch: `apply_patch <<'EOF'\n${envelope(body)}EOF\n` });
    expect([w.read("n/new"), w.read("m"), w.exists("f"), w.exists("g")]).toEqual(["x\n", "b\n", false, false]);
  });

  it.skipIf(missing("git"))("applies git's renames, modes, empty files and quoted names", async () => {
    const long = "1\n2\n3\n4\n5\n6\n";
    const w = workspace({ "old name": long, "run.sh": "x\n", gone: "bye\n" }, { mode: "full" });
    git(w.root, "init");
    git(w.root, "add", ".");
    git(w.root, "commit", "-m", "start");
    for (const name of ["old name", "gone"]) rmSync(w.at(name));
    w.write({ "é b.txt": `${long}7\n`, "b/an empty": "" });
    chmodSync(w.at("run.sh"), 0o755);
    git(w.root, "add", ".");
    git(w.root, "commit", "-m", "change\n\n- a point");
    const patch = git(w.root, "format-patch", "-1", "--stdout");
    const wanted = git(w.root, "rev-parse", "HEAD^{tree}");
    git(w.root, "reset", "--hard", "HEAD~");
    await w.ok("apply_patch", { patch });
    git(w.root, "add", ".");
    expect(git(w.root, "write-tree")).toBe(wanted);
    expect(statSync(w.at("run.sh")).mode & 0o111).toBe(0o111);
  });

  const unit = fc.constantFrom(
    "a\n",
    "a\n",
    "b\n",
    "\n",
    "a\r\n",
    " a\n",
    "-- a\n",
    "++ b\n",
    "@@\n",
    "```\n",
    "\\ x\n",
    "- \n",
    "c",
  );
  const texts = fc
    .tuple(fc.string({ unit, maxLength: 14 }), fc.string({ unit, maxLength: 14 }))
    .filter(([a, b]) => a !== b);
  const byGit = (context) => async (w, after) => {
    git(w.root, "add", "f");
    w.write({ f: after });
    return git(w.root, "diff", context);
  };
  const byUs = async (w, after) => {
    await w.ok("file_read", { path: "f" });
    const old_string = w.read("f");
    const call = old_string ? ["file_edit", { old_string, new_string: after }] : ["file_write", { content: after }];
    const { data } = await w.call(call[0], { path: "f", ...call[1] });
    fc.pre(Boolean(data?.diff) && w.read("f") === after);
    return data.diff;
  };

  it.skipIf(missing("git")).each([
    ["git diff", byGit("-U3")],
    ["git diff -U0", byGit("-U0")],
    ["jsdiff", async (w, after) => createPatch("f", w.read("f"), after)],
    ["our own diff", byUs],
  ])("turns any text into any other by %s", async (_, makeDiff) => {
    const w = workspace();
    git(w.root, "init");
    await fc.assert(
      fc.asyncProperty(texts, async ([before, after]) => {
        w.write({ f: before });
        const patch = await makeDiff(w, after);
        w.write({ f: before });
        await w.ok("file_read", { path: "f" });
        await w.ok("apply_patch", { patch });
        expect(w.read("f")).toBe(after);
      }),
      { numRuns: 100 },
    );
  });
});
