import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { git, scratch, workspace } from "../../../../test/support/workspace";

const tree = (w) => readdirSync(w.root, { recursive: true }).sort();
const [COMPOSED, DECOMPOSED] = ["NFC", "NFD"].map((form) => "café".normalize(form));

describe.each([
  ["a line break", (name) => `${name}\n`],
  ["spaces", (name) => ` ${name} `],
  ["a URL", (name, w) => pathToFileURL(w.at(name)).href],
  ["a mention", (name) => `@${name}`],
  ["quotes", (name) => `"${name}"`],
  ["bold marks", (name) => `**${name}**`],
  ["backticks", (name) => `\`${name}\``],
  ["backslashes", (name) => name.replaceAll("/", "\\")],
  ["a shell's escapes", (name) => name.replaceAll(" ", "\\ ")],
  ["several at once", (name) => `'@${name.replaceAll("/", "\\")}'\r\n`],
])("a path with %s", (_, spell) => {
  it("is read, searched, edited, patched and written as the real file", async () => {
    const w = workspace({ "src/my a.txt": "one\n" });
    const path = spell("src/my a.txt", w);
    expect((await w.ok("file_read", { path })).data.content).toBe("one\n");
    expect((await w.ok("grep_search", { pattern: "one", path })).data.matches).toHaveLength(1);
    await w.ok("file_edit", { path, old_string: "one", new_string: "two" });
    await w.ok("apply_patch", {
      patch: `*** Begin Patch\n*** Update File: ${path.trim()}\n-two\n+three\n*** End Patch`,
    });
    expect((await w.ok("file_write", { path, content: "four\n" })).warnings).toEqual([
      expect.stringContaining("taken for"),
    ]);
    await w.ok("file_write", { path: spell("src/my b.txt", w), content: "new\n" });
    expect([w.read("src/my a.txt"), tree(w)]).toEqual(["four\n", ["src", "src/my a.txt", "src/my b.txt"]]);
  });

  it("is judged as the file that it leads to", async () => {
    const w = workspace(
      { "private/my a.txt": "one\n" },
      { permissions: { deny: ["Read(private/**)", "Edit(private/**)"] } },
    );
    await w.fails("denied", "file_read", { path: spell("private/my a.txt", w) });
    await w.fails("denied", "file_write", { path: spell("private/my b.txt", w), content: "" });
  });
});

it("asks before a URL leads out of the roots", async () => {
  const path = pathToFileURL(`${scratch()}/a.txt`).href;
  await workspace().fails("approval_required", "file_write", { path, content: "" });
});

it.each(["@a.txt", "a.txt ", '"a.txt"', "a.txt:2", "d\\a.txt"])(
  "prefers a file that is really called %j",
  async (path) => {
    const w = workspace({ "a.txt": "plain\n", "d/a.txt": "plain\n", [path]: "odd\n" });
    expect((await w.ok("file_read", { path })).data.content).toBe("odd\n");
    await w.ok("file_write", { path, content: "new\n" });
    expect([w.read(path), w.read("a.txt"), w.read("d/a.txt")]).toEqual(["new\n", "plain\n", "plain\n"]);
  },
);

it.each(["@types/a.d.ts", "./@a.txt", "./a\\b.txt", "log 12:30"])("creates %j as it is written", async (path) => {
  const w = workspace();
  await w.ok("file_write", { path, content: "" });
  expect(w.exists(path)).toBe(true);
});

describe("a suffix of lines", () => {
  const project = () => workspace({ "a.txt": "x\ntwo\nx\nfour\n" });

  it.each([
    ["a.txt:2-3", "two\nx\n"],
    ["@a.txt#L2-L3", "two\nx\n"],
    ["a.txt:3", "x\nfour\n"],
    ["a.txt:3:7", "x\nfour\n"],
  ])("%s chooses what is read", async (path, content) => {
    expect((await project().ok("file_read", { path })).data.content).toBe(content);
  });

  it("narrows an edit", async () => {
    const w = project();
    await w.ok("file_edit", { path: "a.txt:2-3", old_string: "x", new_string: "y" });
    expect(w.read("a.txt")).toBe("x\ntwo\ny\nfour\n");
  });

  it.each([
    ["file_write", { content: "y\n" }],
    ["file_delete", {}],
  ])("never lets %s take the whole file", async (tool, args) => {
    const w = project();
    await w.fails("invalid_arguments", tool, { path: "a.txt:2-3", ...args });
    expect([tree(w), w.read("a.txt")]).toEqual([["a.txt"], "x\ntwo\nx\nfour\n"]);
  });
});

describe("names that look alike", () => {
  it.each([
    [DECOMPOSED, COMPOSED],
    [COMPOSED, DECOMPOSED],
    ["9.41\u202fAM", "9.41 AM"],
    ["Ann’s", "Ann's"],
  ])("%j is found as %j, and gets no twin", async (stored, sent) => {
    const w = workspace({ [`${stored}/${stored}.txt`]: "one\n" });
    expect((await w.ok("file_read", { path: `${sent}/${sent}.txt` })).data.content).toBe("one\n");
    await w.ok("file_write", { path: `${sent}/${sent}.txt`, content: "two\n" });
    await w.ok("apply_patch", { patch: `*** Begin Patch\n*** Add File: ${sent}/new.txt\n+new\n*** End Patch` });
    expect(tree(w)).toEqual([stored, `${stored}/${stored}.txt`, `${stored}/new.txt`].sort());
  });

  it("can be renamed to one another", async () => {
    const w = workspace({ [DECOMPOSED]: "" });
    await w.ok("file_move", { path: DECOMPOSED, destination: COMPOSED });
    expect(tree(w)).toEqual([COMPOSED]);
  });

  it("are not chosen between", async () => {
    const w = workspace({ "a\u00a0b": "", "a\u202fb": "" });
    await w.fails("ambiguous_match", "file_write", { path: "a b", content: "" });
  });
});

it("takes no file for one that only git still has", async () => {
  const w = workspace({ [DECOMPOSED]: "one\n" });
  git(w.root, "init");
  git(w.root, "add", ".");
  git(w.root, "commit", "-m", "Add");
  await w.ok("file_move", { path: DECOMPOSED, destination: COMPOSED });
  expect((await w.ok("git_log", { path: DECOMPOSED })).data.commits).toHaveLength(1);
});

it.each(["src/new.ts:12", "src/new.ts#L1-L5", "C:\\app\\new.ts", "@/src/new.ts", "$HOME/new.ts"])(
  "makes no stray file for %s",
  async (path) => {
    const w = workspace({ "src/a.ts": "" });
    await w.fails("invalid_arguments", "file_write", { path, content: "x" });
    await w.fails("invalid_arguments", "file_edit", { path, new_string: "x" });
    await w.fails("invalid_arguments", "file_move", { path: "src/a.ts", destination: path });
    await w.call("apply_patch", { patch: `*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch` });
    expect(tree(w)).toEqual(["src", "src/a.ts"]);
    await w.ok("file_write", { path: `./${path}`, content: "x" });
  },
);
