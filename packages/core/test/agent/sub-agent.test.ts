import { expect, it, vi } from "vitest";
import { workspace } from "../../../../test/support/workspace.ts";
import { json } from "../web/site.ts";
import { scriptedModel } from "./scripted-model.ts";

async function agent(script, options = {}, modelOptions = {}) {
  const model = await scriptedModel(script, modelOptions);
  return { ...model, ...workspace({ "a.txt": "alpha\n", "sub/a.txt": "inner\n" }, { ...model.settings, ...options }) };
}
const task = { prompt: "Do it" };
const read = ["file_read", { path: "a.txt" }];
const write = ["file_write", { path: "b.txt", content: "beta\n" }];

it("works with the tools, and reports its answer, its cost and changes that can be undone", async () => {
  const { ok, exists, requests, toolReplies } = await agent([read, write, "Done."]);
  const onProgress = vi.fn();
  const { data, text } = await ok("sub_agent", { ...task, name: "scout" }, { onProgress });
  expect(data).toMatchObject({ answer: "Done.", steps: 3, usage: { input_tokens: 300, total_tokens: 330 } });
  expect(toolReplies()[0]).toContain("alpha");
  expect(requests[0].headers.authorization).toBe("Bearer the-key");
  expect(onProgress).toHaveBeenCalledWith({ current: 2, message: "scout: step 2, file_write" });
  expect(text).toContain(`b.txt (${data.changes[0].change_id})`);
  await ok("undo", { change_id: data.changes[0].change_id });
  expect(exists("b.txt")).toBe(false);
});

it("reports what a failed command changed, and a job that it never looked at", async () => {
  const failing = ["shell_exec", { command: "touch failed.txt; exit 1" }];
  const job = ["shell_exec", { command: "touch job.txt; echo made; sleep 600", background: true }];
  const { ok, registry } = await agent((step) => [failing, job][step] ?? made.then(() => "Done."));
  const made = new Promise((resolve) => registry.on("event", ({ type }) => type === "output" && resolve()));
  const { data } = await ok("sub_agent", task);
  expect(data.changes.map(({ paths }) => paths)).toEqual([["failed.txt"], ["job.txt"]]);
});

it("has the parent's tools less itself, and the caller's directory", async () => {
  const { ok, bodies, toolReplies } = await agent([read, "Done."], { tools: ["file_read", "sub_agent"] });
  await ok("sub_agent", { ...task, repo_path: "sub" });
  expect(bodies[0].tools.map((tool) => tool.function.name)).toEqual(["file_read"]);
  expect(toolReplies()[0]).toContain("inner");
});

it("works in a directory outside the roots only with leave, and never in a root instead", async () => {
  const { ok, exists } = await agent([write, "Done."]);
  const outside = workspace();
  await ok("sub_agent", { ...task, repo_path: outside.root });
  expect([exists("b.txt"), outside.exists("b.txt")]).toEqual([false, false]);
  await ok("sub_agent", { ...task, repo_path: outside.root }, { approve: () => true });
  expect([exists("b.txt"), outside.exists("b.txt")]).toEqual([false, true]);
});

it("is not listed without a model, and says what to set", async () => {
  const { registry, fails } = workspace();
  expect(registry.list().map(({ name }) => name)).not.toContain("sub_agent");
  expect((await fails("unavailable", "sub_agent", task)).text).toContain("DEVTOOLS_MODEL_URL");
});

it("runs in read-only mode, and is bound by it", async () => {
  const { ok, exists, toolReplies } = await agent([write, "Could not."], { mode: "read-only" });
  await ok("sub_agent", task);
  expect(toolReplies()[0]).toContain("denied");
  expect(exists("b.txt")).toBe(false);
});

it("puts its questions to the parent's approver, and names those that nobody answered", async () => {
  const { ok, exists } = await agent([write, "Done."], { mode: "ask" });
  expect((await ok("sub_agent", task)).warnings[0]).toMatch(/write b\.txt.*can allow it/);
  expect(exists("b.txt")).toBe(false);
  const approve = vi.fn(() => true);
  await ok("sub_agent", task, { approve });
  expect(approve.mock.calls).toMatchObject([[{ tool: "file_write" }]]);
  expect(exists("b.txt")).toBe(true);
});

it("hands broken calls back to the model and carries on", async () => {
  const broken = [
    ["file_read", '{"path": '],
    ["file_read", { pth: "a" }],
    ["sub_agent", task],
    ["file_read", { filePath: "a.txt" }],
  ];
  const { ok, toolReplies } = await agent([...broken, "Done."]);
  expect((await ok("sub_agent", task)).data.answer).toBe("Done.");
  expect(toolReplies()).toEqual(
    [/JSON/, /invalid_arguments/, /unavailable tool/, /alpha/].map((words) => expect.stringMatching(words)),
  );
});

const varied = (step) => ["file_read", { path: "a.txt", limit: step + 1 }];
it.each([
  ["loop", 6, (step) => varied(step % 2), {}],
  ["steps", 8, varied, {}],
  ["tokens", 3, varied, { tokens: 400_000 }],
  ["no_answer", 2, [read, ""], {}],
])("stops for %s and returns the work so far", async (stopped, steps, script, cost) => {
  const { ok } = await agent(script, {}, cost);
  const { data, text, warnings } = await ok("sub_agent", { ...task, max_steps: 8 });
  expect(text).toMatch(/^NOT FINISHED/);
  expect(data).toMatchObject({ stopped, steps, answer: expect.stringContaining("alpha") });
  expect(warnings[0]).toContain("did not finish");
});

it.each(["length", "content_filter"])("does not pass off an answer that was cut for %s as whole", async (reason) => {
  const choice = { message: { role: "assistant", content: "All done, but" }, finish_reason: reason };
  const { ok } = await agent([read, json({ choices: [choice] })]);
  const { data, text } = await ok("sub_agent", task);
  expect(data).toMatchObject({ stopped: "length", answer: "All done, but" });
  expect(text).toMatch(/^NOT FINISHED/);
});

it("says when an answer rests on no tool call", async () => {
  const { ok } = await agent(["I fixed it."]);
  expect((await ok("sub_agent", task)).text).toMatch(/^I fixed it.*called no tool/s);
});

it("keeps the work so far when cancelled", async () => {
  const stop = new AbortController();
  const { fails } = await agent([write, () => stop.abort()]);
  const { data } = await fails("cancelled", "sub_agent", task, { signal: stop.signal });
  expect(data).toMatchObject({ steps: 1, changes: [{ paths: ["b.txt"] }] });
});

it("reports a refusing endpoint with the work so far, and without the key", async () => {
  const { fails } = await agent([read, json({ error: { message: "Bad key the-key" } }, 401)]);
  const result = await fails("unavailable", "sub_agent", task);
  expect(result.text).toMatch(/HTTP 401.*alpha.*DEVTOOLS_MODEL_KEY/s);
  expect(JSON.stringify(result)).not.toContain("the-key");
});

it("runs several side by side, each in its own conversation", async () => {
  const { ok, bodies } = await agent(async (_, { messages }) => {
    await vi.waitUntil(() => bodies.length === 3, 30_000);
    return messages
      .slice(1)
      .map(({ content }) => content)
      .join();
  });
  const results = await Promise.all(["a", "b", "c"].map((prompt) => ok("sub_agent", { prompt })));
  expect(results.map(({ data }) => data.answer)).toEqual(["a", "b", "c"]);
});
