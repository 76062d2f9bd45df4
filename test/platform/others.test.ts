// Bun, Deno, and as much of macOS and Git Bash as Linux can show.
import { execFile, execFileSync, spawn } from "node:child_process";
import { symlinkSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { gitBashArguments } from "../../packages/core/src/host/platform/shells";
import { checked, INSTALLED, install, tsconfig } from "../../packages/core/test/code/support";
import { sleeper } from "../../packages/core/test/run/processes";
import { MODEL, noModel, SHOP } from "../../packages/core/test/search/semantic/support";
import { cli } from "../support/cli";
import { notLinux, notPosix } from "../support/systems";
import { BIN, git, missing, PROJECT, scratch } from "../support/workspace";

const LIBRARY = JSON.stringify(pathToFileURL(path.join(PROJECT, "dist/index.js")).href);
const run = promisify(execFile);

describe.each([
  { runtime: "bun", flags: [], evaluate: ["-e"], terminal: /cannot have a terminal under Bun/ },
  { runtime: "deno", flags: ["run", "--allow-all", "--no-lock"], evaluate: ["eval", "--no-lock"], terminal: /^yes/ },
])("under $runtime", ({ runtime, flags, evaluate, terminal }) => {
  const env = () => ({ ...process.env, DO_NOT_TRACK: "1", DENO_NO_UPDATE_CHECK: "1", DENO_DIR: scratch() });

  it.skipIf(notPosix || missing(runtime))(
    "the library runs programs, ends them, and lets its host exit",
    async () => {
      const root = scratch({
        "a.ts": "const n: number = 1;\nconsole.log(n);\n",
        "a.test.mjs": 'import test from "node:test";\ntest("a", () => {});\n',
      });
      git(root, "init");
      const sleep = sleeper();
      const calls = [
        ["shell_exec", { command: "cat; echo err >&2; echo b > b.txt; exit 3", stdin: "in\n" }, /in\n.*err.*b\.txt/s],
        ["grep_search", { pattern: "const" }, /a\.ts/],
        ["git_status", {}, /b\.txt/],
        ["file_run", { path: "a.ts" }, /^1$/m],
        ["run_tests", { path: "a.test.mjs" }, /1 passed/],
        ["file_edit", { path: "a.ts", old_string: "= 1", new_string: '= "1"' }, /not assignable/],
        ["shell_exec", { command: "test -t 1 && echo yes", tty: true }, terminal],
        ["shell_exec", { command: sleep.command, timeout: 300 }, /timeout/],
        ["shell_exec", { command: sleep.command, background: true }, /job/i],
      ];
      const script = `import { createRegistry } from ${LIBRARY};
      const registry = createRegistry({ roots: [${JSON.stringify(root)}], mode: "full", check_timeout: 60000 });
      const texts = [];
      for (const [tool, args] of ${JSON.stringify(calls)}) texts.push((await registry.call(tool, args)).text);
      console.log(JSON.stringify(texts));`;
      const { stdout } = await run(runtime, [...evaluate, script], { cwd: PROJECT, env: env() });
      expect(JSON.parse(stdout)).toEqual(calls.map(([, , text]) => expect.stringMatching(text)));
      await sleep.reaches(0);
    },
    180_000,
  );

  it.skipIf(notPosix || missing(runtime) || !INSTALLED)("the project's own compiler answers, from Node", async () => {
    const { root } = install(checked({ "tsconfig.json": tsconfig() }), "typescript-5.4");
    // Only up to 5.4 is this an error.
    const content = "export const all: number[] = [1, null].filter((n) => n !== null);\n";
    const args = [...flags, BIN, "file_write", "a.ts", "--content", content, "--check-timeout", "50000"];
    const { stdout } = await run(runtime, args, { cwd: root, env: env() }).catch((failure) => failure);
    expect(stdout).toContain("TS2322");
  });

  it.skipIf(notPosix || missing(runtime) || noModel)("the embedding model runs in its own process", async () => {
    const options = { cwd: scratch(SHOP), env: { ...env(), DEVTOOLS_EMBEDDING_MODEL: MODEL } };
    expect((await run(runtime, [...flags, BIN, "index"], options)).stdout).toContain("3 passages newly embedded");
  });

  it.skipIf(notPosix || missing(runtime))("the command works", async () => {
    const { stdout } = await run(runtime, [...flags, BIN, "shell_exec", "echo $((6 * 7))"], {
      cwd: scratch(),
      env: env(),
    });
    expect(stdout).toContain("42");
  });
});

// The product is told that it runs on macOS, so it reads `ps` and not /proc.
describe.skipIf(notLinux)("without /proc, a daemon ends", () => {
  function host(command, more = "") {
    const script = `Object.defineProperty(process, "platform", { value: "darwin" });
      const { createRegistry } = await import(${LIBRARY});
      const registry = createRegistry({ roots: [process.cwd()], mode: "full", track_commands: false });
      console.log((await registry.call("shell_exec", { command: ${JSON.stringify(command)} })).text);${more}`;
    return [process.execPath, ["--input-type=module", "-e", script], { cwd: scratch() }];
  }

  it("with the command that started it", async () => {
    const sleep = sleeper();
    const { stdout } = await run(
      ...host(`(setsid sh -c ': > up; exec ${sleep.command}' &); until [ -e up ]; do sleep 0.05; done`),
    );
    expect([stdout, sleep.count()]).toEqual([expect.stringContaining("background"), 0]);
  });

  it("with a host that is killed", async () => {
    const sleep = sleeper();
    const child = spawn(...host(`(setsid ${sleep.command} &); ${sleep.command}`));
    onTestFinished(() => void child.kill());
    await sleep.reaches(2);
    child.kill("SIGKILL");
    await sleep.reaches(0);
  });
});

it.skipIf(notPosix)("works where the temporary folder is reached through a link, as on macOS", async () => {
  const link = path.join(scratch(), "var");
  symlinkSync(scratch({ "project/a.txt": "a\n" }), link);
  const env = { TMPDIR: link, DEVTOOLS_HOME: path.join(link, "state") };
  const call = (...args) => cli(link, [...args, "--root", path.join(link, "project"), "--json"], { env });
  const { result } = await call("shell_exec", `echo b > $TMPDIR/b; cp $TMPDIR/b ${link}/project/a.txt`);
  expect(result.data.files).toMatchObject([{ path: "a.txt", action: "modified" }]);
  expect((await call("undo", result.data.change_id)).code).toBe(0);
  expect((await call("file_read", path.join(link, "project/a.txt"))).result.text).toMatch(/\ba$/m);
});

it.skipIf(notPosix)("hands Git Bash any command in a form that means the same", () => {
  const text = fc.string({ unit: fc.constantFrom(..."\\\"'$`\n\r a5é*!") });
  fc.assert(
    fc.property(text, fc.constantFrom(1, 3000), (part, times) => {
      const given = part.repeat(times);
      const args = gitBashArguments(`printf %s $# '${given.replaceAll("'", "'\\''")}'`);
      expect(args.filter((each) => /"|\\\\/.test(each) || each.length > 8100)).toEqual([]);
      expect(execFileSync("bash", args, { encoding: "utf8" })).toBe(`0${given}`);
    }),
    { numRuns: 40, seed: 1 },
  );
});
