import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { atTerminal, cli } from "../../../test/support/cli.js";
import { eventually, isAlive, PROBE_BIN, started } from "../../../test/support/doors.js";
import { notLinux } from "../../../test/support/systems.js";
import { missing, PROJECT, scratch } from "../../../test/support/workspace.js";

function lasting(files = {}, always = {}) {
  const root = scratch(files);
  const run = async (args, { cwd = root, ...options } = {}) =>
    (await cli(cwd, [...args, "--json", "--root", root], { ...always, ...options })).result;
  onTestFinished(() => run(["sessions", "--stop"]));
  const call = (args, options) => run([...args, "--session", "work"], options);
  const sessions = async () => (await run(["sessions"])).data.sessions;
  return { root, run, call, sessions, read: (name) => readFileSync(path.join(root, name), "utf8") };
}

it("keeps jobs from call to call, apart for each name, until it is stopped", async () => {
  const { call, run, sessions, read, root } = lasting();
  expect((await run(["shell_exec", "sleep 60", "--background"])).error.code).toBe("unsupported");
  const { job_id } = (await call(["shell_exec", "echo $$ > pid; sleep 60", "--background"])).data;
  const list = ["shell_job", "--action", "list"];
  expect((await run(list, { env: { DEVTOOLS_SESSION: "work" } })).text).toContain(job_id);
  expect((await run([...list, "--session", "other"])).text).not.toContain("sleep");

  const [{ pid }] = await sessions();
  await run(["sessions", "--stop", "--session", "other"]);
  expect(await sessions()).toEqual([{ name: "work", workspace: root, pid }]);
  await run(["sessions", "--stop"]);
  expect(isAlive(Number(read("pid")))).toBe(false);
  expect(await sessions()).toEqual([]);
});

it("gives each call its own directory, environment and settings, and no earlier call's", async () => {
  const { call, root } = lasting({ "sub/a.txt": "a", "b.txt": "b" });
  const wide = { env: { WORD: "first", DEVTOOLS_MODE: "full" } };
  const show = ["shell_exec", 'echo "$PWD [$WORD]"'];
  expect((await call([...show, "--yes"], wide)).data.stdout).toBe(`${root} [first]\n`);
  expect((await call(show, { cwd: path.join(root, "sub") })).data.stdout).toBe(`${root}/sub []\n`);

  expect((await call(["file_delete", "b.txt"])).error.code).toBe("approval_required");
  expect((await call(["file_write", "c.txt", "c", "--mode", "read-only"])).error.code).toBe("denied");
  expect((await call(["file_read", "b.txt", "--deny", "Read(b.txt)"])).error.code).toBe("denied");
  expect((await call(["file_read", "b.txt"])).data.content).toBe("b");
  expect((await call(["file_delete", "b.txt", "--yes"], { env: { DEVTOOLS_INSIDE_TOOL: "1" } })).error.code).toBe(
    "denied",
  );
  expect((await call(["file_delete", "b.txt", "--yes"])).success).toBe(true);
});

it.skipIf(notLinux)("asks at the caller's terminal", async () => {
  const { root, read } = lasting({ "a.txt": "a" });
  const terminal = atTerminal(root, ["file_delete", "a.txt", "--session", "work"]);
  await eventually(() => expect(terminal.screen).toContain("Allow?"));
  terminal.type("y\r");
  expect(await terminal.exit).toBe(0);
  expect(() => read("a.txt")).toThrow();
});

it("carries images and progress, and cancels on Ctrl-C", async () => {
  const { root, call, read } = lasting({}, { bin: PROBE_BIN });
  expect((await call(["probe_noise"])).images).toEqual([{ mime_type: "image/png", base64: "aGk=" }]);
  const waiting = started(["probe_wait", "--session", "work"], { bin: PROBE_BIN, cwd: root });
  await eventually(() => expect(waiting.stderr.join()).toContain("probe_wait"));
  waiting.child.kill("SIGINT");
  expect(await waiting.exited).toBe(130);
  expect(read("cancelled")).toBe("");
});

it("tells the listeners of your own CLI all of a command's output, and shows its last line as progress", async () => {
  const bin = path.join(PROJECT, "test/project/with-output-log.mjs");
  const { root, read } = lasting({}, { bin });
  const command = "echo one; until [ -e go ]; do sleep 0.05; done; echo two >&2";
  const running = started(["shell_exec", command, "--session", "work"], { bin, cwd: root });
  await eventually(() => expect(running.stderr.join()).toMatch(/\d s: one/));
  writeFileSync(path.join(root, "go"), "");
  expect(await running.exited).toBe(0);
  expect(read("output.log")).toBe("stdout: one\nstderr: two\n");
});

