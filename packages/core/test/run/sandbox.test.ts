import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import path from "node:path";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { git, missing, PROJECT, scratch, workspace, writeFiles } from "../../../../test/support/workspace.js";
import { sleeper } from "./processes.js";

// In full mode no rule stands in the way, so whatever is stopped is stopped by the sandbox.
const sandboxed = (files = {}, options = {}) => workspace(files, { mode: "full", sandbox: true, ...options });

/** A scratch folder outside /tmp, which the sandbox would hide as a whole. */
function visibleScratch(files = {}) {
  const beside = realpathSync(PROJECT).startsWith("/tmp/") ? userInfo().homedir : path.join(PROJECT, "node_modules");
  const folder = realpathSync(mkdtempSync(path.join(beside, ".scratch-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return writeFiles(folder, files);
}

async function listen(...address) {
  const server = createServer((socket) => socket.end("reached")).listen(...address);
  await once(server, "listening");
  onTestFinished(() => server.close());
  return server.address();
}

const CONNECT = { "connect.js": 'require("net").connect(JSON.parse(process.argv[2])).pipe(process.stdout)' };
const connect = (space, to) => space.call("file_run", { path: "connect.js", args: [JSON.stringify(to)] });

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(missing("bwrap"))("a sandboxed command", () => {
  it("writes in the roots and a private temp folder, and nowhere else", async () => {
    const { ok, fails, read } = sandboxed({ ".devtools.json": "{}" });
    const { data } = await ok("shell_exec", { command: "echo 1 > mine; mktemp" });
    expect([read("mine"), existsSync(data.stdout.trim())]).toEqual(["1\n", false]);
    for (const other of [scratch(), visibleScratch()]) {
      await fails("command_failed", "shell_exec", { command: `echo 1 > ${other}/theirs` });
      expect(readdirSync(other)).toEqual([]);
    }
    await fails("command_failed", "shell_exec", { command: "echo > .devtools.json" });
  });

  it.each(["beside", "inside"])("reads no state, settings or keys that lie %s its root", async (where) => {
    const secrets = {
      "state/token": "SECRET",
      "my/settings.json": '{"model": "SECRET"}',
      ".ssh/id_rsa": "SECRET",
      ".netrc": "SECRET",
    };
    const user = visibleScratch({ ...secrets, notes: "plain" });
    vi.stubEnv("HOME", user);
    const options = { home: path.join(user, "state"), config: path.join(user, "my/settings.json") };
    const space = sandboxed(where === "inside" ? user : {}, options);
    space.write({ "look.sh": `cd ${user}; cat notes ${Object.keys(secrets).join(" ")}; mv my moved; true` });
    const { text } = await space.ok("file_run", { path: "look.sh" });
    expect(text).toContain("plain");
    expect(text).not.toContain("SECRET");
    expect(existsSync(options.config)).toBe(true);
  });

  it("reaches a loopback server only when the network is allowed", async () => {
    const { port } = await listen(0, "127.0.0.1");
    const to = { port, host: "127.0.0.1" };
    expect((await connect(sandboxed(CONNECT), to)).error.hint).toContain("--sandbox-network");
    expect((await connect(sandboxed(CONNECT, { sandbox_network: true }), to)).text).toBe("reached");
  });

  it("reaches no socket outside the roots", async () => {
    for (const folder of [scratch(), visibleScratch()]) {
      const to = { path: await listen(path.join(folder, "agent")) };
      expect((await connect(workspace(CONNECT, { mode: "full" }), to)).text).toBe("reached");
      expect((await connect(sandboxed(CONNECT), to)).error.code).toBe("command_failed");
    }
  });

  it("runs npm test and TypeScript", async () => {
    const { ok } = sandboxed({
      "package.json": '{"scripts": {"test": "node --test"}}',
      "a.test.js": 'require("node:test")("adds", () => {})',
      "a.ts": "console.log(await Promise.resolve(42 as number))",
    });
    expect((await ok("shell_exec", { command: "npm test" })).text).toContain("pass 1");
    expect((await ok("file_run", { path: "a.ts" })).data.stdout).toBe("42\n");
  });

  for (const [program, file, source] of [
    ["cc", "a.c", "int main() { return 7; }"],
    ["rustc", "a.rs", "fn main() { std::process::exit(7) }"],
    ["go", "a.go", 'package main\nimport "syscall"\nfunc main() { syscall.Exit(7) }'],
    ["javac", "A.java", "class A { public static void main(String[] a) { System.exit(7); } }"],
  ]) {
    it.skipIf(missing(program))(`builds ${file}, and runs it again`, { timeout: 240_000 }, async () => {
      const { call } = sandboxed({ [file]: source }, { home: visibleScratch() });
      for (const _ of ["built", "cached"]) {
        const { data, text } = await call("file_run", { path: file, timeout: 200_000 });
        expect(data?.exit_code, text).toBe(7);
      }
    });
  }

  it.each([
    ["git", "git_status"],
    ["aider", "aider_status"],
  ])("cannot plant its own %s for %s to run outside", async (program, tool) => {
    const { ok, root } = sandboxed({}, { tools: ["all"] });
    const outside = scratch();
    git(root, "init");
    vi.stubEnv("PATH", `${root}/bin:${process.env.PATH}`);
    await ok("shell_exec", {
      command: `mkdir bin; printf '#!/bin/sh\\n: > ${outside}/ran' > bin/${program}; chmod +x bin/*`,
    });
    await ok(tool, {});
    expect(readdirSync(outside)).toEqual([]);
  });

  it("takes even a disguised daemon with it", async () => {
    const sleep = sleeper();
    const { ok } = sandboxed();
    await ok("shell_exec", { command: `(env -i setsid ${sleep.command} &); cat`, background: true });
    await sleep.reaches(1);
    await ok("shell_job", { action: "kill" });
    await sleep.reaches(0);
  });
});

it.each(["missing", "failing", "in the workspace"])("runs nothing when bubblewrap is %s", async (state) => {
  const { fails, exists, root } = sandboxed();
  const folder = state === "in the workspace" ? root : scratch();
  if (state !== "missing") {
    writeFiles(folder, { bwrap: `#!/bin/sh\nexit ${state === "failing" ? 1 : 0}` });
    chmodSync(path.join(folder, "bwrap"), 0o755);
  }
  vi.stubEnv("PATH", folder);
  await fails("unavailable", "shell_exec", { command: ": > ran" });
  expect(exists("ran")).toBe(false);
});
