import { expect, it, vi } from "vitest";
import { customTool } from "../../../../test/support/tools";
import { workspace } from "../../../../test/support/workspace";

function watched(files = {}, options = {}) {
  const space = workspace(files, options);
  const events = [];
  const stop = space.registry.on("event", (event) => events.push(event));
  const ofType = (type) => events.filter((event) => event.type === type);
  const output = (stream) => ofType("output").flatMap((event) => (event.stream === stream ? event.text : []));
  return { ...space, events, stop, ofType, printed: (stream) => output(stream).join("") };
}

it("tells of a call's start, question, answer, change and end, until told to stop", async () => {
  const { registry, ok, events, stop } = watched({}, { mode: "ask", approve: () => true });
  const { data } = await ok("file_write", { path: "a.txt", content: "a\n" });
  expect(events).toMatchObject([
    { type: "call_start" },
    { type: "approval", state: "asked", request: { tool: "file_write" } },
    { type: "approval", state: "answered", answer: "once" },
    { type: "change", change_id: data.change_id, files: data.files },
    { type: "call_end", outcome: "success", duration_ms: expect.any(Number) },
  ]);
  for (const event of events) {
    expect(event).toMatchObject({ session: registry.id, call_id: events[0].call_id, tool: "file_write" });
    expect(Date.parse(event.time)).toBeGreaterThan(0);
  }
  stop();
  await ok("file_read", { path: "a.txt" });
  expect(events).toHaveLength(5);
});

it("tells of an answer that comes after the call, and of calls that fail early", async () => {
  const { registry, fails, ofType } = watched({ "a.txt": "" });
  const { data } = await fails("approval_required", "file_delete", { path: "a.txt" });
  await registry.approvals.answer(data.approval.id, false);
  const [asked, answered] = ofType("approval");
  expect(answered).toMatchObject({ state: "answered", answer: "no", call_id: asked.call_id });
  await fails("unknown_tool", "nothing");
  await registry.plan("file_delete", { path: "a.txt" });
  expect(ofType("call_end").map(({ outcome }) => outcome)).toEqual(["approval_required", "unknown_tool"]);
});

it("gives every byte of a command's output in order, however much the reply cuts", async () => {
  const { ok, printed, events } = watched({}, { max_output: 500 });
  const command = String.raw`seq -f 'é%g' 200000; printf '\033[31mred\r50%%\rend'; echo problem >&2`;
  await ok("shell_exec", { command });
  const numbers = Array.from({ length: 200_000 }, (_, index) => `é${index + 1}\n`).join("");
  expect(printed("stdout") === `${numbers}\x1b[31mred\r50%\rend`).toBe(true);
  expect(printed("stderr")).toBe("problem\n");
  expect(events.at(-1).type).toBe("call_end");
});

it("goes on giving a job's output, under the call that started it", async () => {
  const { ok, printed, ofType } = watched();
  const { data } = await ok("shell_exec", { command: "cat", background: true });
  await ok("shell_job", { action: "input", job_id: data.job_id, text: "later" });
  await vi.waitFor(() => expect(printed("stdout")).toBe("later\n"), { timeout: 20_000 });
  expect(ofType("output")[0].call_id).toBe(ofType("call_start")[0].call_id);
});

it.each([{}, { background: true }, { tty: true }, { tty: true, background: true }])(
  "loses no output to a listener that blocks, with %j",
  async (how) => {
    const { registry, ok, printed } = watched();
    let stalls = 2;
    // Longer than output is waited for after a program's exit.
    const stall = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
    registry.on("event", ({ type }) => type === "output" && stalls-- > 0 && stall());
    await ok("shell_exec", { command: "seq -f 'é%g' 20000", ...how });
    const numbers = Array.from({ length: 20_000 }, (_, index) => `é${index + 1}${how.tty ? "\r" : ""}\n`).join("");
    await vi.waitFor(() => expect(printed("stdout") === numbers).toBe(true), { timeout: 30_000 });
  },
);

it("gives progress to listeners and to the caller alike", async () => {
  const { registry, ok, ofType } = watched();
  registry.register(customTool({ execute: (_, { progress }) => progress({ current: 1, total: 2 }) }));
  const onProgress = vi.fn();
  await ok("custom", {}, { onProgress });
  expect(onProgress.mock.calls).toEqual([[{ current: 1, total: 2 }]]);
  expect(ofType("progress")).toMatchObject([{ current: 1, total: 2, tool: "custom" }]);
});

it("lets a session hear only its own calls", async () => {
  const { registry, ofType } = watched();
  const [mine, other] = [registry.session(), registry.session()];
  const heard = new Set();
  mine.on("event", ({ session }) => heard.add(session));
  await Promise.all([mine.call("list_dir"), other.call("list_dir")]);
  expect([...heard]).toEqual([mine.id]);
  expect(ofType("call_end")).toHaveLength(2);
});

it("harms no call when a listener throws, rejects, never returns or changes an event", async () => {
  const { registry, ok, read } = workspace({}, { mode: "ask", approve: () => true });
  const heard = [];
  registry.on("event", () => null.broken);
  registry.on("event", () => Promise.reject(new Error("late")));
  registry.on("event", () => new Promise(() => {}));
  registry.on("event", ({ request, files }) => {
    if (request) request.arguments.content = "changed";
    files?.pop();
  });
  registry.on("event", ({ type }) => heard.push(type));
  expect((await ok("file_write", { path: "a.txt", content: "a\n" })).data.files).toHaveLength(1);
  expect([read("a.txt"), heard.at(-1)]).toEqual(["a\n", "call_end"]);
});
