import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, missing, scratch } from "../../../../../test/support/workspace.ts";
import { errorsOf } from "../support.ts";
import { SLOW, served } from "./support.ts";

const FILES = { "a.py": "def f(x: int): ...\n", "b.py": "from a import f\nf(1)\n", "notes.txt": "" };
const BROKEN = ["b.py:2 missing-argument"];
const breakIt = ({ swap }) => swap("a.py", "x: int", "x: int, y: int");
const asServer = (...command) => ({ language_servers: { python: { command } } });
const REFERENCES = { action: "references", path: "a.py", symbol: "f" };

describe("a server that does not work", SLOW, () => {
  it("is missing: the reply says how far it looked, and how to get more", async () => {
    const space = served(FILES, { env: { PATH: scratch() } });
    const { data, text } = await breakIt(space);
    expect(data.check_level).toBe("syntax");
    expect(text).toContain("put ty on the PATH");
    expect((await space.ok("code_symbols", REFERENCES)).data.exact).toBe(false);
    const withCli = space.registry.session({ hasCli: true });
    const { error } = await withCli.call("code_symbols", { ...REFERENCES, action: "type" });
    expect(error.code).toBe("unavailable");
    expect(error.hint).toContain("devtools install python");
  });

  it("crashes: it is started three times, and syntax errors are still found", async () => {
    const log = path.join(scratch(), "starts");
    const space = served(FILES, asServer("sh", "-c", 'echo >> "$0"; echo no luck >&2; exit 3', log));
    expect((await breakIt(space)).data).toMatchObject({
      check: "incomplete",
      check_note: expect.stringContaining("no luck"),
    });
    await space.fails("unavailable", "code_symbols", REFERENCES);
    expect((await space.put("a.py", "def f(:\n")).data.check).toBe("failed");
    expect(spawnSync("cat", [log]).stdout).toHaveLength(3);
  });

  it("is silent: nothing passes, and no list is empty", async () => {
    const space = served(FILES, { ...asServer("sleep", "600"), check_timeout: 100 });
    expect((await breakIt(space)).data.check).toBe("incomplete");
    await space.fails("timeout", "code_symbols", REFERENCES);
  });

  it("outgrows its memory: it is ended", async () => {
    const command = [process.execPath, "-e", "setInterval(() => {}, 1000)"];
    const space = served(FILES, { language_servers: { python: { command, max_memory: 1 } } });
    expect((await breakIt(space)).data.check_note).toContain("over its 1 MB");
  });
});

describe.skipIf(missing("ty"))("a server's life", SLOW, () => {
  it("starts on the first read of code, is shared, comes back when killed, and ends with the registry", async () => {
    const space = served(FILES);
    await space.ok("file_read", { path: "notes.txt" });
    expect(space.servers("ty")).toEqual([]);
    await space.ok("file_read", { path: "a.py" });
    await expect.poll(() => space.servers("ty"), { timeout: 60_000 }).toHaveLength(1);
    const first = space.servers("ty");
    expect((await space.registry.session().call("code_symbols", REFERENCES)).data.exact).toBe(true);
    expect(space.servers("ty")).toEqual(first);
    process.kill(first[0], "SIGKILL");
    expect(errorsOf(await breakIt(space))).toEqual(BROKEN);
    await space.registry.close();
    expect(space.servers("ty")).toEqual([]);
  });

  it.each([
    { mode: "read-only" },
    { mode: "ask", permissions: { allow: ["code_symbols"] } },
    { permissions: { deny: ["Bash(ty:*)"] } },
    { language_servers: { python: false } },
  ])("does not start under %j", async (options) => {
    const space = served(FILES, options);
    await space.ok("file_read", { path: "a.py" });
    expect((await space.ok("code_symbols", REFERENCES)).data.exact).toBe(false);
    expect(space.servers("ty")).toEqual([]);
  });

  it("starts in ask mode where a rule allows it, but not the project's own copy", async () => {
    const planted = { ".venv/pyvenv.cfg": "", ".venv/bin/ty": '#!/bin/sh\ntouch "$0.ran"\n' };
    const space = served({ ...FILES, ...planted }, { mode: "ask", permissions: { allow: ["Bash(ty:*)"] } });
    chmodSync(space.at(".venv/bin/ty"), 0o755);
    expect((await space.ok("code_symbols", REFERENCES)).data.exact).toBe(true);
    expect(space.exists(".venv/bin/ty.ran")).toBe(false);
  });

  it.skipIf(missing("bwrap"))("runs from the state folder, in the sandbox", async () => {
    const home = scratch();
    mkdirSync(path.join(home, "servers/python/bin"), { recursive: true });
    const ty = spawnSync("sh", ["-c", "command -v ty"], { encoding: "utf8" }).stdout.trim();
    copyFileSync(ty, path.join(home, "servers/python/bin/ty"));
    const space = served(FILES, { sandbox: true, home });
    expect(errorsOf(await breakIt(space))).toEqual(BROKEN);
    expect([space.servers("ty").length, space.servers("bwrap").length]).toEqual([0, 1]);
  });
});

describe("the commands", SLOW, () => {
  const devtools = (...args) =>
    spawnSync(process.execPath, [BIN, ...args], {
      cwd: scratch(),
      encoding: "utf8",
      env: { ...process.env, DEVTOOLS_LANGUAGE_SERVERS: "on", PATH: scratch() },
    });

  it("install names what it lacks, and doctor says to run it", () => {
    expect(JSON.parse(devtools("install", "go", "--json").stdout).error.message).toBe("Installing gopls needs go.");
    expect(JSON.parse(devtools("install", "cobol", "go", "--json").stdout).error.hint).toContain("python, go, rust");
    expect(devtools("doctor").stdout).toMatch(/missing +language server: go .*devtools install go/);
  });
});
