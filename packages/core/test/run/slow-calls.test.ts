import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, it, onTestFinished } from "vitest";
import { BIN } from "../../../../test/support/workspace.js";
import { repository } from "../git/repository.js";

const WAIT = "touch .git/waiting; until [ -e .git/go ]; do sleep 0.05; done";

function withSlowHook(options = {}, then = "") {
  const repo = repository({ a: "1\n" }, { door: "mcp", max_wait: 200, ...options });
  repo.hook("pre-commit", `${WAIT}; ${then}`);
  repo.write({ a: "2\n" });
  const result = async () => {
    repo.write({ ".git/go": "" });
    const look = () => repo.ok("shell_job", { action: "output" });
    await expect.poll(async () => (await look()).data.status, { timeout: 30_000 }).toBe("exited");
    return look();
  };
  return { ...repo, result };
}

it.each([[[]], [["--structured"]]])("a commit with a slow hook goes on as a job, over stdio %j", async (flags) => {
  const repo = withSlowHook();
  const client = new Client({ name: "test", version: "1" });
  const args = [BIN, "mcp", "--root", repo.root, "--max-wait", "200", ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: process.env }));
  onTestFinished(() => client.close());
  await client.listTools();
  const call = async (name, input) => (await client.callTool({ name, arguments: input })).content[0].text;
  expect(await call("git_stage_and_commit", { message: "slow" })).toContain("goes on as job-1");
  expect(await call("shell_job", { action: "output" })).toContain("call again");
  repo.write({ ".git/go": "" });
  await expect.poll(() => call("shell_job", { action: "output" }), { timeout: 30_000 }).toContain("Committed");
  expect(repo.git("log", "-1", "--format=%s")).toBe("slow");
});

it("gives the failure of such a call, and no longer heeds the request's signal", async () => {
  const repo = withSlowHook({}, "echo lint failed; exit 1");
  const request = new AbortController();
  await repo.ok("git_stage_and_commit", { message: "m" }, { signal: request.signal });
  request.abort();
  const { data, text } = await repo.result();
  expect(data).toMatchObject({ exit_code: 1, result: { success: false, error: { code: "command_failed" } } });
  expect(text).toMatch(/has failed.*lint failed/s);
});

it("cancels the call when its job is killed", async () => {
  const repo = withSlowHook();
  await repo.ok("git_stage_and_commit", { message: "m" });
  expect((await repo.ok("shell_job", { action: "kill" })).data.result.error.code).toBe("cancelled");
  expect(repo.git("log", "--format=%s")).toBe("first");
});

it("keeps the request open while a person is asked", async () => {
  let answered = false;
  const approve = () => sleep(600).then(() => (answered = true));
  const repo = withSlowHook({ mode: "ask", approve });
  await repo.ok("git_stage_and_commit", { message: "m" });
  expect(answered).toBe(true);
  expect((await repo.result()).data.result.data.files).toEqual(["a"]);
});

it.each([{ door: "library" }, { tools: ["git"] }])(
  "waits where there is no need or no shell_job: %j",
  async (options) => {
    const repo = withSlowHook(options);
    const call = repo.ok("git_stage_and_commit", { message: "m" });
    await sleep(500);
    repo.write({ ".git/go": "" });
    expect((await call).data.files).toEqual(["a"]);
  },
);
