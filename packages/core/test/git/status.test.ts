import { rmSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { git, scratch, workspace, writeFiles } from "../../../../test/support/workspace.js";
import { paths, repository, repositoryFolder, startConflict } from "./repository.js";

it("sorts files into staged, unstaged and untracked", async () => {
  const repo = repository({ "a.txt": "a\n", "b.txt": "b\n", "c.txt": "c\n", ".gitignore": "*.log\n" });
  repo.write({ "a.txt": "staged\n", "new/d.txt": "d\n", "x.log": "" });
  repo.git("add", "a.txt");
  repo.write({ "a.txt": "and more\n" });
  rmSync(repo.at("b.txt"));
  const { data, text } = await repo.ok("git_status");
  expect(data).toMatchObject({ branch: "main", ahead: 0, behind: 0, operation: null, conflicted: [] });
  expect(data.untracked).toEqual([{ path: "new/d.txt", status: "untracked" }]);
  expect(text).toBe(
    "On branch main.\nStaged:\n  modified a.txt\nUnstaged:\n  modified a.txt\n  deleted b.txt\nUntracked:\n  new/d.txt",
  );
});

it("gives a rename's real names, old and new apart", async () => {
  const repo = repository({ "a.txt": "a\n" });
  repo.git("mv", "a.txt", "é b.txt");
  const renamed = { path: "é b.txt", old_path: "a.txt", status: "renamed" };
  expect((await repo.ok("git_status")).data.staged).toEqual([renamed]);
  const { data } = await repo.ok("view_diff", { type: "staged" });
  expect(data.files).toMatchObject([renamed]);
  expect(data.diff).toContain("rename to é b.txt");
});

it("carries any file name through commit, status and diff", async () => {
  const repo = repository({ "a.txt": "a\n" });
  const piece = fc.constantFrom("-", " ", '"', "'", "\n", "\t", "\\", "*", "[x]", ":", "é", "語", "$(x)", " b", "\r");
  const names = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(""));
  let round = 0;
  const property = fc.asyncProperty(names, async (name) => {
    repo.write({ [name]: `${round++}\n`, bystander: `${round}` });
    expect((await repo.ok("git_stage_and_commit", { message: name + round, files: [name] })).data.files).toEqual([
      name,
    ]);
    repo.write({ [name]: "changed\n" });
    expect(paths((await repo.ok("git_status")).data.unstaged)).toEqual([name]);
    expect(paths((await repo.ok("view_diff", { path: name })).data.files)).toEqual([name]);
    repo.git("reset", "-q", "--hard");
  });
  await fc.assert(property, { numRuns: 15 });
});

it("counts commits ahead of and behind the upstream", async () => {
  const repo = repository({ "a.txt": "a\n" });
  repo.git("branch", "--track", "topic", "main");
  repo.commit("on main", { "b.txt": "" });
  repo.git("switch", "-q", "topic");
  repo.commit("one", { "c.txt": "" });
  repo.commit("two", { "d.txt": "" });
  const { data, text } = await repo.ok("git_status");
  expect(data).toMatchObject({ branch: "topic", upstream: "main", ahead: 2, behind: 1 });
  expect(text).toContain("2 ahead, 1 behind");
});

it("finds the repository from a subfolder, and gives paths from there", async () => {
  const repo = repository({ "a.txt": "a\n", "sub/b.txt": "b\n" });
  repo.write({ "a.txt": "x\n", "sub/b.txt": "x\n" });
  const { data } = await repo.ok("git_status", { repo_path: "sub" });
  expect(paths(data.unstaged)).toEqual([repo.at("a.txt"), "b.txt"]);
  expect(paths((await repo.ok("view_diff", { repo_path: "sub", path: "b.txt" })).data.files)).toEqual(["b.txt"]);
});

it.each([
  ["git_status", {}],
  ["view_diff", {}],
  ["git_log", {}],
  ["git_show", { revision: "HEAD" }],
  ["git_stage_and_commit", { message: "m" }],
  ["git_reset", {}],
  ["git_create_branch", { branch_name: "b" }],
  ["git_checkout", { branch_name: "b" }],
])("%s says how to start a repository where there is none", async (tool, args) => {
  expect((await workspace().fails("unavailable", tool, args)).error.hint).toContain("git init");
});

