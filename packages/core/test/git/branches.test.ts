import { expect, it } from "vitest";
import { workspace } from "../../../../test/support/workspace.js";
import { repository, repositoryFolder, startConflict } from "./repository.js";

it("creates a branch, and says which one is current", async () => {
  const repo = repository({ a: "1" });
  repo.commit("second", { a: "2" });
  const stayed = await repo.ok("git_create_branch", { branch_name: "fix/é" });
  expect(stayed.data).toEqual({ branch: "fix/é", base: "main", current: "main" });
  expect(stayed.text).toContain("Still on main");
  const went = await repo.ok("git_create_branch", { branch_name: "old", base_branch: "HEAD~1", switch: true });
  expect(went.text).toContain("Now on old");
  expect(repo.read("a")).toBe("1");
  expect((await repo.ok("git_checkout", { branch_name: "fix/é" })).data.branch).toBe("fix/é");
});

it("reports a switch as made when only the hook after it fails", async () => {
  const repo = repository({ a: "1" });
  repo.hook("post-checkout", "echo git-lfs was not found >&2; exit 2");
  const created = await repo.ok("git_create_branch", { branch_name: "topic", switch: true });
  expect([created.data.current, created.warnings.join()]).toEqual(["topic", expect.stringContaining("git-lfs")]);
  expect((await repo.ok("git_checkout", { branch_name: "main" })).data.branch).toBe("main");
});

it("never moves a branch that exists", async () => {
  const repo = repository({ a: "1" });
  repo.git("branch", "topic");
  repo.commit("second", { a: "2" });
  for (const args of [{ branch_name: "topic" }, { branch_name: "topic", switch: true }, { branch_name: "topic/x" }]) {
    await repo.fails("already_exists", "git_create_branch", args);
  }
  await repo.fails("not_found", "git_create_branch", { branch_name: "b", base_branch: "nope" });
  expect(repo.git("log", "--format=%s", "topic")).toBe("first");
});

it.each(["-D", "a b", "a..b", "a\nb", "a\0", "HEAD", "@{-1}", "x.lock"])("refuses the branch name %j", async (name) => {
  await repository({ a: "" }).fails("invalid_arguments", "git_create_branch", { branch_name: name });
});

it("takes a name that looks like a command as a name", async () => {
  const repo = repository({ a: "" });
  const branch_name = "$(id)'\"`x`";
  await repo.ok("git_create_branch", { branch_name });
  expect((await repo.ok("git_checkout", { branch_name })).data.branch).toBe(branch_name);
});

it("never takes a branch name for a file", async () => {
  const repo = repository({ notes: "old" });
  repo.write({ notes: "precious" });
  await repo.fails("not_found", "git_checkout", { branch_name: "notes" });
  await repo.fails("not_found", "git_checkout", { branch_name: "." });
  repo.git("branch", "notes");
  await repo.ok("git_checkout", { branch_name: "notes" });
  expect(repo.read("notes")).toBe("precious");
});

it.each(["changed", "untracked", "ignored"])("refuses to overwrite a file that is %s", async (name) => {
  const repo = repository({ changed: "old" });
  repo.git("switch", "-qc", "other");
  repo.commit("other", { [name]: "theirs" });
  repo.git("switch", "-q", "main");
  repo.write({ [name]: "precious", ".git/info/exclude": "ignored\n" });
  expect((await repo.fails("conflict", "git_checkout", { branch_name: "other" })).text).toContain(name);
  await repo.fails("conflict", "git_create_branch", { branch_name: "new", base_branch: "other", switch: true });
  expect(repo.read(name)).toBe("precious");
  expect(repo.git("branch", "--format=%(HEAD)%(refname:short)")).toBe("*main\n other");
});

it("does not leave a merge, or commits that no branch has", async () => {
  const repo = repository({ "a.txt": "a\n" });
  startConflict(repo, "merge");
  expect((await repo.fails("conflict", "git_checkout", { branch_name: "other" })).text).toContain("git merge --abort");
  await repo.ok("git_create_branch", { branch_name: "backup" });
  repo.git("merge", "--abort");
  repo.git("tag", "v1");
  expect((await repo.ok("git_checkout", { branch_name: "v1" })).data.branch).toBeNull();
  repo.commit("adrift", { b: "" });
  await repo.fails("conflict", "git_checkout", { branch_name: "main" });
  await repo.ok("git_create_branch", { branch_name: "kept", switch: true });
  await repo.ok("git_checkout", { branch_name: "main" });
});

it("tracks a branch that only a remote has", async () => {
  const repo = repository({ a: "" });
  repo.git("remote", "add", "origin", repositoryFolder({ b: "" }));
  repo.git("fetch", "-q", "origin", "main:refs/remotes/origin/topic");
  await repo.ok("git_checkout", { branch_name: "topic" });
  expect((await repo.ok("git_status")).data).toMatchObject({ branch: "topic", upstream: "origin/topic" });
});

it("asks before a switch that reaches beyond the roots", async () => {
  const repo = repository({ "sub/a": "" });
  repo.git("branch", "other");
  await workspace(repo.at("sub")).fails("approval_required", "git_checkout", { branch_name: "other" });
});
