import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { git, scratch, workspace } from "../../../../test/support/workspace.js";
import { executable, repository, repositoryFolder } from "./repository.js";

const READS = [
  ["git_status", {}],
  ["view_diff", {}],
  ["view_diff", { type: "all" }],
  ["view_diff", { target: "HEAD", stat: true }],
  ["git_log", {}],
  ["git_show", { revision: "HEAD" }],
  ["git_show", { revision: "HEAD", path: "a.txt" }],
];

/** A program that leaves a mark when it runs. */
function tripwire() {
  const folder = scratch();
  const program = executable(path.join(folder, "program"), `touch ${folder}/ran; cat`);
  return { program, ran: () => existsSync(path.join(folder, "ran")) };
}

describe("a read runs nothing that the repository names", () => {
  it.each([
    "core.fsmonitor",
    "diff.external",
    "diff.x=y.command",
    "diff.x=y.textconv",
    "filter.x=y.clean",
    "filter.x=y.process",
    "filter.x=y.smudge",
    "core.pager",
  ])("such as %s", async (key) => {
    const repo = repository({ "a.txt": "a\n", ".gitattributes": "*.txt diff=x=y filter=x=y\n" }, { mode: "read-only" });
    const { program, ran } = tripwire();
    repo.write({ "a.txt": "b\n" });
    repo.git("config", key, program);
    repo.git("config", "filter.x=y.required", "true");
    for (const [tool, args] of READS) await repo.ok(tool, args);
    expect(ran()).toBe(false);
  });

  it("such as a filter in an included file or in a submodule", async () => {
    const files = { "a.txt": "a\n", ".gitattributes": "*.txt filter=f\n" };
    const repo = repository(files);
    const { program, ran } = tripwire();
    const library = repositoryFolder({ ...files, ".gitattributes": "*.txt filter=g\n" });
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library, "lib");
    repo.commit("add lib");
    repo.write({ "a.txt": "b\n", "lib/a.txt": "b\n", more: `[filter "f"]\nclean = ${program}\n` });
    repo.git("config", "include.path", "../more");
    git(repo.at("lib"), "config", "filter.g.clean", program);
    for (const [tool, args] of READS) await repo.ok(tool, args);
    expect(ran()).toBe(false);
    git(repo.at("lib"), "diff");
    expect(ran()).toBe(true);
  });

  it("such as the program that checks a signature", async () => {
    const repo = repository({ "a.txt": "a\n" });
    const { program, ran } = tripwire();
    const signature = "\ngpgsig -----BEGIN PGP SIGNATURE-----\n x\n -----END PGP SIGNATURE-----\n\n";
    repo.write({ ".git/signed": repo.git("cat-file", "commit", "HEAD").replace("\n\n", signature) });
    repo.git("update-ref", "HEAD", repo.git("hash-object", "-w", "-t", "commit", ".git/signed"));
    repo.git("config", "log.showSignature", "true");
    repo.git("config", "gpg.program", program);
    for (const [tool, args] of READS) await repo.ok(tool, args);
    expect(ran()).toBe(false);
    repo.git("log");
    expect(ran()).toBe(true);
  });

  it("such as the program through which a partial clone fetches", async () => {
    const origin = repository({ "a.txt": "a\n" });
    origin.git("config", "uploadpack.allowFilter", "true");
    const clone = workspace();
    git(clone.root, "clone", "-q", "--filter=blob:none", "--no-checkout", `file://${origin.root}`, ".");
    const { program, ran } = tripwire();
    git(clone.root, "config", "remote.origin.uploadpack", program);
    await clone.fails("command_failed", "git_show", { revision: "HEAD" });
    expect(ran()).toBe(false);
  });

  it("but keeps the user's own filters", async () => {
    writeFileSync(process.env.GIT_CONFIG_GLOBAL, '[filter "upper"]\nclean = tr a-z A-Z\n');
    onTestFinished(() => writeFileSync(process.env.GIT_CONFIG_GLOBAL, ""));
    const repo = repository({ "a.txt": "a\n", ".gitattributes": "*.txt filter=upper\n" });
    repo.git("config", "filter.other.clean", "cat");
    utimesSync(repo.at("a.txt"), 1, 1);
    expect((await repo.ok("git_status")).data.unstaged).toEqual([]);
  });
});

it("reads leave the index alone, and work while another git holds its lock", async () => {
  const repo = repository({ "a.txt": "a\n" });
  utimesSync(repo.at("a.txt"), 1, 1);
  const state = () => [statSync(repo.at(".git/index")).ino, readdirSync(repo.at(".git"))];
  const before = state();
  for (const [tool, args] of READS) {
    await repo.ok(tool, args);
    expect(state()).toEqual(before);
  }
  repo.write({ ".git/index.lock": "" });
  for (const [tool, args] of READS) await repo.ok(tool, args);
});

it.each(["--output=out", "-p", "HEAD\n--output=out", "HEAD..--output=out", "$(touch out)", "HEAD --output=out"])(
  "never takes the revision %j for an option or a command",
  async (revision) => {
    const repo = repository({ "a.txt": "a\n" }, { mode: "full" });
    for (const [tool, args] of [
      ["view_diff", { type: revision }],
      ["view_diff", { target: revision }],
      ["git_log", { revision }],
      ["git_show", { revision }],
      ["git_checkout", { branch_name: revision }],
      ["git_create_branch", { branch_name: "b", base_branch: revision }],
    ]) {
      expect((await repo.call(tool, args)).error?.code).toMatch(/invalid_arguments|not_found/);
    }
    expect(repo.git("status", "--short")).toBe("");
  },
);

