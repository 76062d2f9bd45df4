import { readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { notPosix } from "../../../../test/support/systems.js";
import { missing, scratch, workspace } from "../../../../test/support/workspace.js";
import { executable, repository, repositoryFolder, startConflict } from "./repository.js";

describe("git_stage_and_commit", () => {
  it.each([[undefined], [["."]]])(
    "with files %j takes all but what is ignored or an untracked secret",
    async (files) => {
      const repo = repository({ "a.txt": "a\n", gone: "g", ".gitignore": "*.log\n", ".env.test": "A=1\n" });
      repo.write({
        "a.txt": "b\n",
        "n/new": "",
        "x.log": "",
        "n/.env": "K=1",
        ".env.example": "",
        ".env.test": "A=2\n",
      });
      rmSync(repo.at("gone"));
      const { data, warnings } = await repo.ok("git_stage_and_commit", { message: "all", files });
      expect(data).toEqual({
        change_id: null,
        changed_files: [],
        hash: repo.git("rev-parse", "HEAD"),
        branch: "main",
        files: [".env.example", ".env.test", "a.txt", "gone", "n/new"],
      });
      expect(warnings.join()).toContain("n/.env");
      expect(repo.git("status", "--short")).toBe("?? n/.env");
    },
  );

  it("commits a secret only when it is named and approved", async () => {
    const repo = repository({ "a.txt": "" });
    repo.write({ ".env": "K=1\n" });
    await repo.fails("conflict", "git_stage_and_commit", { message: "m" });
    const args = { message: "m", files: [".env"] };
    await repo.fails("approval_required", "git_stage_and_commit", args);
    expect((await repo.ok("git_stage_and_commit", args, { approve: () => true })).data.files).toEqual([".env"]);
  });

  it("says that a nested repository's files are not in the commit", async () => {
    const repo = repository({ "a.txt": "" });
    renameSync(repositoryFolder({ "b.txt": "" }), repo.at("vendor"));
    expect((await repo.ok("git_stage_and_commit", { message: "m" })).text).toContain("nested repository vendor");
  });

  it("stages only the named files, and says what was staged before", async () => {
    const repo = repository({ a: "a", b: "b", c: "c", removed: "r" });
    repo.write({ a: "1", b: "2", c: "3" });
    repo.git("add", "b");
    repo.git("rm", "-q", "removed");
    const { data, text } = await repo.ok("git_stage_and_commit", { message: "m", files: ["a", "removed"] });
    expect(data.files).toEqual(["a", "b", "removed"]);
    expect(text).toContain("staged already: b.");
    expect(repo.git("status", "--short")).toBe(" M c");
  });

  it("stages nothing when one name is missing or ignored", async () => {
    const repo = repository({ a: "a", ".gitignore": "*.log\n" });
    repo.write({ a: "1", "x.log": "" });
    await repo.fails("not_found", "git_stage_and_commit", { message: "m", files: ["a", "nope"] });
    await repo.fails("invalid_arguments", "git_stage_and_commit", { message: "m", files: ["a", "x.log"] });
    expect(repo.git("status", "--short")).toBe(" M a");
  });

  it("commits a tracked file in an ignored folder, and a file that became a folder", async () => {
    const repo = repository({ "dist/kept": "1", was: "file" });
    rmSync(repo.at("was"));
    repo.write({ ".git/info/exclude": "dist\n", "dist/kept": "2", "dist/new": "", "was/inner": "" });
    const { data } = await repo.ok("git_stage_and_commit", { message: "m", files: ["dist", "dist/kept", "was"] });
    expect(data.files).toEqual(["dist/kept", "was", "was/inner"]);
  });

  it("keeps a message as it was sent", async () => {
    const repo = repository({ a: "a" });
    repo.git("config", "commit.cleanup", "strip");
    repo.write({ a: "1" });
    await repo.fails("invalid_arguments", "git_stage_and_commit", { message: " \n" });
    const message = '--amend "it\'s" $(touch pwned) `x`\n\n#12 is fixed';
    await repo.ok("git_stage_and_commit", { message });
    expect(repo.git("log", "--format=%B")).toBe(`${message}\n\nfirst`);
    expect(repo.exists("pwned")).toBe(false);
  });

  it("makes no commit when a hook or the signer refuses, and carries their output", async () => {
    const repo = repository({ a: "a" });
    repo.write({ a: "1" });
    const hook = repo.hook("pre-commit", "echo lint says no; exit 1");
    expect((await repo.fails("command_failed", "git_stage_and_commit", { message: "m" })).text).toContain("says no");
    rmSync(hook);
    repo.git("config", "commit.gpgsign", "true");
    repo.git("config", "gpg.program", executable(repo.at(".git/signer"), "exit 1"));
    expect((await repo.fails("command_failed", "git_stage_and_commit", { message: "m" })).text).toContain("sign");
    expect(repo.git("log", "--format=%s")).toBe("first");
  });

  it("leaves no lock when it is cancelled during a hook", async () => {
    const repo = repository({ a: "a" });
    repo.write({ a: "1" });
    const hook = repo.hook("pre-commit", "touch .git/started; sleep 60");
    const controller = new AbortController();
    const call = repo.fails("cancelled", "git_stage_and_commit", { message: "m" }, { signal: controller.signal });
    await vi.waitUntil(() => repo.exists(".git/started"), 30_000);
    controller.abort();
    await call;
    rmSync(hook);
    await repo.ok("git_stage_and_commit", { message: "m" });
  });

  it("has its own answer for no identity, nothing to commit and a held lock", async () => {
    const repo = repository({ a: "a" });
    expect((await repo.fails("conflict", "git_stage_and_commit", { message: "m" })).text).toContain(
      "nothing to commit",
    );
    repo.write({ a: "1", ".git/index.lock": "" });
    await repo.fails("busy", "git_stage_and_commit", { message: "m" });
    rmSync(repo.at(".git/index.lock"));
    repo.git("config", "--unset", "user.email");
    repo.git("config", "user.useConfigOnly", "true");
    expect((await repo.fails("unavailable", "git_stage_and_commit", { message: "m" })).text).toContain("user.email");
    expect(repo.git("status", "--short")).toBe(" M a");
  });

  it("concludes a merge, but not over conflict markers", async () => {
    const repo = repository({ "a.txt": "a\n" });
    startConflict(repo, "merge");
    expect((await repo.fails("conflict", "git_stage_and_commit", { message: "m" })).text).toContain("markers");
    repo.write({ "a.txt": "both\n" });
    expect((await repo.ok("git_stage_and_commit", { message: "merge" })).data.files).toEqual(["a.txt", "theirs.txt"]);
    expect(repo.git("log", "-1", "--format=%p").split(" ")).toHaveLength(2);
  });

  it("settles a conflict that has no markers only by name", async () => {
    const repo = repository({ "a.txt": "a\n" });
    repo.git("switch", "-qc", "other");
    repo.git("rm", "-q", "a.txt");
    repo.commit("delete");
    repo.git("switch", "-q", "main");
    repo.commit("change", { "a.txt": "b\n" });
    expect(() => repo.git("merge", "other")).toThrow();
    await repo.fails("conflict", "git_stage_and_commit", { message: "m" });
    await repo.ok("git_stage_and_commit", { message: "keep it", files: ["a.txt"] });
  });

  it.each([
    ["conflict-marker-size=32", "markers are left"],
    ["-merge", "not settled"],
    ["binary", "not settled"],
  ])("sees the conflict in a file with the attribute %s", async (attribute, problem) => {
    const repo = repository({ "a.txt": "a\n", ".gitattributes": `a.txt ${attribute}\n` });
    startConflict(repo, "merge");
    expect((await repo.fails("conflict", "git_stage_and_commit", { message: "m" })).text).toContain(problem);
    repo.write({ "a.txt": "both\n" });
    await repo.ok("git_stage_and_commit", { message: "m", files: ["a.txt"] });
  });

  it.skipIf(notPosix)("does not take our side unasked of a symlink, or of a file that they made binary", async () => {
    const repo = repository({ "a.txt": "a\n" });
    const commit = (target, text) => {
      rmSync(repo.at("link"), { force: true });
      symlinkSync(target, repo.at("link"));
      repo.commit(target, { "a.txt": text });
    };
    repo.git("switch", "-qc", "other");
    commit("theirs", "\0");
    repo.git("switch", "-q", "main");
    commit("a.txt", "ours\n");
    expect(() => repo.git("merge", "other")).toThrow();
    const { text } = await repo.fails("conflict", "git_stage_and_commit", { message: "m" });
    expect(text).toContain("not settled in a.txt, link");
  });

  it.each([[[]], [["--squash"]]])("refuses staged conflict markers after merge %j", async (flags) => {
    const repo = repository({ "a.txt": "a\n" });
    startConflict(repo, "merge", ...flags);
    repo.git("add", "-A");
    expect((await repo.fails("conflict", "git_stage_and_commit", { message: "m" })).text).toContain("markers");
    repo.write({ "a.txt": "both\n" });
    await repo.fails("conflict", "git_stage_and_commit", { message: "m", staged_only: true });
    await repo.ok("git_stage_and_commit", { message: "m" });
    expect(repo.git("show", "HEAD:a.txt")).toBe("both");
  });

  it("commits in a rebase, and says how to go on", async () => {
    const repo = repository({ "a.txt": "a\n" });
    startConflict(repo, "rebase");
    repo.write({ "a.txt": "both\n" });
    const { data, text } = await repo.ok("git_stage_and_commit", { message: "m" });
    expect(data.branch).toBeNull();
    expect(text).toContain("git rebase --continue");
  });

  it.skipIf(missing("bwrap"))("runs hooks in the sandbox", async () => {
    const repo = repository({ a: "a" }, { sandbox: true });
    const outside = scratch();
    repo.write({ a: "1" });
    repo.hook("pre-commit", `touch ${outside}/mark; touch .git/mark`);
    await repo.ok("git_stage_and_commit", { message: "m" });
    expect([repo.exists(".git/mark"), readdirSync(outside)]).toEqual([true, []]);
  });

  it("stages nothing beyond the roots", async () => {
    const repo = repository({ top: "t", "sub/a": "a" });
    repo.write({ top: "1", "sub/a": "2" });
    expect((await workspace(repo.at("sub")).ok("git_stage_and_commit", { message: "m" })).data.files).toEqual(["a"]);
  });

  it("waits for the session's earlier writes and commits", async () => {
    const repo = repository({ a: "a" });
    const calls = ["x", "y", "z"].flatMap((name) => [
      repo.ok("file_write", { path: name, content: name }),
      repo.ok("git_stage_and_commit", { message: name }),
    ]);
    await Promise.all(calls);
    expect(repo.git("log", "--format=%s")).toBe("z\ny\nx\nfirst");
  });
});

describe("git_reset", () => {
  it("unstages, and says how to get back a version that only the index had", async () => {
    const repo = repository({ a: "a\n", b: "b\n" });
    repo.write({ a: "staged\n", b: "2\n" });
    repo.git("add", "-A");
    repo.write({ a: "later\n" });
    const { data, warnings } = await repo.ok("git_reset");
    expect(data.files).toEqual(["a", "b"]);
    expect(repo.git("status", "--short")).toBe(" M a\n M b");
    expect(repo.read("a")).toBe("later\n");
    expect(repo.git("cat-file", "blob", /a (\w{12})/.exec(warnings[0])[1])).toBe("staged");
    expect((await repo.ok("git_reset")).text).toBe("Nothing was staged.");
  });

  it("keeps a merge and its conflicts", async () => {
    const repo = repository({ "a.txt": "a\n" });
    startConflict(repo, "merge");
    expect((await repo.ok("git_reset")).text).toContain("merge is still under way");
    expect(repo.git("status", "--short")).toBe("UU a.txt\n?? theirs.txt");
    expect(repo.exists(".git/MERGE_HEAD")).toBe(true);
  });
});
