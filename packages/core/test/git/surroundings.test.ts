import { spawnSync } from "node:child_process";
import { utimesSync } from "node:fs";
import { expect, it } from "vitest";
import { cli } from "../../../../test/support/cli.js";
import { PROJECT } from "../../../../test/support/workspace.js";
import { repository, startConflict } from "./repository.js";

const TOOL = "git_stage_and_commit";

it("makes one commit at a time, across sessions and processes", async () => {
  const repo = repository({ first: "" });
  repo.hook("pre-commit", "sleep 0.3");
  repo.write({ a: "a", b: "b", c: "c" });
  await Promise.all([
    ...["a", "b"].map((name) => repo.registry.session().call(TOOL, { message: name, files: [name] })),
    cli(repo.root, [TOOL, "c", "--files", "c"], { env: { DEVTOOLS_HOME: repo.registry.settings.home } }),
  ]);
  const commits = repo.git("log", "-3", "--name-only", "--format=>%s").replaceAll("\n", "").split(">").slice(1);
  expect(commits.sort()).toEqual(["aa", "bb", "cc"]);
});

it("lets a hook's background work go on, even after the CLI has exited", async () => {
  const repo = repository({ a: "1" });
  const wait = "for n in $(seq 300); do [ -e .git/go ] || sleep 0.1; done";
  repo.hook("post-commit", `(${wait}; sleep 1; echo late; touch .git/done) &`);
  repo.write({ a: "2" });
  expect((await cli(repo.root, [TOOL, "m"])).code).toBe(0);
  repo.write({ ".git/go": "" });
  await expect.poll(() => repo.exists(".git/done"), { timeout: 20_000 }).toBe(true);
});

it.each([
  ["pre-commit", "echo x > extra; git add extra", "changed what was committed, in extra"],
  ["pre-commit", "echo formatted > a", "not in it: a"],
  ["commit-msg", 'echo "Ticket: 7" >> "$1"', "Ticket: 7"],
  ["post-commit", "echo 'error: the push failed'", "the push failed"],
])("tells what a %s hook did: %s", async (name, script, told) => {
  const repo = repository({ a: "1" });
  repo.hook(name, script);
  repo.write({ a: "2" });
  expect((await repo.ok(TOOL, { message: "m" })).warnings.join()).toContain(told);
});

it("says nothing of a hook that only passed", async () => {
  const repo = repository({ a: "1" });
  repo.hook("pre-commit", "echo 'lint: 0 errors'");
  repo.write({ a: "2" });
  expect((await repo.ok(TOOL, { message: "m  \n\n\nwhy\n" })).warnings).toEqual([]);
});

it("says that a file under the repository's own filter may only look changed", async () => {
  const repo = repository({ ".gitattributes": "*.txt filter=upper\n", b: "1" });
  repo.git("config", "filter.upper.clean", "tr a-z A-Z");
  repo.commit("filtered", { "a.txt": "a\n" });
  utimesSync(repo.at("a.txt"), 1, 1);
  repo.write({ b: "2" });
  for (const tool of ["git_status", "view_diff"])
    expect((await repo.ok(tool)).warnings).toEqual([expect.stringMatching(/^a\.txt may only look changed/)]);
});

it("sees a series of cherry-picks between two of its commits", async () => {
  const repo = repository({ "a.txt": "a\n" });
  startConflict(repo, "merge");
  repo.git("merge", "--abort");
  repo.git("switch", "-q", "other");
  repo.commit("more", { more: "" });
  repo.git("switch", "-q", "main");
  expect(() => repo.git("cherry-pick", "other~1", "other")).toThrow();
  repo.commit("resolved", { "a.txt": "both\n" });
  expect((await repo.ok("git_status")).data.operation).toBe("cherry-pick");
});

function inHost(root, body, env = {}) {
  const source = `import { createRegistry } from "devtools-kit"; import fs from "node:fs";
    const registry = createRegistry({ roots: [process.argv[1]] }); ${body}`;
  const command = ['ulimit -n 256; exec "$@"', "sh", process.execPath, "--input-type=module", "-e", source, root];
  return spawnSync("sh", ["-c", ...command], { cwd: PROJECT, env: { ...process.env, ...env }, encoding: "utf8" });
}

it("fails a read, and not its host, when no descriptor is left", () => {
  const body = `await registry.call("git_log");
    const held = [];
    try { for (;;) held.push(fs.openSync("/dev/null")); } catch {}
    for (const fd of held.splice(0, 3)) fs.closeSync(fd);
    const { error } = await registry.call("git_log");
    for (const fd of held) fs.closeSync(fd);
    console.log(error.code, (await registry.call("git_log")).success);`;
  expect(inHost(repository({ a: "" }).root, body)).toMatchObject({ status: 0, stdout: "busy true\n" });
});

it("logs nothing under DEBUG=*", async () => {
  const { root } = repository({ a: "" });
  const env = { DEBUG: "*", MY_KEY: "hunter2" };
  const body = 'console.log((await registry.call("git_log")).success, process.env.DEBUG)';
  expect(inHost(root, body, env)).toMatchObject({ stdout: "true *\n", stderr: "" });
  expect(await cli(root, ["git_log"], { env })).toMatchObject({ code: 0, stderr: "" });
});
