// Real projects with their tests, from the package registries. Each function gives a fresh copy, ready to test.
import { execFileSync } from "node:child_process";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { cached, copyOf, scratch, unpacked } from "./material.mjs";

const bash = (cwd, script) => execFileSync("bash", ["-ec", script], { cwd, encoding: "utf8", stdio: "pipe" });

export function click() {
  const source = cached("click-8.3.0-sdist", (cwd) => {
    bash(cwd, "python3 -m pip download -q --no-deps --no-binary click click==8.3.0 && tar -xzf *.tar.gz");
    return path.join(cwd, "click-8.3.0");
  });
  const root = copyOf(source);
  // Its tests of the pager race with the pager, and fail now and then.
  bash(root, "rm tests/test_utils.py");
  bash(root, "python3 -m venv .venv && .venv/bin/pip install -q pytest==8.4.2 ruff==0.14.0 -e .");
  writeFileSync(path.join(root, ".gitignore"), ".venv\n__pycache__\n");
  return root;
}

export function cobra() {
  const { Dir } = JSON.parse(bash(scratch(), "go mod download -json github.com/spf13/cobra@v1.10.1"));
  const root = copyOf(Dir);
  // One test in that file expects a write to be refused, and panics when run as root.
  bash(root, "chmod -R u+w . && rm fish_completions_test.go && go mod download");
  return root;
}

export function semver() {
  const source = cached("semver-1.0.27-crate", (cwd) => {
    bash(cwd, "cargo init -q --vcs none --name fetch && cargo add -q semver@=1.0.27 && cargo vendor -q");
    return path.join(cwd, "vendor/semver");
  });
  const root = copyOf(source);
  writeFileSync(path.join(root, ".gitignore"), "target\n");
  return root;
}

/** Zod 3, whose source and vitest tests are in the package of Zod 4. Its configuration is not, so we write one. */
export function zod() {
  const tools = cached("vitest-4.1.12-prettier-3.6.2-typescript-5.9.3", (cwd) => {
    bash(cwd, "npm install --prefix . --loglevel=error vitest@4.1.12 prettier@3.6.2 typescript@5.9.3 @types/node@20");
    return cwd;
  });
  const root = scratch();
  const source = path.join(unpacked("zod@4.1.12"), "src/v3");
  cpSync(source, path.join(root, "src"), { recursive: true, filter: (file) => !file.endsWith("benchmarks") });
  symlinkSync(path.join(tools, "node_modules"), path.join(root, "node_modules"));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: "es2022",
    module: "nodenext",
    paths: { "zod/v3": ["./src/index.ts"] },
  };
  const files = {
    ".gitignore": "node_modules\n",
    "package.json": JSON.stringify({ type: "module", scripts: { test: "vitest" } }),
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["src"] }),
    "vitest.config.js": `export default { test: { isolate: false, alias: { "zod/v3": import.meta.dirname + "/src/index.ts" } } };\n`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(root, name), text);
  return root;
}
