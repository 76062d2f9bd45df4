import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { missing, scratch, workspace } from "../../../../test/support/workspace.js";
import { sleeper } from "./processes.js";

const numbers = (count) => `${Array.from({ length: count }, (_, index) => index + 1).join("\n")}\n`;

async function atTerminal(command, files = {}, options = {}) {
  const space = workspace(files, { mode: "full", ...options });
  const { job_id } = (await space.ok("shell_exec", { command, tty: true, background: true })).data;
  const job = async (action, more) => (await space.ok("shell_job", { action, job_id, ...more })).data;
  return { ...space, job_id, job };
}

describe("a command with tty", () => {
  it("has a controlling terminal of 120 by 40, and its own exit code", async () => {
    const command = "test -t 0 -a -t 1 -a -t 2 && stty size </dev/tty; echo é >&2; exit 3";
    const { data } = await workspace({}, { mode: "full" }).fails("command_failed", "shell_exec", {
      command,
      tty: true,
    });
    expect(data).toMatchObject({ exit_code: 3, stdout: "40 120\né\n", stderr: "" });
  });

  it("loses no byte at its exit, and leaves no descriptor or process", async () => {
    const { ok } = workspace();
    const run = async () => (await ok("shell_exec", { command: "seq 20000", tty: true })).data.stdout;
    const held = () => [
      readdirSync("/dev/fd").length,
      execFileSync("ps", ["-A", "-o", "ppid="], { encoding: "utf8" })
        .split("\n")
        .filter((parent) => Number(parent) === process.pid).length,
    ];
    await run();
    const before = held();
    for (let round = 0; round < 12; round++) expect((await run()) === numbers(20_000)).toBe(true);
    await expect.poll(() => held().filter((count, index) => count > before[index])).toEqual([]);
  });

  it("is typed its stdin, and then its end", async () => {
    const { data } = await workspace().ok("shell_exec", { command: "sort", stdin: "b\na", tty: true });
    expect(data.stdout).toBe("b\na\na\nb\n");
  });

  it("is ended in the middle of a flood", async () => {
    const { data } = await workspace().fails("timeout", "shell_exec", { command: "yes", tty: true, timeout: 1500 });
    expect(data.truncated).toBe(true);
  });

  it("is out of every other command's reach", async () => {
    const { ok } = await atTerminal("cat");
    expect((await ok("shell_exec", { command: "ls -l /dev/fd/" })).text).not.toMatch(/ptmx|pts/);
  });
});

