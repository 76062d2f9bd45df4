// What only Windows can show. CI runs these under Wine: see .ci/checks/windows.sh.
import { execFileSync } from "node:child_process";
import { closeSync, copyFileSync, mkdirSync, openSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { cli } from "../support/cli";
import { connect, eventually, isAlive } from "../support/doors";
import { ON_WINDOWS } from "../support/systems";
import { scratch, workspace } from "../support/workspace";

const system = (name = "") => path.join(process.env.SystemRoot, "System32", name);
const searchPath = (...folders) => vi.stubEnv("PATH", [...folders, path.dirname(process.execPath), system()].join(";"));
const describeShell = (w) => w.registry.list().find(({ name }) => name === "shell_exec").description;
const slashed = (file) => file.replaceAll("\\", "/");

describe.skipIf(!ON_WINDOWS)("on Windows", () => {
  // Whatever Git this machine has is out of sight.
  beforeEach(() => {
    searchPath();
    for (const name of ["ProgramFiles", "LOCALAPPDATA"]) vi.stubEnv(name, scratch());
  });
  afterEach(() => vi.unstubAllEnvs());

  describe("a command", () => {
    /** Starts a child that outlives it, and notes the child's pid. With an argument, it then exits. */
    const TREE = {
      "tree.cjs": `const options = { detached: true, stdio: "ignore" };
        const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 3e5)"], options);
        require("fs").writeFileSync("pid", String(child.pid));
        if (process.argv[2]) child.unref();`,
    };
    const unruled = (files = TREE, options = {}) => workspace(files, { mode: "full", ...options });
    async function childIn(w) {
      await eventually(() => expect(w.read("pid")).toMatch(/\d/));
      return Number(w.read("pid"));
    }

    it("runs in the shell that the description names, with its input, output and exit code", async () => {
      const w = unruled({ "a.cjs": 'process.stdin.pipe(process.stdout); console.error("é"); process.exitCode = 1' });
      expect(describeShell(w)).toMatch(/^Run a (cmd\.exe|Windows PowerShell 5) command/);
      const { data } = await w.fails("command_failed", "shell_exec", { command: 'node "a.cjs"', stdin: "hello\n" });
      expect(data).toMatchObject({ stdout: "hello\n", stderr: "é\n", exit_code: 1 });
    });

    it("has what it changed undone", async () => {
      const w = unruled({ "src/a.txt": "a\r\n", "b.txt": "b", "sub/x": "" });
      const script = "fs.writeFileSync('b.txt','');fs.rmSync('src',{recursive:true});fs.writeFileSync('sub/c','')";
      const { data } = await w.ok("shell_exec", { command: `node -e "${script}"` });
      expect(data.files.map((file) => file.path).sort()).toEqual(["b.txt", "src/a.txt", "sub/c"]);
      await w.ok("undo", { change_id: data.change_id });
      expect([w.read("src/a.txt"), w.read("b.txt"), w.exists("sub/c")]).toEqual(["a\r\n", "b", false]);
    });

    it("times out", async () => {
      await unruled().fails("timeout", "shell_exec", { command: 'node -e "setTimeout(Date, 3e5)"', timeout: 1000 });
    });

    it("takes with it a process whose parent has exited", async () => {
      const w = unruled();
      const { warnings } = await w.ok("shell_exec", { command: "node tree.cjs exit" });
      expect([isAlive(await childIn(w)), warnings.join()]).toEqual([false, expect.stringContaining("background")]);
    });

    it.each([{ action: "kill" }, { action: "input", keys: ["C-c"] }])("ends with all it started on %j", async (how) => {
      const w = unruled();
      await w.ok("shell_exec", { command: "node tree.cjs", background: true });
      const pid = await childIn(w);
      expect(isAlive(pid)).toBe(true);
      await w.ok("shell_job", how);
      await eventually(() => expect(isAlive(pid)).toBe(false));
    });

    it("ends with all it started when the server is killed", async () => {
      const w = unruled();
      const { call, transport } = await connect("stdio", "2025-06-18", ["--root", w.root, "--mode", "full"]);
      await call("shell_exec", { command: "node tree.cjs", background: true });
      const pid = await childIn(w);
      process.kill(transport.pid, "SIGKILL");
      await eventually(() => expect(isAlive(pid)).toBe(false));
    });

    it("asks, since its shell cannot be analysed, unless a rule allows exactly that text", async () => {
      const w = workspace({}, { permissions: { allow: ["Bash(echo a)", "Bash(node *)"] } });
      await w.ok("shell_exec", { command: "echo a" });
      for (const command of ["echo b", "node -v & del a"]) {
        expect((await w.fails("approval_required", "shell_exec", { command })).text).toContain("cannot be analysed");
      }
    });

    it("passes no deny rule unasked, in any mode", async () => {
      const w = unruled({ "keys/a.txt": "" }, { permissions: { deny: ["Bash(git push *)", "Read(keys/**)"] } });
      for (const command of ["cd . & GIT.exe push", 'type "KEYS\\a.txt."'])
        await w.fails("denied", "shell_exec", { command });
      await w.fails("approval_required", "shell_exec", { command: "g^it push" });
    });

    it("is refused where it needs bash or a terminal", async () => {
      const w = unruled({ "package.json": "{}", "a.test.js": 'require("node:test")("a", () => {})' });
      expect((await w.fails("unavailable", "run_tests", { path: "a.test.js" })).text).toContain("Git Bash");
      await w.fails("unsupported", "shell_exec", { command: "echo a", tty: true });
    });

    it("lives on in a named session of the CLI", async () => {
      const w = unruled();
      const call = (...args) => cli(w.root, [...args, "--session", "work", "--mode", "full"]);
      try {
        expect(await call("shell_exec", "node tree.cjs", "--background")).toMatchObject({ code: 0 });
        await childIn(w);
        expect((await call("shell_job", "list")).stdout).toContain("running");
      } finally {
        await cli(w.root, ["sessions", "--stop"]);
      }
      await eventually(() => expect(isAlive(Number(w.read("pid")))).toBe(false));
    });
  });

  // Only the choice of shell and the analysis: these empty files are never started.
  describe("Git Bash", () => {
    it("is found beside git, and WSL's bash is not taken for it", () => {
      const apps = scratch({ "WindowsApps/bash.exe": "", "Git/cmd/git.exe": "", "Git/bin/bash.exe": "" });
      searchPath(path.join(apps, "WindowsApps"));
      expect(describeShell(workspace())).not.toContain("Bash");
      searchPath(path.join(apps, "WindowsApps"), path.join(apps, "Git/cmd"));
      expect(describeShell(workspace())).toContain("Git Bash");
    });

    it("has its commands judged by the files that they reach", async () => {
      vi.stubEnv("ProgramFiles", scratch({ "Git/bin/bash.exe": "" }));
      const w = workspace({ "keys/a.txt": "" }, { permissions: { deny: ["Read(keys/**)", "Bash(curl *)"] } });
      const decisionOn = async (command) => (await w.registry.plan("shell_exec", { command })).decision;
      const inBash = slashed(w.root).replace(/^(\w):/, (_, drive) => `/${drive.toLowerCase()}`);
      for (const command of ["ls 2>/dev/null", "echo a > /tmp/a", `cd '${inBash}' && echo a > b`]) {
        expect(await decisionOn(command), command).toBe("allow");
      }
      const files = [`'${inBash}/keys/a.txt'`, `'${inBash}'/k*/*`, "KEYS./a.txt", "'keys\\a.txt::$DATA'"];
      for (const command of [...files.map((file) => `cat ${file}`), "CURL.EXE a"]) {
        expect(await decisionOn(command), command).toBe("deny");
      }
    });
  });

  describe("a program", () => {
    it("is never taken from the repository", async () => {
      const w = workspace({ ".git/HEAD": "ref: refs/heads/main\n", ".git/objects/x": "", ".git/refs/x": "" });
      // As git, the one fails without a word and the other says its own name.
      const installed = scratch();
      copyFileSync(system("hostname.exe"), w.at("git.exe"));
      copyFileSync(process.execPath, path.join(installed, "git.exe"));
      searchPath(".", installed);
      expect((await w.call("git_status", {})).text).toMatch(/Cannot find module|bad option/);
    });

    it("is started through its .cmd shim, and no argument becomes a command", async () => {
      const w = workspace({
        "eslint.config.js": "",
        "node_modules/.bin/eslint": "#!/bin/sh\n",
        "node_modules/.bin/eslint.cmd": '@echo off\r\nnode "%~dp0\\eslint.cjs" %*\r\n',
        "node_modules/.bin/eslint.cjs": `const filePath = process.argv.at(-1);
          require("fs").writeFileSync("given", filePath);
          console.log(JSON.stringify([{ filePath, messages: [] }]));`,
      });
      for (const name of ["a & mkdir planted & (b).js", "a&md,planted&^!é.js"]) {
        w.write({ [name]: "" });
        await w.ok("code_verify", { path: name });
        expect([w.read("given"), w.exists("planted")]).toEqual([`.\\${name}`, false]);
      }
      w.write({ "%OS%.js": "" });
      expect((await w.call("code_verify", { path: "%OS%.js" })).text).toContain("cannot safely be given");
    });

    it("runs TypeScript, and a virtual environment's Python", async () => {
      const w = workspace({ "a b.ts": "const n: number = await 2; console.log(n, process.argv[2]); export {};" });
      expect((await w.ok("file_run", { path: "a b.ts", args: ['"a\\" &'] })).data.stdout).toBe('2 "a\\" &\n');
      w.write({ "a.py": "", ".venv/Scripts/python.cmd": "@echo from the environment\r\n" });
      expect((await w.ok("file_run", { path: "a.py" })).data.stdout).toContain("from the environment");
    });
  });

  describe("a path", () => {
    const FILES = { "Private Keys/Long secret name.txt": "needle", "open.txt": "needle" };
    const SECRET = "Private Keys/Long secret name.txt";

    function shortName(folder, name) {
      const listing = execFileSync("cmd", ["/c", "dir", "/x"], { cwd: folder, encoding: "utf8" });
      // A disk may be set to make none.
      return new RegExp(`(\\S+~\\S+) +${name}`).exec(listing)?.[1] ?? name;
    }

    it("passes no deny rule under another spelling", async () => {
      const w = workspace(FILES, { mode: "full", permissions: { deny: [`Read(${SECRET})`, `Edit(${SECRET})`] } });
      const short = [shortName(w.root, "Private Keys"), shortName(w.at("Private Keys"), "Long secret name.txt")];
      const whole = w.at(SECRET);
      const sameFile = [
        SECRET.toUpperCase(),
        short.join("\\"),
        whole.toLowerCase(),
        `\\\\?\\${whole}`,
        `\\\\.\\${whole}`,
      ];
      const noName = [`${SECRET}.`, "Private Keys./Long secret name.txt", `${SECRET}::$DATA`, `${SECRET}:a`];
      for (const [code, spellings] of Object.entries({ denied: sameFile, invalid_arguments: noName })) {
        for (const path of spellings) {
          await w.fails(code, "file_read", { path });
          await w.fails(code, "grep_search", { path, pattern: "needle" });
          await w.fails(code, "file_write", { path, content: "" });
          await w.fails(code, "file_delete", { path });
          await w.fails(code, "file_move", { path, destination: "taken.txt" });
        }
      }
      expect((await w.ok("grep_search", { pattern: "needle", path: short[0] })).text).not.toContain(":needle");
      expect([readdirSync(w.at("Private Keys")), w.read(SECRET)]).toEqual([["Long secret name.txt"], "needle"]);
    });

    it("is not let through in a command as a device or network path", async () => {
      const w = workspace(FILES, { mode: "full", permissions: { deny: [`Read(${SECRET})`] } });
      const decide = async (command) => (await w.registry.plan("shell_exec", { command })).decision;
      expect([await decide("type a.txt"), await decide("type \\\\.\\UNC\\x")]).toEqual(["ask", "deny"]);
    });

    it("does not lead to a root or to git's data under another spelling", async () => {
      const w = workspace({ ".git/HEAD": "" }, { mode: "full" });
      await w.fails("denied", "file_delete", { path: w.root.toUpperCase(), recursive: true });
      await w.fails("denied", "file_move", { path: shortName(w.root, ".git"), destination: "moved" });
    });

    it("is matched by a rule with backslashes, a drive or another letter case", async () => {
      const root = scratch(FILES);
      const inBash = `//${root[0].toLowerCase()}${slashed(root.slice(2))}`;
      const fromHome = `~\\${path.relative(homedir(), root)}`;
      for (const start of ["", `${root}\\`, `${slashed(root).toLowerCase()}/`, `${inBash}/`, `${fromHome}\\`]) {
        const w = workspace(root, { permissions: { deny: [`Read(${start}private keys\\*.txt)`] } });
        await w.fails("denied", "file_read", { path: SECRET });
        await w.ok("file_read", { path: "open.txt" });
      }
    });

    it("is remembered by an answer of always", async () => {
      const outside = path.join(scratch({ "a (1)/[b].txt": "" }), "a (1)", "[b].txt");
      const approve = vi.fn(() => "always");
      const w = workspace({}, { approve });
      for (const path of [outside, outside.toUpperCase()]) await w.ok("file_read", { path });
      expect(approve).toHaveBeenCalledTimes(1);
    });

    it("is understood as Windows and Git Bash print it, and shown with slashes", async () => {
      const w = workspace({ "src/a.ts": "one\ntwo\n" });
      const inBash = `/${w.root[0].toLowerCase()}${slashed(w.at("src/a.ts").slice(2))}`;
      for (const path of ["src\\a.ts", w.at("src/a.ts"), `${w.at("src/a.ts")}:2`, inBash]) {
        expect((await w.ok("file_read", { path })).text).toContain("two");
      }
      expect((await w.ok("glob_search", { pattern: "*.ts", path: w.at("src") })).text).toBe("src/a.ts");
    });

    it("makes no file that Windows could not open again", async () => {
      const w = workspace();
      for (const path of ["NUL", "src/con.txt", "a./b", "what?.md"]) {
        expect((await w.fails("invalid_arguments", "file_write", { path, content: "a" })).text).toContain("on Windows");
      }
      expect(readdirSync(w.root)).toEqual([]);
    });
  });

  describe("a disk that ignores letter case", () => {
    const patch = (...lines) => ({ patch: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n") });

    it("has a file's case changed, and changed back by undo", async () => {
      const w = workspace({ "new.txt": "a\n" }, { mode: "full" });
      const rename = "fs.renameSync('new.txt','t');fs.renameSync('t','New.txt')";
      for (const [tool, args] of [
        ["file_move", { path: "new.txt", destination: "New.txt" }],
        ["apply_patch", patch("*** Update File: new.txt", "*** Move to: New.txt", "@@", "-a", "+b")],
        ["shell_exec", { command: `node -e "${rename}"` }],
      ]) {
        const { change_id } = (await w.ok(tool, args)).data;
        expect(readdirSync(w.root), tool).toEqual(["New.txt"]);
        await w.ok("undo", { change_id });
        expect([readdirSync(w.root), w.read("new.txt")], tool).toEqual([["new.txt"], "a\n"]);
      }
    });

    it("keeps a file's name when it is edited under another", async () => {
      const w = workspace({ "README.md": "a\nb\n" });
      const edit = (name, line) => [`*** Update File: ${name}`, "@@", `-${line}`, `+${line}!`];
      await w.ok("apply_patch", patch(...edit("readme.md", "a"), ...edit("Readme.MD", "b")));
      expect([readdirSync(w.root), w.read("README.md")]).toEqual([["README.md"], "a!\nb!\n"]);
    });

    it("loses no file to another of the same name", async () => {
      const w = workspace({ "a.txt": "old", "b.txt": "b", "src/x": "x" }, { mode: "full" });
      await w.fails("conflict", "apply_patch", patch("*** Add File: c.txt", "+1", "*** Add File: C.txt", "+2"));
      await w.fails("already_exists", "file_move", { path: "b.txt", destination: "A.txt" });
      expect((await w.fails("conflict", "file_move", { path: "src", destination: "Src" })).text).toContain(
        "another name",
      );
      await w.ok("file_delete", { path: "A.TXT" });
      w.write({ "A.txt": "new" });
      await w.fails("conflict", "undo", {});
      expect([readdirSync(w.root).sort(), w.read("a.txt")]).toEqual([["A.txt", "b.txt", "src"], "new"]);
    });

    it("loses nothing when a command's renaming of a folder is undone", async () => {
      const w = workspace({ "src/x": "x" }, { mode: "full" });
      const { data } = await w.ok("shell_exec", {
        command: `node -e "fs.renameSync('src','t');fs.renameSync('t','Src')"`,
      });
      await w.fails("conflict", "undo", { change_id: data.change_id });
      expect(w.read("Src/x")).toBe("x");
    });
  });

  it("writes a file that another program has open", async () => {
    const w = workspace({ "a.txt": "one\n" });
    const held = openSync(w.at("a.txt"), "r");
    await w.ok("file_edit", { path: "a.txt", old_string: "one", new_string: "1" }).finally(() => closeSync(held));
    expect([readdirSync(w.root), w.read("a.txt")]).toEqual([["a.txt"], "1\n"]);
  });

  it("sets up the Store's build of Claude Desktop in the file that it reads", async () => {
    const folder = path.join(process.env.LOCALAPPDATA, "Packages/Claude_abc/LocalCache/Roaming/Claude");
    mkdirSync(folder, { recursive: true });
    await cli(scratch(), ["setup", "claude-desktop", "--write"], { env: { APPDATA: scratch() } });
    expect(readdirSync(folder)).toEqual(["claude_desktop_config.json"]);
  });
});
