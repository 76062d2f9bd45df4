import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { notLinux, notPosix } from "../../../../../test/support/systems.js";
import { git, missing, PROJECT, scratch, workspace } from "../../../../../test/support/workspace.js";

const grepped = async (w, args) => (await w.ok("grep_search", { pattern: "pin", output: "files", ...args })).data.paths;
const globbed = async (w, pattern, args) => (await w.ok("glob_search", { pattern, ...args })).data.paths.sort();

describe.each(["in a repository", "outside one"])("ignore rules %s", (where) => {
  function project() {
    const w = workspace({
      ".gitignore": "out/\r\n*.log\r\n!keep.log\r\n/src/made/\r\ncache/*\r\n",
      ".venv/.gitignore": "*\n",
      ...Object.fromEntries(
        ["src/a.js", "src/made/b.js", "src/c.log", "keep.log", "out/d.js", "out/e.log", "cache/f.js", ".venv/g.js"].map(
          (name) => [name, "pin\n"],
        ),
      ),
    });
    if (where === "in a repository") missing("git") ? w.write({ ".git/HEAD": "" }) : git(w.root, "init", "-q");
    return w;
  }

  it("hide the same files from every tool", async () => {
    const w = project();
    expect(await grepped(w)).toEqual(["keep.log", "src/a.js"]);
    expect(await grepped(w, { path: "src" })).toEqual(["src/a.js"]);
    expect(await grepped(w, { include: "*.log" })).toEqual(["keep.log"]);
    expect(await globbed(w, "*.{js,log}")).toEqual(["keep.log", "src/a.js"]);
    expect((await w.ok("view_repo_map", {})).text).toBe("src/\n  a.js\n.gitignore\nkeep.log");
    expect((await w.ok("list_dir", { path: "src" })).text).toMatch(/^a\.js \(4 B\)\n\[Ignored: made\/, c\.log\./);
  });

  it("hide nothing that is named", async () => {
    const w = project();
    expect(await globbed(w, "out/*")).toEqual(["out/d.js", "out/e.log"]);
    expect(await globbed(w, "cache/*.js")).toEqual(["cache/f.js"]);
    expect(await globbed(w, ".venv/*.js")).toEqual([".venv/g.js"]);
    expect(await globbed(w, "src/c.log")).toEqual(["src/c.log"]);
    expect(await grepped(w, { path: "src/c.log" })).toEqual(["src/c.log"]);
    expect(await grepped(w, { include: "out/*.js" })).toEqual(["out/d.js"]);
    expect((await w.ok("list_dir", { path: "out" })).data.total).toBe(2);
  });

  it("are named in an empty reply, with the way to lift them", async () => {
    const w = project();
    expect((await w.ok("glob_search", { pattern: "d.*" })).text).toMatch(/out\/.*include_ignored/);
    expect((await w.ok("grep_search", { pattern: "absent" })).text).toContain("include_ignored");
    expect(await globbed(w, "d.*", { include_ignored: true })).toEqual(["out/d.js"]);
    expect(await grepped(w, { include_ignored: true })).toHaveLength(8);
    expect((await w.ok("list_dir", { path: "src", include_ignored: true })).data.total).toBe(3);
  });
});

it.skipIf(missing("git"))(
  "obeys no .gitignore above the repository, and none that hides the whole workspace",
  async () => {
    const outer = scratch({
      ".gitignore": "*.js\nplain/\n",
      "repo/a.js": "",
      "plain/a.js": "",
      "plain/b.js": "",
      "plain/.gitignore": "b.js",
    });
    git(path.join(outer, "repo"), "init", "-q");
    expect(await globbed(workspace(path.join(outer, "repo")), "*.js")).toEqual(["a.js"]);
    expect(await globbed(workspace(path.join(outer, "plain")), "*.js")).toEqual(["a.js"]);
  },
);

describe("what cannot be searched", () => {
  it.skipIf(notLinux)("is noted beside the matches", async () => {
    const w = workspace({ a: "pin\n" });
    symlinkSync("gone", w.at("dangling"));
    writeFileSync(Buffer.concat([Buffer.from(w.at("caf")), Buffer.from([0xe9])]), "pin\n");
    const { text } = await w.ok("grep_search", { pattern: "pin" });
    expect(text).toMatch(/^a\n1: pin\n.*name is not UTF-8.*\n.*dangling/);
  });

  it.skipIf(notLinux).each(["caf\uFFFD.txt", "d\uFFFDj\uFFFD/a.txt"])(
    "is %s, whose name is not UTF-8, as reading it says",
    async (name) => {
      const w = workspace({ "cafe.txt": "" });
      const inLatin1 = (each) => Buffer.concat([Buffer.from(`${w.at(".")}/`), Buffer.from(each, "latin1")]);
      mkdirSync(inLatin1("déjà"));
      for (const file of ["café.txt", "déjà/a.txt"]) writeFileSync(inLatin1(file), "pin\n");
      expect(await grepped(w)).toContain(name);
      expect((await w.call("file_read", { path: name })).text).toMatch(/name is not UTF-8.*Rename it/s);
      expect((await w.call("file_read", { path: `x${name}` })).text).toContain("does not exist");
    },
  );

  it.skipIf(notPosix)("includes a linked folder that a glob would have gone through", async () => {
    const w = workspace({ "store/pkg/index.js": "", "modules/.keep": "" });
    symlinkSync("../store/pkg", w.at("modules/pkg"));
    expect((await w.ok("glob_search", { pattern: "*/pkg/*.js" })).warnings.join()).toContain("modules/pkg");
    expect(await globbed(w, "modules/pkg/*.js")).toEqual(["modules/pkg/index.js"]);
  });

  it.skipIf(notLinux)("includes a folder that may not be entered", () => {
    const root = scratch({ a: "pin\n", "locked/b": "pin\n" });
    chmodSync(path.join(root, "locked"), 0);
    onTestFinished(() => chmodSync(path.join(root, "locked"), 0o755));
    const script = `
      const { createRegistry } = await import("devtools-kit");
      const registry = createRegistry({ roots: [process.argv[1]] });
      console.log((await registry.call("grep_search", { pattern: "pin" })).text);`;
    // Root enters any folder, unless it gives up the capabilities that let it.
    const asUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] : [];
    const [program, ...args] = [...asUser, process.execPath, "--input-type=module", "-e", script, root];
    const text = execFileSync(program, args, { cwd: PROJECT, encoding: "utf8" });
    expect(text).toBe("a\n1: pin\nWarning: Skipped: locked (permission denied).\n");
  });
});