describe("a job with tty", () => {
  for (const sandbox of [false, true]) {
    it.skipIf(missing("python3") || (sandbox && missing("bwrap")))(
      `answers at Python's prompt, and survives Ctrl-C${sandbox ? ", in the sandbox" : ""}`,
      async () => {
        const outside = scratch();
        const { job } = await atTerminal("python3 -q", {}, { sandbox });
        await job("output", { wait_for: ">>> $" });
        expect((await job("input", { text: "6 * 7", wait_for: ">>> $" })).output).toBe("6 * 7\n42\n>>> ");
        await job("input", { text: "import time; print('asleep'); time.sleep(99)", wait_for: "asleep" });
        expect((await job("input", { keys: ["C-c"], wait_for: ">>> $" })).output).toContain("KeyboardInterrupt");
        await job("input", { text: `open("${outside}/f", "w")`, wait_for: ">>> $" });
        expect(readdirSync(outside)).toEqual(sandbox ? [] : ["f"]);
        expect(await job("input", { keys: ["C-d"], timeout: 30_000 })).toMatchObject({ exit_code: 0 });
      },
    );
  }

  it.skipIf(missing("python3"))("steps through pdb", async () => {
    const { job } = await atTerminal("python3 a.py", { "a.py": "x = 1\nbreakpoint()\nx += 41\nprint('x is', x)\n" });
    await job("output", { wait_for: "\\(Pdb\\) $" });
    expect((await job("input", { text: "p x + 1", wait_for: "\\(Pdb\\) $" })).output).toContain("\n2\n");
    expect((await job("input", { text: "c", timeout: 30_000 })).output).toContain("x is 42");
  });

  it.skipIf(missing("python3"))("takes a password, and does not show it", async () => {
    const { job } = await atTerminal(`python3 -c 'import getpass; print(len(getpass.getpass()))'`);
    await job("output", { wait_for: "Password: " });
    expect((await job("input", { text: "hunter2", timeout: 30_000 })).output).toBe("\n7\n");
  });

  it.skipIf(missing("less"))("shows the screen of less, and moves in it", async () => {
    const { job } = await atTerminal("LESS= less n", { n: numbers(500) });
    expect((await job("screen", { wait_for: "^39$" })).screen).toBe(`${numbers(39)}n`);
    expect((await job("input", { keys: ["Down", "Down"], wait_for: "41" })).screen).toMatch(/^3\n4\n/);
    expect((await job("screen", { text: "/^250", wait_for: "288" })).screen).toMatch(/^250\n/);
    expect(await job("input", { keys: ["q"], timeout: 30_000 })).toMatchObject({ exit_code: 0 });
  });

  it("is a lasting shell, where the echo of a line is not its answer", async () => {
    const { job } = await atTerminal("PS1='> ' bash --norc", { "sub/a": "" });
    await job("output", { wait_for: "[>$#] $" });
    await job("input", { text: "cd sub; export N=5" });
    const { output } = await job("input", { text: "sleep 0.5; echo done $N *", wait_for: "done" });
    expect(output).toContain("\ndone 5 a\n");
  });

  it("tells a program where the cursor is", async () => {
    const { job } = await atTerminal(`stty -echo; printf 'ab\\e[6n'; read -rd R at; echo " \${at#??}"`);
    expect((await job("output", { timeout: 30_000 })).output).toBe("ab 1;3\n");
  });

  it("keeps its last screen, and what it started until it is killed", async () => {
    const sleep = sleeper();
    const { job } = await atTerminal(`${sleep.command} & printf 'one\\rtw'`);
    await job("output", { timeout: 30_000 });
    await sleep.reaches(1);
    expect(await job("screen")).toMatchObject({ screen: "twe", status: "exited", left_running: true });
    await job("kill");
    expect([sleep.count(), (await job("screen")).screen]).toEqual([0, "twe"]);
  });

  it("judges a line as a whole, however it is typed", async () => {
    const { registry, job, job_id, call } = await atTerminal("bash --norc", {}, { mode: "workspace" });
    const decision = async (input) =>
      (await registry.plan("shell_job", { action: "input", job_id, ...input })).decision;
    const asked = [
      { text: "git reset --hard" },
      { text: "git reset --hard", action: "screen" },
      { keys: [..."rm a", "Enter"] },
      { text: "ls\rrm a" },
      { text: "#\x15rm a" },
      { text: "git reset --har\t", keys: ["Enter"] },
      { text: "ls\x03rm a" },
      { text: "#\x1arm a" },
      { text: "!rm" },
      { keys: ["Up", "Enter"] },
      { keys: ["Up", "C-o"] },
    ];
    for (const input of asked) expect(await decision(input), JSON.stringify(input)).toBe("ask");
    const allowed = [
      { text: "\x1afg" },
      { text: "ls" },
      { text: "echo 'hi!' $!" },
      { keys: ["Up"] },
      { keys: ["Up", "C-c", "Enter"] },
    ];
    for (const input of allowed) expect(await decision(input), JSON.stringify(input)).toBe("allow");

    await job("input", { text: "git reset", keys: ["Space"] });
    expect(await decision({ text: "--hard" })).toBe("ask");
    await job("input", { keys: ["C-c"] });
    const atOnce = [{ text: "git reset", keys: ["Space"] }, { text: "--hard" }];
    const [, second] = await Promise.all(atOnce.map((input) => call("shell_job", { action: "input", ...input })));
    expect(second.error?.code).toBe("approval_required");
  });

  it("refuses a word as a key", async () => {
    await (await atTerminal("cat")).fails("invalid_arguments", "shell_job", { action: "input", keys: ["hello"] });
  });
});

describe("a job without tty", () => {
  it("says that a silent REPL, a screen and an arrow key need one", async () => {
    const { ok, fails } = workspace();
    await ok("shell_exec", { command: "sort", background: true });
    const results = [
      await fails("timeout", "shell_job", { action: "input", text: "1 + 1", wait_for: "2", timeout: 200 }),
      await fails("unsupported", "shell_job", { action: "screen" }),
      await fails("unsupported", "shell_job", { action: "input", keys: ["Up"] }),
    ];
    for (const { error } of results) expect(error.hint).toContain("tty: true");
    expect((await ok("shell_job", { action: "input", keys: ["C-d"], timeout: 30_000 })).data.output).toBe("1 + 1\n");
  });
});
