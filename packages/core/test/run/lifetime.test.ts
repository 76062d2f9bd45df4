import { spawn } from "node:child_process";
import { once } from "node:events";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { notLinux } from "../../../../test/support/systems.js";
import { BIN, missing, PROJECT, scratch, workspace } from "../../../../test/support/workspace.js";
import { sleeper } from "./processes.js";

const unruled = () => workspace({}, { mode: "full" });

/** Three processes that ignore SIGTERM: one in a session of its own and orphaned, one with no environment. */
const stubborn = ({ command }) => `trap '' TERM; echo a; (setsid ${command} &); env -i ${command} & ${command} | cat`;

async function server(...flags) {
  const client = new Client({ name: "test", version: "1" });
  const args = [BIN, "mcp", "--root", scratch(), "--mode", "full", ...flags];
  const transport = new StdioClientTransport({ command: process.execPath, args, env: process.env });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (name, input) => (await client.callTool({ name, arguments: input })).content[0].text;
  return { client, call, pid: transport.pid };
}

describe.skipIf(notLinux)("no process outlives", () => {
  it.each(["% &", "setsid % &>/dev/null &", "nohup % &>/dev/null & disown;", "set -m; env -i % &"])(
    "the shell that ran %s",
    async (form) => {
      const sleep = sleeper();
      const { data, warnings } = await unruled().ok("shell_exec", {
        command: `${form.replace("%", sleep.command)} echo up`,
      });
      expect([data.stdout, sleep.count()]).toEqual(["up\n", 0]);
      expect(warnings.join()).toContain("background");
    },
  );

  it("its time limit", async () => {
    const sleep = sleeper();
    const { data } = await unruled().fails("timeout", "shell_exec", { command: stubborn(sleep), timeout: 1500 });
    expect([data.stdout, sleep.count()]).toEqual(["a\n", 0]);
  });

  it("a cancelled call, and it may tidy up first", async () => {
    const sleep = sleeper();
    const controller = new AbortController();
    const command = `trap 'echo tidied; exit' TERM; ${sleep.command} & wait`;
    const call = unruled().fails("cancelled", "shell_exec", { command }, { signal: controller.signal });
    await sleep.reaches(1);
    controller.abort();
    expect([(await call).data.stdout, sleep.count()]).toEqual(["tidied\n", 0]);
  });

  it("its session, while another session's job goes on", async () => {
    const [mine, theirs] = [sleeper(), sleeper()];
    const { registry, ok } = unruled();
    const session = registry.session();
    await session.call("shell_exec", { command: stubborn(mine), background: true });
    await ok("shell_exec", { command: theirs.command, background: true });
    await mine.reaches(3);
    await session.close();
    expect([mine.count(), theirs.count()]).toEqual([0, 1]);
  });

  it.each(["SIGKILL", "SIGTERM", "SIGINT", "the end of its input"])("a server ended by %s", async (how) => {
    const sleep = sleeper();
    const { client, call, pid } = await server();
    await call("shell_exec", { command: stubborn(sleep), background: true });
    await sleep.reaches(3);
    if (how.startsWith("SIG")) process.kill(pid, how);
    else await client.close();
    await sleep.reaches(0);
  });

  it("a program that ends without closing its registry", async () => {
    const sleep = sleeper();
    const source = `import { createRegistry } from "devtools-kit";
      const registry = createRegistry({ roots: [process.argv[1]], mode: "full" });
      await registry.call("shell_exec", { command: process.argv[2], background: true });
      process.stdin.resume();`;
    const host = spawn(process.execPath, ["--input-type=module", "-e", source, scratch(), stubborn(sleep)], {
      cwd: PROJECT,
    });
    await sleep.reaches(3);
    host.stdin.end();
    expect(await once(host, "exit")).toEqual([0, null]);
    await sleep.reaches(0);
  });
});

describe.skipIf(notLinux)("what a job starts", () => {
  for (const sandbox of [false, true]) {
    it.skipIf(sandbox && missing("bwrap"))(
      `lives until the job is killed${sandbox ? ", in the sandbox" : ""}`,
      async () => {
        const sleep = sleeper();
        const { ok, write } = workspace({}, { mode: "full", sandbox });
        const daemon = `until [ -e go ]; do sleep 0.1; done; echo later; ${sleep.command}`;
        await ok("shell_exec", { command: `setsid sh -c '${daemon}' &`, background: true });
        const look = async (more) => (await ok("shell_job", { action: "output", ...more })).data;
        expect(await look({ timeout: 30_000 })).toMatchObject({ status: "exited", exit_code: 0, left_running: true });
        write({ go: "" });
        await sleep.reaches(1);
        await expect.poll(async () => (await look()).output).toBe("later\n");
        expect((await ok("shell_job", { action: "kill" })).data.left_running).toBeUndefined();
        expect(sleep.count()).toBe(0);
      },
    );
  }

  it("ends with the session", async () => {
    const sleep = sleeper();
    const { ok, registry } = unruled();
    await ok("shell_exec", { command: `nohup ${sleep.command} &>/dev/null &`, background: true });
    await ok("shell_job", { action: "output", timeout: 30_000 });
    await sleep.reaches(1);
    await registry.close();
    expect(sleep.count()).toBe(0);
  });
});

describe("over MCP", () => {
  it("output is in the order written, however quickly the streams take turns", async () => {
    const command = "for n in 1 2; do echo a; echo b; echo c >&2; printf 'd\\ne' >&2; echo f; done";
    expect(await (await server()).call("shell_exec", { command })).toBe("a\nb\nc\nd\nef\na\nb\nc\nd\nef");
  });

  it("a slow command goes on as a job, and a long wait ends early", async () => {
    const { call } = await server("--max-wait", "300");
    const command = "until [ -e go ]; do sleep 0.1; done; echo finished";
    expect(await call("shell_exec", { command, timeout: 90_000 })).toContain("now as job-1");
    const wait = () => call("shell_job", { action: "output", job_id: "job-1", wait_for: "finished", timeout: 90_000 });
    expect(await wait()).toContain("call again");
    await call("file_write", { path: "go", content: "" });
    await expect.poll(wait, { timeout: 30_000 }).toContain("\nfinished");
  });

  it("a file that went on as a job keeps its time limit", async () => {
    const { ok } = workspace({ "slow.sh": "sleep 60" }, { door: "mcp", max_wait: 50 });
    const { data } = await ok("file_run", { path: "slow.sh", timeout: 2000 });
    expect(data).toMatchObject({ status: "running", language: "Bash" });
    const look = async () => (await ok("shell_job", { action: "output", job_id: data.job_id })).data.timed_out;
    await expect.poll(look, { timeout: 30_000 }).toBe(true);
  });
});
