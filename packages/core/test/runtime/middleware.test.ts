import { readFileSync } from "node:fs";
import { ToolError } from "devtools-kit";
import { expect, it } from "vitest";
import { workspace } from "../../../../test/support/workspace";

const FILES = { "a.txt": "alpha\n", "b.txt": "beta\n", ".env": "KEY=1\n" };

it("wraps calls in the order added, and names the call and its session", async () => {
  const { registry } = workspace(FILES);
  const session = registry.session();
  const log = [];
  const calls = [];
  for (const name of ["outer", "inner"]) {
    registry.use(async (call, next) => {
      calls.push(call);
      log.push(`${name} in`);
      const result = await next();
      log.push(`${name} out`);
      return result;
    });
  }
  registry.on("event", (event) => calls.push(event));
  await session.call("file_read", '{"path": "a.txt"}');
  expect(log).toEqual(["outer in", "inner in", "inner out", "outer out"]);
  expect(session.id).not.toBe(registry.id);
  expect(calls[1]).toMatchObject({
    id: calls[0].call_id,
    tool: "file_read",
    args: { path: "a.txt" },
    session: { id: session.id, door: "library" },
  });
});

it("checks new arguments and puts them to the gate", async () => {
  const { registry, ok, fails } = workspace(FILES);
  let args = { path: "b.txt" };
  registry.use((_, next) => next({ args }));
  expect((await ok("file_read", { path: "a.txt" })).text).toContain("beta");
  args = { path: ".env" };
  await fails("approval_required", "file_read", { path: "a.txt" });
  args = { path: ["a.txt", "b.txt"], colour: 1 };
  await fails("invalid_arguments", "file_read", { path: "a.txt" });
});

it("does not let arguments change once the gate has seen them", async () => {
  const { registry, ok, read } = workspace(FILES, { mode: "ask" });
  let sent = {};
  registry.use((call, next) => {
    sent = call.args;
    return next();
  });
  const approve = () => {
    sent.path = "b.txt";
    sent.edits[0].new_string = "other";
    return true;
  };
  await ok("multi_edit", { path: "a.txt", edits: [{ old_string: "alpha", new_string: "new" }] }, { approve });
  expect([read("a.txt"), read("b.txt")]).toEqual(["new\n", "beta\n"]);
});

it("lets a middleware answer by itself, or call again", async () => {
  const { registry, ok, exists } = workspace(FILES);
  registry.use(async ({ tool }, next) => {
    if (tool === "file_write") return { success: true, text: "Not today." };
    const first = await next();
    return first.success ? first : next({ args: { path: "b.txt" } });
  });
  expect(await ok("file_write", { path: "c.txt", content: "" })).toMatchObject({ data: {}, warnings: [] });
  expect(exists("c.txt")).toBe(false);
  expect((await ok("file_read", { path: "missing.txt" })).text).toContain("beta");
});

it.each([
  ["denied", () => Promise.reject(new ToolError("denied", "Not on Fridays.", "Wait."))],
  ["internal", () => null.broken],
  ["internal", async (_, next) => void (await next())],
  ["internal", () => ({ success: false, text: "No error." })],
  ["internal", () => ({ success: false, text: "No code.", error: {} })],
])("ends as %s when a middleware throws or returns no result", async (code, middleware) => {
  const { registry, fails } = workspace(FILES);
  registry.use(middleware);
  await fails(code, "file_read", { path: "a.txt" });
});

it("says whether the tool may have run when a middleware breaks, whatever it throws", async () => {
  const { registry, fails, exists } = workspace();
  registry.use(async ({ args }, next) => {
    if (args.path === "after") await next();
    return readFileSync("no-such-log");
  });
  const write = async (path) => (await fails("internal", "file_write", { path, content: "" })).error.message;
  expect(await write("before")).toMatch(/^A middleware failed: ENOENT.*Nothing was run/);
  expect(await write("after")).toContain("may have run");
  expect([exists("before"), exists("after")]).toEqual([false, true]);
});

it.each([
  ["arguments outside args", (call) => ({ ...call.args, dry_run: true })],
  ["another tool", (call) => ({ ...call, tool: "file_read" })],
  ["an error", () => new Error("Not today.")],
])("runs nothing when next is given %s", async (_, changesFor) => {
  const { registry, ok, fails, exists } = workspace();
  registry.use((call, next) => next(call.args.path === "a" ? changesFor(call) : { ...call, args: call.args }));
  await fails("internal", "file_write", { path: "a", content: "" });
  await ok("file_write", { path: "b", content: "" });
  expect([exists("a"), exists("b")]).toEqual([false, true]);
});

it("cancels what a middleware leaves running or starts too late, and closes after it", async () => {
  const { registry, ok, exists } = workspace();
  const started = new Promise((resolve) => registry.on("event", ({ type }) => type === "output" && resolve()));
  let [left, again] = [];
  registry.use(async (_, next) => {
    again = next;
    void next().then((result) => (left = result));
    await started;
    return { success: true, text: "Gave up." };
  });
  await ok("shell_exec", { command: "echo started; sleep 600" });
  expect((await again({ args: { command: "touch late" } })).error.code).toBe("cancelled");
  await registry.close();
  expect([left?.error.code, exists("late")]).toEqual(["cancelled", false]);
});

it("closes although a middleware never answers", async () => {
  const { registry, call } = workspace(FILES);
  registry.use(() => new Promise(() => {}));
  const result = call("file_read", { path: "a.txt" });
  await registry.close();
  expect((await result).error.code).toBe("cancelled");
});

it("refuses what is no middleware or no event name at once", () => {
  const { registry } = workspace();
  expect(() => registry.use({})).toThrow(ToolError);
  expect(() => registry.on("output", () => {})).toThrow(ToolError);
});
