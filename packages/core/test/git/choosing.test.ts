import { chmodSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { git, scratch } from "../../../../test/support/workspace.js";
import { repository, startConflict } from "./repository.js";

const TOOL = "git_stage_and_commit";
const text = (changes = {}, eol = "\n") =>
  Array.from({ length: 30 }, (_, index) => (changes[index + 1] ?? `line ${index + 1}`) + eol).join("");

/** A file's header and one of its hunks, as view_diff shows them. */
async function hunk(repo, index, args = {}) {
  const [header, ...hunks] = (await repo.ok("view_diff", args)).data.diff.split(/^(?=@@)/m);
  return header + hunks[index];
}

describe("staged_only", () => {
  it("commits the staged half of a file, and nothing else", async () => {
    const repo = repository({ a: "1\n" });
    repo.write({ a: "2\n" });
    await repo.fails("conflict", TOOL, { message: "m", staged_only: true });
    repo.git("add", "a");
    repo.write({ a: "3\n", b: "" });
    expect((await repo.ok(TOOL, { message: "m", staged_only: true })).warnings).toEqual([]);
    expect([repo.git("show", "HEAD:a"), repo.git("status", "--short")]).toEqual(["2", " M a\n?? b"]);
  });

  it.each([[["a"]], [[]]])("is named when files: %j takes more than was staged", async (files) => {
    const repo = repository({ a: "1\n" });
    repo.write({ a: "2\n" });
    repo.git("add", "a");
    repo.write(files.length > 0 ? { a: "3\n" } : { b: "" });
    const [warning] = (await repo.ok(TOOL, { message: "m", files })).warnings;
    expect(warning).toContain("staged_only");
    if (files.length > 0) expect(repo.git("cat-file", "blob", /a (\w{12})/.exec(warning)[1])).toBe("2");
  });
});

describe("patch", () => {
  it("commits one hunk, and leaves the rest staged or unstaged as it was", async () => {
    const repo = repository({ a: text(), b: "1\n" });
    repo.write({ a: text({ 28: "staged" }), b: "2\n" });
    repo.git("add", ".");
    const working = text({ 2: "mine", 15: "later", 28: "staged" });
    repo.write({ a: working });
    const { data, warnings } = await repo.ok(TOOL, { message: "m", patch: await hunk(repo, 0) });
    expect([data.files, warnings]).toEqual([["a"], []]);
    expect(git(repo.root, "show", "HEAD:a")).toBe(text({ 2: "mine" }));
    expect(git(repo.root, "show", ":a")).toBe(text({ 2: "mine", 28: "staged" }));
    expect([repo.read("a"), repo.git("status", "--short")]).toEqual([working, "MM a\nM  b"]);
  });

  it.each([
    ["CRLF", (changes) => text(changes, "\r\n")],
    ["a BOM", (changes) => `\ufeff${text(changes)}`],
    ["Latin-1", (changes) => Buffer.from(text(changes), "latin1")],
    ["no last newline", (changes) => text(changes).trimEnd()],
  ])("takes a hand-written part of a hunk, and keeps the bytes of a file with %s", async (_, saved) => {
    const repo = repository({ "sub/é b.txt": saved({ 9: "à" }) });
    repo.write({ "sub/é b.txt": saved({ 2: "café", 4: "near", 9: "à" }) });
    const patch = "--- a/é b.txt\n+++ b/é b.txt\n@@\n-line 2\n+café\n line 3\n line 4\n";
    await repo.ok(TOOL, { message: "m", patch, repo_path: repo.at("sub") });
    expect(repo.git("status", "--short")).toMatch(/^ M [^\n]*$/);
    repo.git("checkout", ".");
    expect(repo.bytes("sub/é b.txt")).toEqual(Buffer.from(saved({ 2: "café", 9: "à" })));
  });

  it("commits a new file, a deletion and a mode, also as the first commit", async () => {
    const repo = repository();
    const commitAllShown = async () =>
      repo.ok(TOOL, { message: "m", patch: (await repo.ok("view_diff", { untracked: true })).data.diff });
    repo.write({ gone: "1\n", run: "2\n", empty: "" });
    await commitAllShown();
    rmSync(repo.at("gone"));
    chmodSync(repo.at("run"), 0o755);
    repo.write({ new: "3" });
    expect((await commitAllShown()).data.files).toEqual(["gone", "new", "run"]);
    expect(repo.git("status", "--short")).toBe("");
  });

  it("commits a staged rename", async () => {
    const repo = repository({ a: text() });
    renameSync(repo.at("a"), repo.at("b"));
    repo.write({ b: text({ 2: "x" }) });
    repo.git("add", "-A");
    const { warnings } = await repo.ok(TOOL, { message: "m", patch: await hunk(repo, 0, { type: "all" }) });
    expect([warnings, repo.git("status", "--short"), repo.git("ls-tree", "--name-only", "HEAD")]).toEqual([
      [],
      "",
      "b",
    ]);
  });

  it.each([
    ["no_match", "--- a/a\n+++ b/a\n@@\n-line 2\n+invented\n"],
    ["no_match", "--- a/a\n+++ b/a\n@@\n line 8\n-line 9\n"],
    ["no_match", "--- a/b\n+++ b/b\n@@\n-1\n+2\n"],
    ["no_match", "--- a/a\n+++ /dev/null\n@@\n-line 1\n"],
    ["approval_required", "--- /dev/null\n+++ b/.env\n@@\n+KEY=1\n"],
    ["invalid_patch", "the first hunk"],
  ])("is %s, and commits nothing, for %j", async (code, patch) => {
    const repo = repository({ a: text(), b: "1\n" });
    repo.write({ a: text({ 2: "mine" }), ".env": "KEY=1\n" });
    await repo.fails(code, TOOL, { message: "m", patch });
    expect([repo.git("log", "--format=%s"), repo.git("diff", "--cached")]).toEqual(["first", ""]);
  });

  it("does not commit a hunk into a like block that has not changed", async () => {
    const block = "a\nb\nc\nd\ne\nf\ng\n";
    const working = block.repeat(2) + block.replace("d", "X");
    const repo = repository({ a: block.repeat(3) });
    repo.write({ a: working });
    const at = (line) => `--- a/a\n+++ b/a\n@@ -${line},3 +${line},3 @@\n c\n-d\n+X\n e\n`;
    await repo.fails("no_match", TOOL, { message: "m", patch: at(3) });
    await repo.ok(TOOL, { message: "m", patch: at(17) });
    expect(git(repo.root, "show", "HEAD:a")).toBe(working);
  });

  it("is refused during a merge, and beside files", async () => {
    const repo = repository({ "a.txt": "a\n" });
    startConflict(repo, "merge");
    await repo.fails("conflict", TOOL, { message: "m", patch: "x" });
    await repo.fails("invalid_arguments", TOOL, { message: "m", patch: "x", files: ["a.txt"] });
  });
});

describe("amend", () => {
  it("adds to the last commit, or rewords it", async () => {
    const repo = repository({ a: "1\n" });
    const old = repo.commit("second\n\nwhy", { a: "2\n" });
    repo.write({ b: "", c: "" });
    await repo.fails("invalid_arguments", TOOL, { files: ["b"] });
    expect((await repo.ok(TOOL, { amend: true, files: ["b"] })).data).toMatchObject({
      amended: old,
      files: ["a", "b"],
    });
    expect(repo.git("log", "-1", "--format=%B")).toBe("second\n\nwhy");
    await repo.ok(TOOL, { amend: true, staged_only: true, message: "better" });
    expect([repo.git("log", "--format=%s"), repo.git("status", "--short")]).toEqual(["better\nfirst", "?? c"]);
  });

  it("asks if the commit was pushed", async () => {
    const repo = repository({ a: "1\n" });
    const remote = scratch();
    git(remote, "init", "-q", "--bare");
    repo.git("remote", "add", "origin", remote);
    repo.git("push", "-q", "origin", "main");
    expect((await repo.fails("approval_required", TOOL, { amend: true, message: "m" })).text).toContain("origin/main");
    repo.commit("local", { a: "2\n" });
    await repo.ok(TOOL, { amend: true, message: "m" });
  });

  it("is refused with no commit, and at a rebase's conflict", async () => {
    await repository().fails("conflict", TOOL, { amend: true, message: "m" });
    const repo = repository({ "a.txt": "a\n" });
    startConflict(repo, "rebase");
    repo.write({ "a.txt": "both\n" });
    await repo.fails("conflict", TOOL, { amend: true, files: ["a.txt"] });
  });
});

describe("view_diff", () => {
  it("names the new files that it leaves out, and shows them as git would", async () => {
    const repo = repository({ ".gitignore": "ignored\n" });
    repo.write({ "a b": "1\r\n2", 'q"é': "x\n", empty: "", binary: "\0", ignored: "1" });
    symlinkSync("/etc/passwd", repo.at("link"));
    expect((await repo.ok("view_diff")).text).toContain("5 untracked files");
    const { diff } = (await repo.ok("view_diff", { untracked: true })).data;
    repo.git("add", ".");
    expect(diff).toBe(git(repo.root, "-c", "core.quotePath=false", "diff", "--cached").replace(/^index .*\n/gm, ""));
  });

  it("withholds a new secret", async () => {
    const repo = repository({ a: "" });
    repo.write({ ".env": "KEY=hunter2\n" });
    const result = await repo.ok("view_diff", { untracked: true });
    expect(result.data.files).toMatchObject([{ path: ".env", withheld: true }]);
    expect(JSON.stringify(result)).not.toContain("hunter2");
  });
});

it("git_show pages an old file by lines", async () => {
  const { ok } = repository({ a: "1\n\n3\n4\n" });
  const page = async (more) => (await ok("git_show", { revision: "HEAD", path: "a", ...more })).data;
  const first = await page({ limit: 2 });
  expect(first).toMatchObject({ content: "1\n\n", truncated: true });
  expect(await page({ limit: 2, offset: first.next_offset })).toEqual({ content: "3\n4\n", truncated: false });
});
