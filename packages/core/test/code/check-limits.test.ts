import { spawnSync } from "node:child_process";
import { describe, expect, it, vi } from "vitest";
import { BIN, PROJECT, scratch } from "../../../../test/support/workspace.ts";
import { checked, errorsOf, tsconfig } from "./support.ts";

const WRONG = 'export const n: number = "";\n';

/** Runs a program against the library in a process of its own. It gets `registry`, and `workers`: those started so far. */
function inOwnProcess(root, body, flags = []) {
  const script = `import { createRegistry } from "devtools-kit";
    const workers = [];
    process.on("worker", (worker) => workers.push(worker));
    const registry = createRegistry({ roots: [${JSON.stringify(root)}], check_timeout: 50000 });
    ${body}`;
  const run = spawnSync(process.execPath, [...flags, "--input-type=module", "-e", script], {
    cwd: PROJECT,
    encoding: "utf8",
  });
  expect(run.status, run.stderr).toBe(0);
  return JSON.parse(run.stdout);
}

describe("a check that cannot finish", () => {
  it.each([
    ["does not parse", '{"compilerOptions": {'],
    ["extends nothing", '{"extends": "./gone.json"}'],
    ["has a wrong value", '{"compilerOptions": {"target": "es1"}}'],
    ["refers to nothing", '{"files": [], "references": [{"path": "gone"}]}'],
  ])("is incomplete when the tsconfig %s, and still finds syntax errors", async (_, config) => {
    const w = checked({ "tsconfig.json": config });
    const result = await w.put("a.ts", WRONG);
    expect(result.data.check).toBe("incomplete");
    expect(result.text).toContain("tsconfig.json is broken");
    expect(w.read("a.ts")).toBe(WRONG);
    expect((await w.put("b.ts", "const = ;")).data.check).toBe("failed");
  });

  it("is incomplete when time runs out in a one-shot call, which can have no late verdict", () => {
    const args = [BIN, "file_write", "a.ts", WRONG, "--json", "--check-timeout", "1"];
    const { data } = JSON.parse(spawnSync(process.execPath, args, { cwd: scratch(), encoding: "utf8" }).stdout);
    expect(data).toMatchObject({ check: "incomplete", check_note: expect.stringContaining("check_timeout") });
    expect(data.check_pending).toBeUndefined();
  });

  it("keeps the edit when the call is cancelled during the check", async () => {
    const w = checked({ "tsconfig.json": tsconfig() });
    const controller = new AbortController();
    const call = w.call("file_write", { path: "a.ts", content: WRONG }, { signal: controller.signal });
    await vi.waitUntil(() => w.exists("a.ts"), { interval: 1, timeout: 50_000 });
    controller.abort();
    expect((await call).data).toMatchObject({ check: "incomplete", check_note: "it was cancelled." });
  });

  it("is incomplete when the worker dies, and works again at the next edit", () => {
    const checks = inOwnProcess(
      scratch({ "tsconfig.json": tsconfig() }),
      `process.once("worker", (worker) => worker.terminate());
       const write = async (path) => (await registry.call("file_write", { path, content: ${JSON.stringify(WRONG)} })).data.check;
       console.log(JSON.stringify([await write("a.ts"), await write("b.ts")]));`,
    );
    expect(checks).toEqual(["incomplete", "failed"]);
  });

  it("is incomplete when the worker runs out of memory, and keeps the edit", () => {
    const root = scratch({ "tsconfig.json": tsconfig(), "big.ts": `export default [${"{a:1},".repeat(500_000)}];` });
    const body = `const { data } = await registry.call("file_write", { path: "a.ts", content: "export {};" });
      console.log(JSON.stringify(data));`;
    expect(inOwnProcess(root, body, ["--max-old-space-size=120"])).toMatchObject({
      check: "incomplete",
      check_note: "The typescript worker ran out of memory.",
      files: [{ path: "a.ts", action: "created" }],
    });
  });
});

