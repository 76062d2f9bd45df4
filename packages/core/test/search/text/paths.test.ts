import { mkdirSync, symlinkSync, utimesSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { notPosix } from "../../../../../test/support/systems.js";
import { rxjsCopy, workspace } from "../../../../../test/support/workspace.js";

const empty = (names) => Object.fromEntries(names.map((name) => [name, ""]));
const many = (count, nameOf) => empty(Array.from({ length: count }, (_, index) => nameOf(index)));

describe("glob_search", () => {
  const page = "app/(shop)/[id]/page.tsx";
  const files = empty(["a.ts", "b.js", "src/c.ts", "src/deep/d.ts", ".ci/e.yml", ".git/f.ts", page]);

  it.each([
    ["*.ts", ["a.ts", "src/c.ts", "src/deep/d.ts"]],
    ["./*.ts", ["a.ts"]],
    ["src/*.ts", ["src/c.ts"]],
    ["./src/**/*.ts", ["src/c.ts", "src/deep/d.ts"]],
    ["*/*.ts", ["src/c.ts"]],
    ["**/a.ts", ["a.ts"]],
    ["d.ts", ["src/deep/d.ts"]],
    ["**/deep/**", ["src/deep/d.ts"]],
    ["src", ["src/c.ts", "src/deep/d.ts"]],
    ["src/", ["src/c.ts", "src/deep/d.ts"]],
    ["*.{js, yml}", [".ci/e.yml", "b.js"]],
    ["*.js,*.yml", [".ci/e.yml", "b.js"]],
    ["*.{js}", ["b.js"]],
    ["{src/deep,.ci}/*", [".ci/e.yml", "src/deep/d.ts"]],
    ["[ab].?s", ["a.ts", "b.js"]],
    ["!*.ts*", [".ci/e.yml", "b.js"]],
    [".ci/*.yml", [".ci/e.yml"]],
    ["app/(shop)/[id]/*.tsx", [page]],
    ["**/(shop)/[id]/*", [page]],
    ["src/../b.js", ["b.js"]],
  ])("reads %s as a model means it", async (pattern, expected) => {
    expect((await workspace(files).ok("glob_search", { pattern })).data.paths.sort()).toEqual(expected);
  });

  it("takes an absolute pattern, and one that repeats the path", async () => {
    const w = workspace(files);
    for (const args of [{ pattern: `${w.root}/src/*.ts` }, { pattern: "src/*.ts", path: "src" }]) {
      expect((await w.ok("glob_search", args)).data.paths).toEqual(["src/c.ts"]);
    }
  });

  it("puts the newest first, and those of one age by name", async () => {
    const w = workspace(empty(["a", "b", "c", "d"]));
    for (const [name, time] of Object.entries({ a: 1, b: 1, c: 2, d: 1 })) utimesSync(w.at(name), time, time);
    expect((await w.ok("glob_search", { pattern: "*" })).data.paths).toEqual(["c", "a", "b", "d"]);
    const { data } = await w.ok("glob_search", { pattern: "*", offset: 1, limit: 2 });
    expect(data).toEqual({ paths: ["a", "b"], total: 4, truncated: true, next_offset: 3 });
  });

  it("says what is wrong with a folder or a pattern", async () => {
    const w = workspace(files);
    await w.fails("not_found", "glob_search", { pattern: "*", path: "scr" });
    await w.fails("invalid_arguments", "glob_search", { pattern: "*", path: "a.ts" });
    await w.fails("too_large", "glob_search", { pattern: "*a".repeat(30) });
    expect((await w.ok("glob_search", { pattern: "srcs/*.ts" })).text).toContain("Did you mean src?");
  });
});

describe("list_dir", () => {
  it.skipIf(notPosix)("gives names, types and sizes, folders first", async () => {
    const w = workspace({ "a.txt": "abc", ".git/x": "" });
    mkdirSync(w.at("z"));
    symlinkSync("gone", w.at("link"));
    expect((await w.ok("list_dir", {})).data.entries).toEqual([
      { name: "z", type: "directory", size: 0 },
      { name: "a.txt", type: "file", size: 3 },
      { name: "link", type: "symlink", size: 4, target: "gone" },
    ]);
    expect((await w.ok("list_dir", { path: "z" })).text).toBe("The folder is empty.");
    await w.fails("invalid_arguments", "list_dir", { path: "a.txt" });
  });
});

it.each([
  ["list_dir", {}, ({ entries }) => entries.map(({ name }) => name)],
  ["glob_search", { pattern: "*", limit: 9999 }, ({ paths }) => paths],
])("%s pages a large folder within the budget", async (tool, args, namesOf) => {
  const files = many(2000, (index) => `a-rather-long-name-${index}.txt`);
  const w = workspace(files, { max_output: 10_000 });
  const seen = [];
  for (let offset = 0; offset !== undefined; ) {
    const { data, text } = await w.ok(tool, { ...args, offset });
    expect(text).not.toContain("characters cut");
    seen.push(...namesOf(data));
    offset = data.next_offset;
  }
  expect(seen.sort()).toEqual(Object.keys(files).sort());
});

describe("view_repo_map", () => {
  it("draws a small tree whole, and folds it at a depth", async () => {
    const w = workspace(empty(["z.md", "src/a.ts", "src/lib/b.ts"]));
    expect((await w.ok("view_repo_map", {})).text).toBe("src/\n  lib/\n    b.ts\n  a.ts\nz.md");
    const { data } = await w.ok("view_repo_map", { depth: 1 });
    expect(data).toMatchObject({ tree: "src/ (2 files)\nz.md", truncated: true, total_files: 3 });
  });

  it("does not let one huge folder crowd out the others", async () => {
    const w = workspace(
      { ...many(3000, (index) => `assets/${index}.png`), ...empty(["src/deep/main.ts"]) },
      { max_output: 2000 },
    );
    const { text } = await w.ok("view_repo_map", {});
    expect(text).toContain("main.ts");
    expect(text).toMatch(/… 2,\d+ more files \(\.png\)/);
  });

  it.each([1500, 5000, 30_000])("fits a real package into %i characters", async (max_output) => {
    const { text } = await workspace(rxjsCopy(), { max_output }).ok("view_repo_map", {});
    expect(text).not.toContain("characters cut");
    expect(text).toMatch(/^src\/\n(.*\n)* {2}internal\//m);
    expect(text).toMatch(/^package\.json$/m);
  });
});