it("starts one server, which only its owner can reach, for first calls at once and after a crash", async () => {
  const { call, sessions } = lasting();
  const serversOfThree = async () => {
    const results = await Promise.all([1, 2, 3].map(() => call(["shell_exec", "echo $PPID"])));
    return [...new Set(results.map(({ data }) => Number(data.stdout)))];
  };
  const first = await serversOfThree();
  expect(first).toEqual([(await sessions())[0].pid]);

  const records = path.join(process.env.DEVTOOLS_HOME, "sessions");
  const { socket } = readdirSync(records)
    .map((name) => JSON.parse(readFileSync(path.join(records, name), "utf8")))
    .find(({ pid }) => pid === first[0]);
  expect([records, path.dirname(socket)].map((folder) => statSync(folder).mode & 0o077)).toEqual([0, 0]);

  process.kill(first[0], "SIGKILL");
  const second = await serversOfThree();
  expect(second).toEqual([(await sessions())[0].pid]);
  expect(second).not.toEqual(first);
  expect(() => statSync(path.dirname(socket))).toThrow();
});

// A root may hold the folder for temporary files, and the sandbox lets a command use what lies in a root.
it.skipIf(missing("bwrap")).each(["outside the root", "in the root"])(
  "hides its servers' sockets and tokens from a sandboxed command, with the state and temporary folders %s",
  async (where) => {
    const root = mkdtempSync("/tmp/devtools-root-");
    onTestFinished(() => rmSync(root, { recursive: true, force: true }));
    const [home, temporary] = where === "in the root" ? [`${root}/state`, root] : [scratch(), "/tmp"];
    const run = async (...args) =>
      (await cli(root, [...args, "--json", "--root", root], { env: { DEVTOOLS_HOME: home, TMPDIR: temporary } }))
        .result;
    onTestFinished(() => run("sessions", "--stop"));
    await run("system_info", "--session", "work");
    await run("system_info", "--session", "work", "--sandbox");
    const files = readdirSync(`${home}/sessions`).map((name) => `${home}/sessions/${name}`);
    const sockets = files.map((file) => JSON.parse(readFileSync(file, "utf8")).socket);
    writeFileSync(
      `${root}/look.sh`,
      `for each in ${[...files, ...sockets].join(" ")}; do [ -e $each ] && echo seen; done; :`,
    );
    const look = async (...flags) => (await run("shell_exec", "sh look.sh", "--mode", "full", ...flags)).data.stdout;
    expect(await look("--session", "work")).toBe("seen\n".repeat(4));
    expect(await look("--session", "work", "--sandbox")).toBe("");
    expect(await look("--sandbox", "--sandbox-network")).toBe("");
  },
);

it("replaces the server when the installation changes, and says so", async () => {
  const copy = scratch();
  mkdirSync(path.join(copy, "dist"));
  cpSync(path.join(PROJECT, "bin"), path.join(copy, "bin"), { recursive: true });
  cpSync(path.join(PROJECT, "dist/command.cjs"), path.join(copy, "dist/command.cjs"));
  symlinkSync(path.join(PROJECT, "node_modules"), path.join(copy, "node_modules"));
  const { call, sessions } = lasting({ "a.txt": "a" }, { bin: path.join(copy, "bin/devtools.js") });
  expect((await call(["file_read", "a.txt"])).warnings).toEqual([]);
  const [before] = await sessions();
  utimesSync(path.join(copy, "dist/command.cjs"), new Date(0), new Date(0));
  expect((await call(["file_read", "a.txt"])).warnings).toEqual([expect.stringContaining("began anew")]);
  expect((await sessions())[0].pid).not.toBe(before.pid);
});

it("ends when it is idle", async () => {
  const { call, root } = lasting();
  const home = scratch();
  const env = { DEVTOOLS_SESSION_IDLE: "300", DEVTOOLS_HOME: home };
  expect((await call(["shell_exec", "pwd"], { env })).data.stdout).toBe(`${root}\n`);
  await eventually(() => expect(readdirSync(path.join(home, "sessions"))).toEqual([]));
});

it("refuses a name that is no name", async () => {
  expect((await lasting().run(["system_info", "--session", "../x"])).error.code).toBe("invalid_arguments");
});