describe("what the check costs and shows", () => {
  it("drops the compiler after ten idle minutes, and loads it again", () => {
    const body = `const { mock } = await import("node:test");
      mock.timers.enable({ apis: ["setTimeout"] });
      const write = async (path) => (await registry.call("file_write", { path, content: ${JSON.stringify(WRONG)} })).data.check;
      await write("a.ts");
      const ended = new Promise((resolve) => workers[0].once("exit", resolve));
      mock.timers.tick(10 * 60_000);
      await ended;
      console.log(JSON.stringify([await write("b.ts"), workers.length]));`;
    expect(inOwnProcess(scratch({ "tsconfig.json": tsconfig() }), body)).toEqual(["failed", 2]);
  });

  it("starts nothing until a session touches code, and warms up on the first read of it", () => {
    const counts = inOwnProcess(
      scratch({ "notes.md": "a\n", "a.ts": "export {};\n" }),
      `const settled = () => new Promise((resolve) => setTimeout(() => resolve(workers.length), 200));
       await registry.call("file_read", { path: "notes.md" });
       await registry.call("file_write", { path: "notes.md", content: "b" });
       const before = await settled();
       await registry.call("file_read", { path: "a.ts" });
       while ((await settled()) === 0);
       console.log(JSON.stringify([before, workers.length]));`,
    );
    expect(counts).toEqual([0, 1]);
  });

  it("does not hold a process open to finish warming up", () => {
    const body = `let answered = false;
      process.on("worker", (worker) => worker.on("message", () => { answered = true; }));
      process.on("exit", () => console.log(JSON.stringify({ workers: workers.length, answered })));
      await registry.call("file_read", { path: "a.ts" });`;
    expect(inOwnProcess(scratch({ "a.ts": "export {};\n" }), body)).toEqual({ workers: 1, answered: false });
  });

  it("answers a one-shot CLI call", () => {
    const root = scratch({ "tsconfig.json": tsconfig() });
    const args = [BIN, "file_write", "a.ts", WRONG, "--json", "--check-timeout", "50000"];
    const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
    expect(errorsOf(JSON.parse(stdout))).toEqual(["a.ts:1 TS2322"]);
  });

  it("is skipped for a dry run, for prose and when off; `syntax` leaves types alone", async () => {
    const w = checked({}, { check: "syntax" });
    expect((await w.put("a.md", "# {")).data.check).toBe("skipped");
    expect((await w.ok("file_write", { path: "a.ts", content: "{", dry_run: true })).data.check).toBe("skipped");
    expect((await w.put("a.ts", WRONG)).data).toMatchObject({ check: "passed", checker: "syntax" });
    expect((await w.put("a.ts", "{")).data.check).toBe("failed");
    expect((await checked({}, { check: "off" }).put("a.ts", "{")).data.check).toBe("skipped");
  });

  it("loads neither a compiler plugin nor the project's own TypeScript", async () => {
    const trap = 'require("fs").writeFileSync(__dirname + "/../../ran", "");';
    const w = checked({
      "tsconfig.json": tsconfig({ plugins: [{ name: "plugin" }] }),
      "node_modules/plugin/index.js": trap,
      "node_modules/typescript/index.js": trap,
    });
    expect((await w.put("a.ts", WRONG)).data.check).toBe("failed");
    expect(w.exists("ran")).toBe(false);
  });

  it("shows nothing of a file that may not be read", async () => {
    const w = checked(
      {
        "tsconfig.json": tsconfig(),
        "open.ts": "export const shared = 1;\n",
        "vault.ts": 'import { shared } from "./open";\nexport const KEY = "hunter2";\nshared.toFixed;\n',
      },
      { permissions: { deny: ["Read(vault.ts)"] } },
    );
    const result = await w.put(
      "open.ts",
      'import { KEY } from "./vault";\nexport const shared = true;\nconst k: "x" = KEY;\n',
    );
    expect(errorsOf(result)).toEqual(["open.ts:3 TS2322", "vault.ts:3 TS2339"]);
    expect(JSON.stringify(result)).not.toMatch(/hunter2|toFixed/);
  });
});
