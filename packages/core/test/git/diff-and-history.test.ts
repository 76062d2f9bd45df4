import { rmSync, symlinkSync, utimesSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { paths, repository } from "./repository.js";

const lines = (word, length) => Array.from({ length }, (_, index) => `${word} 語 ${index}\n`).join("");

describe("view_diff", () => {
  it("shows what git shows for each type and target", async () => {
    const repo = repository({ "a.txt": "a\n", "b.txt": "b\n" });
    repo.git("branch", "side");
    repo.commit("second", { "c.txt": "c\n" });
    repo.write({ "a.txt": "staged\n", "b.txt": "unstaged\n" });
    repo.git("add", "a.txt");
    for (const [args, same] of [
      [{}, ["diff"]],
      [{ type: "staged" }, ["diff", "--cached"]],
      [{ type: "cached" }, ["diff", "--cached"]],
      [{ type: "all" }, ["diff", "HEAD"]],
      [{ type: "HEAD" }, ["diff", "HEAD~1", "HEAD"]],
      [{ type: "side..main" }, ["diff", "side..main"]],
      [{ target: "side" }, ["diff", "side"]],
      [{ target: "side...HEAD" }, ["diff", "side...HEAD"]],
      [{ type: "staged", target: "side" }, ["diff", "--cached", "side"]],
    ]) {
      expect((await repo.ok("view_diff", args)).data.diff).toBe(`${repo.git(...same)}\n`);
    }
  });

  it("is the same whatever display settings the user has", async () => {
    const repo = repository({ "é.txt": "a\n\nb\n" });
    repo.write({ "é.txt": "a\n\nc\n" });
    const look = async () => [(await repo.ok("view_diff")).text, (await repo.ok("git_show", { revision: "@" })).text];
    const plain = await look();
    for (const setting of [
      "diff.external false",
      "diff.mnemonicPrefix true",
      "diff.noprefix true",
      "diff.context 0",
      "diff.suppressBlankEmpty true",
      "color.ui always",
      "format.pretty oneline",
      "log.decorate full",
      "i18n.logOutputEncoding UTF-16",
    ]) {
      repo.git("config", ...setting.split(" "));
    }
    expect(await look()).toEqual(plain);
  });

  it("counts lines per file, and leaves out a file that was only touched", async () => {
    const repo = repository({ a: "-- x\n2\n", bin: Buffer.from([0, 1]), gone: "x\n", link: "x\n", same: "s\n" });
    repo.write({ a: "++ y\n2\n3\rdiff --git a/x b/x\n", bin: Buffer.from([0, 2]) });
    for (const name of ["gone", "link"]) rmSync(repo.at(name));
    symlinkSync("a", repo.at("link"));
    utimesSync(repo.at("same"), 1, 1);
    expect((await repo.ok("view_diff", { stat: true })).text).toBe(
      "4 files changed, +3 -3\nmodified a +2 -1\nmodified bin binary\ndeleted gone +0 -1\ntype_changed link +1 -1",
    );
  });

  it("reads Latin-1 and UTF-8 files in one diff, and keeps CRLF", async () => {
    const repo = repository({ latin: Buffer.from("caf\xe9\n", "latin1"), utf: "語\r\n" });
    repo.write({ latin: Buffer.from("th\xe9\n", "latin1"), utf: "言\r\n" });
    expect((await repo.ok("view_diff")).data.diff).toMatch(/-café\n\+thé\n.*-語\r\n\+言\r\n/s);
  });

  it.each([
    ["view_diff", { type: "HEAD" }],
    ["git_show", { revision: "HEAD" }],
  ])("%s gives a large diff as a summary and pages that add up to it", async (tool, args) => {
    const repo = repository({ a: "", z: "" }, { max_output: 10_000 });
    repo.commit("large", { a: lines("a", 2000), long: `${"😀".repeat(9000)}\n`, z: lines("z", 2000) });
    let page = await repo.ok(tool, args);
    expect(page.text).toContain("3 files changed, +4001 -0\nmodified a +2000 -0\nadded long +1 -0\nmodified z");
    let whole = page.data.diff;
    while (page.data.truncated) {
      expect(page.text).toContain(`offset: ${page.data.next_offset}`);
      expect(page.text).not.toContain("characters cut");
      expect(page.text.isWellFormed()).toBe(true);
      page = await repo.ok(tool, { ...args, offset: page.data.next_offset });
      whole += page.data.diff;
    }
    expect(whole).toBe(`${repo.git("diff", "HEAD~1", "HEAD")}\n`);
  });

  it("tells no changes from a misspelt path or revision", async () => {
    const repo = repository({ "cart.ts": "a\n" });
    expect((await repo.ok("view_diff", { path: "cart.ts" })).text).toContain("No unstaged changes");
    expect((await repo.fails("not_found", "view_diff", { path: "crat.ts" })).text).toContain("cart.ts");
    expect((await repo.fails("not_found", "view_diff", { target: "mainn" })).text).toContain("Did you mean main?");
    await repo.fails("not_found", "view_diff", { target: "@{upstream}" });
    await repo.fails("not_found", "git_log", { path: "crat.ts" });
  });
});

describe("git_log", () => {
  it("gives ten commits by default, with whole messages in the data", async () => {
    const repo = repository({ "a.txt": "" });
    for (let round = 0; round < 11; round++) repo.git("commit", "--allow-empty", "-qm", `änderung ${round}\n\nwhy`);
    const { data, text } = await repo.ok("git_log");
    expect(data.commits).toHaveLength(10);
    expect(data.commits[0]).toEqual({
      hash: repo.git("rev-parse", "HEAD"),
      author: "Test",
      email: "test@example.com",
      date: repo.git("log", "-1", "--format=%aI"),
      message: "änderung 10\n\nwhy",
    });
    expect(text.split("\n")[0]).toMatch(/^\w{10} \d{4}-\d\d-\d\d Test: änderung 10$/);
  });

  it("narrows by revision, range and a path that is gone", async () => {
    const repo = repository({ "a.txt": "", "[b].txt": "" });
    repo.git("rm", "-q", ":(literal)[b].txt");
    repo.commit("second");
    repo.commit("third", { "b.txt": "new" });
    const subjects = async (args) => (await repo.ok("git_log", args)).data.commits.map(({ message }) => message);
    expect(await subjects({ revision: "HEAD~1", max_count: 1 })).toEqual(["second"]);
    expect(await subjects({ revision: "HEAD~2.." })).toEqual(["third", "second"]);
    expect(await subjects({ path: "[b].txt" })).toEqual(["second", "first"]);
  });
});

describe("git_show", () => {
  it("shows a merge against its first parent, through a tag", async () => {
    const repo = repository({ "a.txt": "" });
    repo.git("switch", "-qc", "side");
    repo.commit("side", { "side.txt": "s\n" });
    repo.git("switch", "-q", "main");
    repo.commit("main", { "main.txt": "m\n" });
    repo.git("merge", "-qm", "merge side", "side");
    repo.git("tag", "-am", "one", "v1");
    const { data } = await repo.ok("git_show", { revision: "v1" });
    expect(data.commit.message).toBe("merge side");
    expect(paths(data.files)).toEqual(["side.txt"]);
  });

  it("gives a file or folder as it was", async () => {
    const utf16 = Buffer.from("\ufeffwide\n", "utf16le");
    const repo = repository({ "src/a.txt": "old\n", "src/in/b": Buffer.from([0, 1]), wide: utf16 });
    repo.commit("second", { "src/a.txt": "new\n", later: "" });
    const content = async (args) => (await repo.ok("git_show", args)).data.content;
    expect(await content({ revision: "HEAD~1", path: "src/a.txt" })).toBe("old\n");
    expect(await content({ revision: "HEAD~1:src/a.txt" })).toBe("old\n");
    expect(await content({ revision: "HEAD~1:src/a.txt", repo_path: "src" })).toBe("old\n");
    expect(await content({ revision: "HEAD", path: "src" })).toBe("a.txt\nin/\n");
    expect(await content({ revision: "HEAD", path: "wide" })).toBe("wide\n");
    await repo.fails("binary_file", "git_show", { revision: "HEAD", path: "src/in/b" });
    await repo.fails("not_found", "git_show", { revision: "HEAD~1", path: "later" });
  });
});