describe("contents that file_read would not show", () => {
  const files = { ".env": "K=hidden\n", "private/a": "hidden too\n", "open.txt": "open\n" };
  const options = { permissions: { deny: ["Read(private/**)"] } };

  it("are withheld from diffs, which say so", async () => {
    const repo = repository(files, options);
    repo.write({ "private/a": "hidden still\n", "open.txt": "opener\n" });
    repo.git("mv", ".env", "renamed.txt");
    repo.write({ "renamed.txt": "K=hidden\nA=1\n" });
    for (const [tool, args] of [
      ["view_diff", { type: "all" }],
      ["git_show", { revision: "HEAD" }],
    ]) {
      const result = await repo.ok(tool, args);
      expect(JSON.stringify(result)).not.toContain("hidden");
      expect(result.text).toMatch(/\+open.*withheld.*private\/a/s);
    }
  });

  it("cannot be reached by a path, a blob or a tree", async () => {
    const repo = repository(files, options);
    const id = (name) => repo.git("rev-parse", name);
    await repo.fails("approval_required", "git_show", { revision: "HEAD:.env" });
    await repo.fails("denied", "git_show", { revision: "HEAD", path: "private/a" });
    await repo.fails("not_found", "git_show", { revision: id("HEAD:.env") });
    await repo.fails("not_found", "git_show", { revision: id("HEAD:private"), path: "a" });
    await repo.fails("not_found", "view_diff", { target: id("HEAD:private") });
    await repo.fails("invalid_arguments", "view_diff", { target: "HEAD:private" });
  });

  it("are shown once the user approves", async () => {
    const { text } = await repository(files).ok("view_diff", { type: "HEAD", path: ".env" }, { approve: () => true });
    expect(text).toContain("+K=hidden");
  });

  it("include what lies above the roots", async () => {
    const inner = workspace(repository({ "top.txt": "hidden\n", "sub/a": "open\n" }).at("sub"));
    const { text } = await inner.ok("git_show", { revision: "HEAD" });
    expect(text).toMatch(/\+open.*withheld.*top\.txt/s);
    expect(text).not.toContain("hidden");
    await inner.fails("approval_required", "git_show", { revision: "HEAD:top.txt" });
    await inner.fails("approval_required", "git_log", { repo_path: ".." });
  });

  it("include a folder that core.worktree points to", async () => {
    const repo = repository({ "a.txt": "a\n" });
    repo.git("config", "core.worktree", scratch({ "a.txt": "hidden\n" }));
    expect((await repo.ok("view_diff")).data.diff).toBe("");
  });
});

describe("changes to git's state", () => {
  const CHANGES = [
    ["git_stage_and_commit", { message: "m" }, "Bash(git commit *)"],
    ["git_reset", {}, "Bash(git reset *)"],
    ["git_create_branch", { branch_name: "b" }, "Bash(git branch *)"],
    ["git_checkout", { branch_name: "main" }, "Bash(git checkout *)"],
  ];

  it.each(CHANGES)("by %s obey the mode and the rule for the same command", async (tool, args, rule) => {
    await repository({ a: "" }, { mode: "read-only" }).fails("denied", tool, args);
    await repository({ a: "" }, { permissions: { deny: [rule] } }).fails("denied", tool, args);
  });

  it("do not ask because of what a message says", async () => {
    const { registry } = repository({ a: "" });
    for (const message of ["Remove rm -rf / and DROP TABLE users", "/etc/passwd", ".env"]) {
      expect((await registry.plan("git_stage_and_commit", { message })).decision).toBe("allow");
    }
  });
});

describe("a read", () => {
  it("works with git's settings in the environment", async () => {
    const env = { ...process.env, GIT_CONFIG_PARAMETERS: "'core.editor'='vi'", GIT_SSH_COMMAND: "ssh", PREFIX: "/" };
    Object.assign(env, { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "alias.s", GIT_CONFIG_VALUE_0: "status" });
    const repo = repository({ "a.txt": "a\n" }, { env });
    for (const [tool, args] of READS) await repo.ok(tool, args);
  });

  it("refuses output over the limit", async () => {
    const repo = repository({ "a.txt": "a\n" });
    const line = `${"x".repeat(9_000_000)}\n`;
    repo.commit("large", Object.fromEntries(Array.from({ length: 8 }, (_, index) => [`${index}.txt`, line])));
    await repo.fails("too_large", "git_show", { revision: "HEAD" });
  });

  it("ends the user's filter when it is cancelled", async () => {
    const repo = repository({ "a.txt": "a\n", ".gitattributes": "*.txt filter=slow\n" });
    const folder = scratch();
    const filter = executable(
      path.join(folder, "filter"),
      `echo $$ > ${folder}/new; mv ${folder}/new ${folder}/pid; exec sleep 60`,
    );
    writeFileSync(process.env.GIT_CONFIG_GLOBAL, `[filter "slow"]\nclean = ${filter}\n`);
    onTestFinished(() => writeFileSync(process.env.GIT_CONFIG_GLOBAL, ""));
    utimesSync(repo.at("a.txt"), 1, 1);
    const controller = new AbortController();
    const call = repo.call("git_status", {}, { signal: controller.signal });
    const pid = await vi.waitFor(() => readFileSync(path.join(folder, "pid"), "utf8").trim(), { timeout: 20_000 });
    controller.abort();
    expect((await call).error.code).toBe("cancelled");
    const state = () => spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim();
    await expect.poll(state, { timeout: 20_000 }).toMatch(/^(Z|$)/);
  });
});