describe("permissions", () => {
  const files = { a: "pin\n", ".env": "KEY=pin-hush\n", ".env.example": "pin\n", "private/b": "pin-hush\n" };
  const permissions = { deny: ["Read(private/**)"] };

  it.each(["content", "files", "count"])("withhold secrets and denied files from %s, and say so", async (output) => {
    const w = workspace(files, { permissions });
    const result = await w.ok("grep_search", { pattern: "pin", output });
    expect(JSON.stringify(result.data)).not.toMatch(/hush|private|"\.env"/);
    expect(result.text).toContain(".env.example");
    expect(result.warnings.join()).toMatch(/withheld.*\.env, private\/b/);
    const reply = async (pattern) => (await w.ok("grep_search", { pattern, output })).text;
    expect(await reply("hush")).toBe(await reply("absent"));
  });

  it("put a named secret to the gate", async () => {
    const w = workspace(files, { permissions });
    await w.fails("approval_required", "grep_search", { pattern: "pin", path: ".env" });
    await w.fails("denied", "grep_search", { pattern: "pin", path: "private/b" });
    expect((await w.ok("grep_search", { pattern: "pin", path: ".env" }, { approve: () => true })).text).toContain(
      "hush",
    );
    expect((await w.ok("grep_search", { pattern: "pin", include: ".env" })).text).not.toContain("hush");
  });

  it.skipIf(notPosix)("judge a pattern or link that leads outside by its real place", async () => {
    const [w, outside] = [workspace(), scratch({ a: "pin\n" })];
    symlinkSync(outside, w.at("lib"));
    symlinkSync(path.join(outside, "a"), w.at("b"));
    for (const glob of ["lib/*", `${outside}/*`, `../${path.basename(outside)}/*`]) {
      await w.fails("approval_required", "glob_search", { pattern: glob });
      await w.fails("approval_required", "grep_search", { pattern: "pin", include: glob });
    }
    for (const tool of ["list_dir", "view_repo_map"]) await w.fails("approval_required", tool, { path: "lib" });
    expect(await grepped(w)).toEqual([]);
    expect(await grepped(w, { include: "b" })).toEqual([]);
    const approved = await w.ok("grep_search", { pattern: "pin", path: "lib" }, { approve: () => true });
    expect(approved.data.matches).toHaveLength(1);
  });
});

it.skipIf(missing("bash"))("opens the log of a command whose output was cut", async () => {
  const w = workspace();
  const { log_path: path } = (await w.ok("shell_exec", { command: "seq 100000" })).data;
  const [match] = (await w.ok("grep_search", { pattern: "^54321$", path })).data.matches;
  expect((await w.ok("file_read", { path, offset: match.line, limit: 1 })).data.content).toBe("54321\n");
});

it.skipIf(notPosix).each([
  ["glob_search", { pattern: "*" }],
  ["grep_search", { pattern: "pin" }],
  ["grep_search", { pattern: "pin", output: "files" }],
  ["grep_search", { pattern: "pin", output: "count" }],
  ["codebase_search", { query: "pin" }],
  ["list_dir", {}],
  ["view_repo_map", {}],
])("%s %j keeps a name with a line break on one line", async (tool, args) => {
  const { text } = await workspace({ "two\nlines.js": "pin\n" }, { embedding_model: "off" }).ok(tool, args);
  expect(text.split("\n").filter((line) => line.startsWith('"two\\nlines.js"'))).toHaveLength(1);
});
