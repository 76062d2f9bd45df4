import { existsSync, mkdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { git, scratch, workspace } from "../../../../test/support/workspace.js";
import { OutputCleaner } from "../../src/engines/run/clean-output.js";

describe("a command", () => {
  it("gives its streams apart, and runs in bash in the call's directory", async () => {
    const { ok, root } = workspace();
    const { data, text } = await ok("shell_exec", { command: "[[ 1 ]] && pwd; echo note >&2" });
    expect(data).toEqual({
      exit_code: 0,
      signal: null,
      stdout: `${root}\n`,
      stderr: "note\n",
      truncated: false,
      change_id: null,
      files: [],
    });
    expect(text).toBe(`${root}\nnote`);
  });

  it("fails with its output and its exit code or signal", async () => {
    const { fails } = workspace({}, { mode: "full" });
    const exited = await fails("command_failed", "shell_exec", { command: "echo bad >&2; exit 3" });
    expect(exited.data).toMatchObject({ exit_code: 3, stderr: "bad\n" });
    const killed = await fails("command_failed", "shell_exec", { command: "kill -9 $$" });
    expect(killed.data).toMatchObject({ exit_code: null, signal: "SIGKILL" });
  });

  it("can open its standard streams by name, and need not read its input", async () => {
    const { ok } = workspace({}, { mode: "full" });
    const { data } = await ok("shell_exec", { command: "cat /dev/stdin > /dev/stderr", stdin: "é\n" });
    expect(data.stderr).toBe("é\n");
    await ok("shell_exec", { command: "true", stdin: "x".repeat(2_000_000) });
  });

  it("keeps its output apart from that of commands that run beside it", async () => {
    const { ok } = workspace();
    const numbers = Array.from({ length: 20 }, (_, number) => `${number}\n`);
    const results = await Promise.all(numbers.map((number) => ok("shell_exec", { command: `echo ${number}` })));
    expect(results.map(({ data }) => data.stdout)).toEqual(numbers);
  });

  it("may be longer than one argument of the system, up to 1 MB", async () => {
    const { ok, fails, read } = workspace({}, { mode: "full" });
    const text = "語😀 $1 '\"\n".repeat(65_000);
    const { data } = await ok("shell_exec", { command: `cat > big <<'END'\n${text}END\necho $#` });
    expect([read("big") === text, data.stdout]).toEqual([true, "0\n"]);
    await fails("too_large", "shell_exec", { command: `: ${"x".repeat(1024 * 1024)}` });
    await fails("invalid_arguments", "shell_exec", { command: "echo \0" });
  });

  it("names a working folder that has gone, and works when it is back", async () => {
    const { ok, fails, root } = workspace();
    rmSync(root, { recursive: true });
    expect((await fails("not_found", "shell_exec", { command: "echo ok" })).text).toContain(root);
    mkdirSync(root);
    await ok("shell_exec", { command: "echo ok" });
  });

  it("gets the env setting as its environment, less our secrets", async () => {
    const env = { PATH: process.env.PATH, MINE: "1", DEVTOOLS_TOKEN: "t", DEVTOOLS_MODEL_KEY: "k" };
    const { data } = await workspace({}, { env }).ok("shell_exec", { command: "env" });
    expect(data.stdout).toMatch(/^MINE=1$/m);
    expect(data.stdout).not.toMatch(/DEVTOOLS_TOKEN|_KEY|TEST_FOLDER/);
  });

  it("reports its last line as progress", async () => {
    const { ok, write } = workspace();
    const onProgress = ({ message }) => message.includes("compiling") && write({ seen: "" });
    await ok("shell_exec", { command: "echo compiling; until [ -e seen ]; do sleep 0.1; done" }, { onProgress });
  });
});

describe("nothing waits for a person", () => {
  it("has no input and no terminal", async () => {
    const { ok, fails } = workspace({}, { mode: "full" });
    await ok("shell_exec", { command: "cat" });
    await fails("command_failed", "shell_exec", { command: "read -s password < /dev/tty" });
  });

  it("fails a commit with no message, but lets a merge and a rebase go on", async () => {
    const { ok, fails, root } = workspace({ a: "1\n" }, { mode: "full" });
    git(root, "init", "-b", "main");
    const run = (command) => ok("shell_exec", { command });
    await run("git config user.name T; git config user.email t@example.com; git config core.editor 'sleep 99'");
    await fails("command_failed", "shell_exec", { command: "git add . && git commit" });
    await run("git commit -m one; git branch side; echo 2 > a; git commit -am two");
    await run("git switch side; echo 3 > a; git commit -am three; git rebase main; echo 4 > a; git add a");
    await run("git rebase --continue && git switch main && git merge --no-ff --edit side");
    expect((await run("git -p log --format=%s")).data.stdout).toMatch(/^Merge branch 'side'\n/);
  });
});

describe("output", () => {
  it("loses colours and redrawn lines", async () => {
    const command = String.raw`printf '\033[31mred\033[0m\n10%%\r50%%\r\033[Kdone\n\033]0;title\007dos\r\n'`;
    expect((await workspace().ok("shell_exec", { command })).data.stdout).toBe("red\ndone\ndos\r\n");
  });

  it("is cleaned alike wherever its chunks end", () => {
    const piece = fc.constantFrom(
      "a",
      "語",
      "😀",
      "\n",
      "\r",
      "\r\n",
      "\x1b[1;31m",
      "\x1b[G",
      "\x1b]8;;x\x1b\\",
      "\x1b(B",
    );
    const clean = (chunks) => {
      const cleaner = new OutputCleaner();
      return chunks.map((chunk) => cleaner.push(chunk)).join("") + cleaner.end();
    };
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const bytes = Buffer.from(pieces.join(""));
        expect(clean([...bytes].map((byte) => Buffer.of(byte)))).toBe(clean([bytes]));
        expect(clean([bytes])).not.toContain("\x1b");
      }),
      { numRuns: 500 },
    );
  });

  it("keeps its head and tail in the text, and the rest in a log that tools can open", async () => {
    const { fails, ok } = workspace();
    const command = "seq 200000; echo broke >&2; exit 1";
    const { data, text } = await fails("command_failed", "shell_exec", { command });
    expect(text.length).toBeLessThanOrEqual(30_000);
    expect(text).toMatch(/\n1\n2\n.*\[… 1\.2 MB cut …\]\n.*\n200000\nbroke\n/s);
    expect([data.truncated, data.stdout.split("\n").length]).toEqual([true, 200_001]);
    expect((await ok("grep_search", { pattern: "^123456$", path: data.log_path })).data.matches).toHaveLength(1);
    expect((await ok("file_read", { path: data.log_path, offset: 7, limit: 1 })).data.content.trim()).toBe("7");
  });

  it("keeps both ends of a flood, and stops its log at the limit", async () => {
    const command = "echo first; yes 0123456789012345678 | head -c 120000000; echo last";
    const { data, text } = await workspace().ok("shell_exec", { command });
    expect(data.stdout).toMatch(/^first\n.*114\.4 MB cut.*last\n$/s);
    expect(text).toContain("The first 100 MB");
    const log = readFileSync(data.log_path);
    expect(log.length).toBeLessThan(101 * 2 ** 20);
    expect(log.subarray(-5).toString()).toBe("last\n");
  });

  it.each([1000, 1001, 1002, 30_000])("has no broken character when cut at %i", async (max_output) => {
    const { ok } = workspace({ wide: "語😀".repeat(100_000) }, { max_output });
    const { text } = await ok("shell_exec", { command: "cat wide" });
    expect(text.length).toBeLessThanOrEqual(max_output);
    expect(text).not.toMatch(/\ufffd|\p{Surrogate}/u);
  });

  it("has its old logs removed", async () => {
    const home = scratch({ "logs/old.log": "x", "logs/recent.log": "x" });
    utimesSync(path.join(home, "logs/old.log"), 0, 0);
    await workspace({}, { home }).ok("shell_exec", { command: "seq 50000" });
    await expect.poll(() => existsSync(path.join(home, "logs/old.log")), { timeout: 20_000 }).toBe(false);
    expect(existsSync(path.join(home, "logs/recent.log"))).toBe(true);
  });
});