it("answers for a bare repository neither from the one around it nor as if its files were deleted", async () => {
  const repo = repository({ "a.txt": "a\n" });
  repo.git("clone", "-q", "--bare", ".", "plain.git");
  repo.git("clone", "-q", "--bare", ".", "trees/.git");
  repo.git("-C", "trees", "worktree", "add", "-q", "main");
  for (const repo_path of ["plain.git", "plain.git/refs", "trees"])
    expect((await repo.fails("unavailable", "git_status", { repo_path })).text).toContain("bare repository");
  expect((await repo.ok("git_status", { repo_path: "trees/main" })).data.staged).toEqual([]);
});

it("says so when git is not installed", async () => {
  const repo = repository({ "a.txt": "" }, { env: { PATH: scratch() } });
  expect((await repo.fails("unavailable", "git_status")).text).toContain("not installed");
});

it("works before the first commit", async () => {
  const repo = repository();
  repo.write({ "a.txt": "a\n" });
  repo.git("add", "a.txt");
  expect((await repo.ok("git_status")).data).toMatchObject({ branch: "main", head: null });
  expect((await repo.ok("git_log")).data.commits).toEqual([]);
  for (const type of ["staged", "all"]) expect((await repo.ok("view_diff", { type })).data.diff).toContain("+a");
  expect((await repo.fails("not_found", "git_show", { revision: "HEAD" })).text).toContain("no commit yet");
  expect((await repo.ok("git_reset")).data.files).toEqual(["a.txt"]);
  expect(repo.git("status", "--short")).toBe("?? a.txt");
  await repo.fails("conflict", "git_create_branch", { branch_name: "topic" });
  await repo.ok("git_create_branch", { branch_name: "topic", switch: true });
  const { data } = await repo.ok("git_stage_and_commit", { message: "start" });
  expect(data).toMatchObject({ branch: "topic", files: ["a.txt"] });
  expect((await repo.ok("git_show", { revision: "HEAD" })).data.diff).toContain("+a");
});

it("works in a linked work tree", async () => {
  const main = repository({ "a.txt": "a\n" });
  const folder = path.join(scratch(), "tree");
  main.git("worktree", "add", "-q", "-b", "side", folder);
  const side = workspace(folder);
  side.write({ "a.txt": "side\n" });
  expect((await side.ok("git_stage_and_commit", { message: "on the side" })).data.branch).toBe("side");
  expect(main.git("log", "-1", "--format=%s", "side")).toBe("on the side");
  await side.fails("conflict", "git_checkout", { branch_name: "main" });
});

it("shows a submodule with changes as modified, and works inside it", async () => {
  const repo = repository({ "a.txt": "a\n" });
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", repositoryFolder({ "m.txt": "m\n" }), "lib");
  repo.commit("add lib");
  expect((await repo.ok("git_status")).data.unstaged).toEqual([]);
  repo.write({ "lib/m.txt": "changed\n" });
  expect((await repo.ok("git_status")).data.unstaged).toEqual([{ path: "lib", status: "modified" }]);
  expect(paths((await repo.ok("git_status", { repo_path: "lib" })).data.unstaged)).toEqual(["m.txt"]);
  git(repo.at("lib"), "commit", "-qam", "inner");
  expect((await repo.ok("view_diff")).data.diff).toContain("+Subproject commit");
  expect((await repo.ok("git_stage_and_commit", { message: "move lib" })).data.files).toEqual(["lib"]);
});

it.each(["merge", "rebase", "cherry-pick"])("names a %s under way, and shows its conflict", async (operation) => {
  const repo = repository({ "a.txt": "a\n" });
  startConflict(repo, operation);
  const { data, text } = await repo.ok("git_status");
  expect(data).toMatchObject({ operation, conflicted: [{ path: "a.txt", status: "both_modified" }] });
  expect(text).toContain(`${operation} under way`);
  for (const type of ["working", "all"]) {
    expect((await repo.ok("view_diff", { type, path: "a.txt" })).data.diff).toMatch(/^diff --git.*\+<<<<<<< /s);
  }
  expect((await repo.ok("view_diff", { type: "staged" })).data.diff).not.toContain("Unmerged");
  await repo.ok("git_log");
});

it("keeps a folder of new files from crowding out the rest", async () => {
  const repo = repository({ "a.txt": "a\n" });
  writeFiles(repo.at("deps"), Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`f${index}`, ""])));
  repo.write({ "z.txt": "" });
  const { data, text } = await repo.ok("git_status");
  expect(data.untracked).toHaveLength(301);
  expect(text).toBe("On branch main.\nUntracked:\n  300 files in deps/\n  z.txt");
});

it("finds the system's git when the env setting has no PATH", async () => {
  await repository({ "a.txt": "" }, { env: { CI: "1" } }).ok("git_status", {});
});
