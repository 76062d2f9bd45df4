import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { notPosix } from "../../../../../test/support/systems.js";
import { PROJECT, scratch, writeFiles } from "../../../../../test/support/workspace";

const PACKAGE = `node_modules/@vscode/ripgrep-${process.platform}-${process.arch}`;
let installed: string;

// A copy of the product, whose ripgrep the tests may replace.
beforeAll(() => {
  installed = scratch({ "node_modules/@vscode/ripgrep/index.js": "" });
  for (const name of ["bin", "dist", "package.json"]) {
    cpSync(path.join(PROJECT, name), path.join(installed, name), { recursive: true });
  }
  for (const name of readdirSync(path.join(PROJECT, "node_modules")).filter((name) => name !== "@vscode")) {
    symlinkSync(path.join(PROJECT, "node_modules", name), path.join(installed, "node_modules", name));
  }
  mkdirSync(path.join(installed, PACKAGE, "bin"), { recursive: true });
});

function withRipgrep(script, ...words) {
  writeFileSync(path.join(installed, PACKAGE, "bin/rg"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const cwd = writeFiles(scratch(), { "a.ts": "export const needle = 1;\n" });
  const env = { ...process.env, DEVTOOLS_HOME: scratch(), PATH: words[0] === "doctor" ? "" : process.env.PATH };
  const command = [path.join(installed, "bin/devtools.js"), ...words, "--json"];
  return JSON.parse(spawnSync(process.execPath, command, { cwd, env, encoding: "utf8" }).stdout);
}

const PANIC = "echo 'thread main panicked' >&2; exit 101";

describe.skipIf(notPosix)("a broken ripgrep", () => {
  it.each([
    ["grep_search", "needle"],
    ["grep_search", "need.e"],
    ["grep_search", "needle", "a.ts"],
    ["grep_search", "needle", "--output", "count"],
    ["glob_search", "*.ts"],
    ["view_repo_map"],
    ["codebase_search", "needle"],
    ["code_verify"],
  ])("fails %s %s", (...words) => {
    expect(withRipgrep(PANIC, ...words).error).toMatchObject({
      code: "io_error",
      message: expect.stringContaining("exit code 101 (thread main panicked)"),
    });
  });

  it.each([
    ["is killed", "kill -KILL $$"],
    ["crashes after some results", "printf './a.ts\\0'; exit 101"],
    ["fails without a word", "exit 2"],
    ["fails for a reason other than the pattern", "echo 'rg: out of memory' >&2; exit 2"],
    ["skips a file and then fails", "printf 'rg: ./b: Permission denied\\nrg: out of memory\\n' >&2; exit 2"],
  ])("is a failure when it %s", (_, script) => {
    expect(withRipgrep(script, "glob_search", "*.ts").error.code).toBe("io_error");
  });

  it("is reported by doctor", () => {
    expect(withRipgrep(PANIC, "doctor").error.message).toBe("Broken: ripgrep.");
  });
});
