import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { FileRead, ToolError } from "devtools-kit";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { customTool } from "../../../../test/support/tools";
import { scratch, workspace } from "../../../../test/support/workspace";

function withTool(members, options) {
  const w = workspace({}, options);
  w.registry.register(customTool(members));
  return w;
}

const untilAborted = (_, { signal }) =>
  new Promise((_resolve, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

describe("results", () => {
  it("makes a returned string the text and data.output", async () => {
    const result = await withTool({ execute: () => "3 words" }).call("custom");
    expect(result).toEqual({ success: true, data: { output: "3 words" }, text: "3 words", warnings: [] });
  });

  it("puts the code, warnings and hint of a failure in its text", async () => {
    const execute = (_, context) => {
      context.warn("Careful.");
      throw new ToolError("conflict", "It moved.", "Read it again.");
    };
    expect((await withTool({ execute }).call("custom")).text).toBe(
      "Error (conflict): It moved.\nWarning: Careful.\nHint: Read it again.",
    );
  });

  it.each([new TypeError("oops"), "text", undefined])("never rejects when a tool throws %s", async (thrown) => {
    await withTool({ execute: () => Promise.reject(thrown) }).fails("internal", "custom");
  });

  it("suggests the nearest tool", async () => {
    expect((await workspace().fails("unknown_tool", "file_raed")).text).toContain("Did you mean file_read?");
  });

  it("fits any reply to max_output, with whole characters, its warnings, and its data uncut", async () => {
    const piece = fc.constantFrom("語", "😀", "a", "\n");
    await fc.assert(
      fc.asyncProperty(
        fc.array(piece, { minLength: 1 }),
        fc.integer({ min: 200, max: 3000 }),
        fc.boolean(),
        async (pieces, max_output, fail) => {
          const long = pieces.join("").repeat(4000);
          const execute = (_, context) => {
            context.warn("Careful.");
            if (fail)
              throw new ToolError("command_failed", "It failed.", "Retry.", { detail: long, data: { output: long } });
            return long;
          };
          const { text, data } = await withTool({ execute }, { max_output }).call("custom");
          expect(text.length).toBeLessThanOrEqual(max_output);
          expect(text.isWellFormed()).toBe(true);
          expect(text).toMatch(fail ? /characters cut.*Careful.\nHint: Retry.$/s : /characters cut.*Careful.$/s);
          expect(data.output).toBe(long);
        },
      ),
      { numRuns: 40 },
    );
  });

  it("cuts nothing with max_output 0", async () => {
    expect((await withTool({ execute: () => "x".repeat(50_000) }, { max_output: 0 }).call("custom")).text).toHaveLength(
      50_000,
    );
  });
});

describe("progress and cancellation", () => {
  it("passes on reports, announces a long estimate, and survives a listener that throws", async () => {
    const execute = (_, { progress }) => progress({ current: 1, total: 2 });
    const onProgress = vi.fn(() => {
      throw new Error("broken display");
    });
    await withTool({ execute, estimate: () => 9000 }).ok("custom", {}, { onProgress });
    expect(onProgress.mock.calls.flat()).toMatchObject([
      { current: 0, estimate_ms: 9000 },
      { current: 1, total: 2 },
    ]);
  });

  it("speaks up for a silent tool, which can then be cancelled", async () => {
    const controller = new AbortController();
    const how = { signal: controller.signal, onProgress: () => controller.abort() };
    await withTool({ execute: untilAborted }).fails("cancelled", "custom", {}, how);
  });

  it("runs nothing for a call that is cancelled already", async () => {
    const w = workspace();
    await w.fails("cancelled", "file_write", { path: "a", content: "" }, { signal: AbortSignal.abort() });
    expect(w.exists("a")).toBe(false);
  });

  it("answers a controller in place of its signal with a result, and takes null for no options", async () => {
    const w = workspace();
    await w.fails("invalid_arguments", "file_write", { path: "a", content: "" }, { signal: new AbortController() });
    expect(w.exists("a")).toBe(false);
    expect((await w.registry.call("list_dir", {}, null)).success).toBe(true);
  });

  it("answers busy past 256 calls, and cancels the rest on close", async () => {
    const execute = vi.fn(untilAborted);
    const w = withTool({ execute });
    const calls = Array.from({ length: 256 }, () => w.call("custom"));
    expect((await w.fails("busy", "custom")).text).toContain("256");
    await vi.waitFor(() => expect(execute).toHaveBeenCalledTimes(256));
    await w.registry.close();
    expect(new Set((await Promise.all(calls)).map(({ error }) => error.code))).toEqual(new Set(["cancelled"]));
  });
});

describe("sessions", () => {
  it("have their own roots, mode and services", async () => {
    const closed = [];
    const counter = { scope: "session", create: () => ({ calls: 0 }), close: (each) => closed.push(each.calls) };
    const w = withTool({ execute: (_, context) => ({ calls: ++context.use(counter).calls }) });
    const session = w.registry.session({ roots: [scratch({ "b.txt": "b" })], mode: "read-only" });
    await w.call("custom");
    await w.call("custom");
    expect((await session.call("custom")).data.calls).toBe(1);
    expect((await session.call("file_read", { path: "b.txt" })).data.content).toBe("b");
    expect((await session.call("file_write", { path: "c", content: "" })).error.code).toBe("denied");
    await session.close();
    expect(closed).toEqual([1]);
    expect((await session.call("custom")).error.code).toBe("cancelled");
  });

  it("run their writes to one file in call order", async () => {
    const w = workspace();
    const first = w.call("file_write", { path: "a.txt", content: "step 0\n" });
    const edits = Array.from({ length: 20 }, (_, n) =>
      w.ok("file_edit", { path: "a.txt", old_string: `step ${n}`, new_string: `step ${n + 1}` }),
    );
    await Promise.all([first, ...edits]);
    expect(w.read("a.txt")).toBe("step 20\n");
  });
});

describe("which tools there are", () => {
  const names = (options) =>
    workspace({}, options)
      .registry.list()
      .map(({ name }) => name);

  it("takes toolsets, names and minimal", () => {
    expect(names({ tools: ["web", "file_read"] })).toEqual(["file_read", "web_fetch", "web_search"]);
    expect(names({ tools: ["minimal"] }).sort()).toEqual([
      "apply_patch",
      "file_edit",
      "file_read",
      "file_write",
      "glob_search",
      "grep_search",
      "shell_exec",
      "shell_job",
    ]);
  });

  it("lists a tool by default only where it can work", () => {
    expect(names()).not.toContain("sub_agent");
    expect(names({ model: "m", model_url: "http://127.0.0.1:9/v1" })).toContain("sub_agent");
    expect(names({ tools: ["all"] })).toContain("sub_agent");
  });

  it("lets no name reach a tool that was left out", async () => {
    const w = workspace({ a: "a" }, { tools: ["file_read"] });
    await w.ok("read", { file_path: "a" });
    for (const name of ["file_write", "write", "write_to_file"])
      await w.fails("unknown_tool", name, { file_path: "b", content: "" });
  });

  it("lets a subclass take a built-in tool's place, once", async () => {
    class Shouting extends FileRead {
      render(data) {
        return data.content.toUpperCase();
      }
    }
    const w = workspace({ a: "quiet" });
    w.registry.register(new Shouting());
    expect((await w.ok("file_read", { path: "a" })).text).toBe("QUIET");
    expect(w.registry.list().filter(({ name }) => name === "file_read")).toHaveLength(1);
    expect(() => w.registry.register(new Shouting())).toThrow(/registered already/);
  });
});

it("logs a line per call, with no arguments or contents", async () => {
  const home = scratch();
  const w = workspace({ ".env": "KEY=hunter2" }, { home });
  await w.ok("file_write", { path: "a", content: "hunter2" });
  await w.fails("approval_required", "file_read", { path: ".env" });
  await w.ok("file_read", { path: ".env" }, { approve: () => true });
  const log = readFileSync(path.join(home, "audit.jsonl"), "utf8");
  const line = (tool, decision, outcome) => ({
    tool,
    decision,
    outcome,
    time: expect.any(String),
    duration_ms: expect.any(Number),
  });
  expect(
    log
      .trim()
      .split("\n")
      .map((each) => JSON.parse(each)),
  ).toMatchObject([
    line("file_write", "allowed", "success"),
    line("file_read", "asked", "approval_required"),
    line("file_read", "approved", "success"),
  ]);
  expect(log).not.toContain("hunter2");
});

it("names a path in a system's error as it does in results", async () => {
  const { root, registry } = workspace();
  symlinkSync("loop", `${root}/loop`);
  expect((await registry.call("file_read", { path: "loop" })).error.message).toBe("loop is a loop of symlinks.");
});
