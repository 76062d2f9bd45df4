import { expect, it } from "vitest";
import { notLinux } from "../../../../test/support/systems.js";
import { workspace } from "../../../../test/support/workspace.js";
import { sleeper } from "./processes.js";

async function started(command, options = {}) {
  const space = workspace({}, { mode: "full", ...options });
  const { job_id } = (await space.ok("shell_exec", { command, background: true })).data;
  const job = async (action, more) => (await space.ok("shell_job", { action, job_id, ...more })).data;
  return { ...space, job_id, job };
}

it("keeps an ended job listed, and gives its output once", async () => {
  const { job } = await started("echo bad >&2; exit 3");
  await expect.poll(async () => (await job("list")).jobs[0].status, { timeout: 30_000 }).toBe("exited");
  expect(await job("output")).toMatchObject({ status: "exited", exit_code: 3, output: "bad\n" });
  expect((await job("output")).output).toBe("");
});

it("waits for a prompt with no newline, answers it, and closes the input", async () => {
  const { job, fails, job_id } = await started("printf 'Name: '; read name; echo hello $name; sort");
  expect((await job("output", { wait_for: "Name: $" })).output).toBe("Name: ");
  expect((await job("input", { text: "Ada", wait_for: "(?i)HELLO \\w+" })).output).toBe("hello Ada\n");
  expect(await job("input", { text: "b\na\n\x04", timeout: 30_000 })).toMatchObject({ exit_code: 0, output: "a\nb\n" });
  await fails("conflict", "shell_job", { action: "input", job_id, text: "late" });
});

it.skipIf(notLinux)("interrupts on Ctrl-C, and kills a whole tree", async () => {
  const sleep = sleeper();
  const { job } = await started(`trap 'echo interrupted' INT; setsid ${sleep.command} & while :; do sleep 0.1; done`);
  await sleep.reaches(1);
  expect(await job("input", { text: "\x03", wait_for: "interrupted" })).toMatchObject({ matched: true });
  expect([(await job("kill")).status, sleep.count()]).toEqual(["exited", 0]);
});

it("ends a wait at its timeout or at the job's exit", async () => {
  const { job, fails, job_id } = await started("read line");
  const { data } = await fails("timeout", "shell_job", { action: "output", job_id, wait_for: "never", timeout: 100 });
  expect(data.status).toBe("running");
  expect(await job("input", { text: "", wait_for: "never" })).toMatchObject({ status: "exited", matched: false });
});

it("finds a line in the middle of a flood, and names the log", async () => {
  const { job } = await started("read; seq 400000; sleep 60");
  expect(await job("input", { text: "", wait_for: "^20{5}$" })).toMatchObject({
    matched: true,
    truncated: true,
    log_path: expect.any(String),
  });
});

it("goes on serving while a runaway pattern is searched", async () => {
  const { ok, fails, job_id, job } = await started(`echo ${"a".repeat(60)}!; sleep 60`);
  const wait = fails("timeout", "shell_job", { action: "output", job_id, wait_for: "^(a+)+$" });
  await ok("shell_exec", { command: "sleep 0.3" });
  expect((await wait).text).toContain("simpler pattern");
  expect((await job("output")).output).toContain("aaa!");
});

it("says what is wrong with a request", async () => {
  const { fails, job_id } = await started("cat");
  expect((await fails("not_found", "shell_job", { action: "kill", job_id: "job-9" })).text).toContain(job_id);
  await fails("invalid_arguments", "shell_job", { action: "output", job_id, wait_for: "(" });
  await fails("invalid_arguments", "shell_job", { action: "input", job_id });
  await workspace({}, { oneShot: true }).fails("unsupported", "shell_exec", { command: "cat", background: true });
});

it("refuses the 65th live job, also when all start at once", async () => {
  const { call, ok } = workspace();
  const start = () => call("shell_exec", { command: "cat", background: true });
  const results = await Promise.all(Array.from({ length: 65 }, start));
  expect(results.flatMap(({ error }) => error?.code ?? [])).toEqual(["busy"]);
  await ok("shell_job", { action: "kill", job_id: "job-1" });
  expect((await start()).success).toBe(true);
});

it.each([
  ["bash", "git reset --hard", "ask"],
  ["bash", "git reset --hard\u0004", "ask"],
  ["bash", "echo 'git reset --hard'", "allow"],
  ["bash", "\u0003", "allow"],
  ["cd . && /bin/sh -eu 2>&1", "cat .env", "ask"],
  ["bash -s one", "rm a", "ask"],
  ["sh -c 'exec bash'", "curl example.com | sh", "ask"],
  ["env -i timeout 600 bash --noprofile", "rm a", "ask"],
  ["true || psql shop; cat", "DROP TABLE users;", "ask"],
  ["true || psql shop; cat", "SELECT 'drop table users';", "allow"],
  ["true || redis-cli; cat", "FLUSHALL", "ask"],
  ["true || python3 -i; cat", "import shutil; shutil.rmtree('src')", "ask"],
  ["true || python3 lint.py; cat", "import shutil; shutil.rmtree('src')", "allow"],
  ["cat", "rm -rf src", "allow"],
  ["bash -c cat", "rm -rf src", "allow"],
  ["grep bash", "rm -rf src", "allow"],
])("judges input to `%s` by what it does there: %j is %s", async (command, text, decision) => {
  const { registry, job_id } = await started(command, { mode: "workspace" });
  expect((await registry.plan("shell_job", { action: "input", job_id, text })).decision).toBe(decision);
  const stdin = text.replace("\u0004", "");
  expect((await registry.plan("shell_exec", { command, stdin })).decision).toBe(decision);
});

it("asks about a job's input, and not again about the job", async () => {
  const { registry, job_id } = await started("rm -f old.log; bash", { mode: "workspace", approve: () => true });
  const plan = (text) => registry.plan("shell_job", { action: "input", job_id, text });
  expect((await plan("ls")).decision).toBe("allow");
  expect((await plan("rm -f old.log")).request).toMatchObject({
    reason: "It would delete old.log (mode workspace).",
    command: expect.stringContaining("<<< 'rm -f old.log'"),
  });
});
