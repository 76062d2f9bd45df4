import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { missing, workspace, writeFiles } from "../../../../../test/support/workspace";
import { BARE, link, NODE, nodeProject, PROGRAMS, PYTHON, places, tree } from "./support";

const ODD = "-a, b:%2C é";

it.skipIf(!NODE)("runs ESLint: errors fail, warnings pass, an ignored file and a broken config do not", async () => {
  const project = nodeProject(["eslint"], {
    "eslint.config.mjs": `console.log("hello");
      export default [{ ignores: ["gen/"] }, { rules: { "no-debugger": "error", eqeqeq: "warn" } }];`,
    [`${ODD}.js`]: "\ndebugger;",
    "b.js": "1 == 2;",
    "gen/c.js": "debugger;",
    ".eslintcache": "kept",
  });
  expect(places(await project.fails("check_failed", "code_verify", { path: `${ODD}.js` }))).toEqual([
    `${ODD}.js:2 no-debugger`,
  ]);
  expect((await project.ok("code_verify", { path: "b.js" })).text).toContain("b.js:1:3 warning eqeqeq");
  for (const path of ["gen", "gen/c.js"]) await project.fails("unavailable", "code_verify", { path });
  expect(project.read(".eslintcache")).toBe("kept");
  project.write({ "eslint.config.mjs": "import 'absent-plugin';" });
  expect((await project.fails("command_failed", "code_verify", {})).text).toContain("absent-plugin");
});

it("runs Biome's linter, on every diagnostic and not on formatting", async () => {
  const project = nodeProject(["biome"], {
    "biome.json": '{ "files": { "includes": ["**", "!gen"] } }',
    [`${ODD}.js`]: "debugger;\n".repeat(60),
    "b.js": "export   const b=1",
    "gen/c.js": "debugger;",
  });
  const result = await project.fails("check_failed", "code_verify", {});
  expect(places(result)).toContain(`${ODD}.js:60 lint/suspicious/noDebugger`);
  expect(result.text).toContain("and 10 more");
  await project.ok("code_verify", { path: "b.js" });
  await project.fails("unavailable", "code_verify", { path: "gen/c.js" });
  project.write({ "biome.json": '{ "nonsense": 1 }' });
  expect((await project.call("code_verify", { path: "b.js" })).text).toMatch(/^Error.*nonsense/s);
});

describe.skipIf(!PYTHON)("Python", () => {
  /** A project with a package that only its .venv has. */
  function pythonProject(files, options) {
    const project = workspace(files, options);
    execFileSync("python3", ["-m", "venv", "--without-pip", project.at(".venv")]);
    const where = ["-Bc", "import site; print(site.getsitepackages()[0], end='')"];
    const packages = execFileSync(project.at(".venv/bin/python"), where, { encoding: "utf8" });
    writeFiles(packages, { "only_here/__init__.py": "n: int = 1\n", "only_here/py.typed": "" });
    return project;
  }
  const MISTYPED = "from only_here import n\n\ns: str = n\n";

  it("runs ruff from .venv, and fixes nothing even if the config says to", async () => {
    const files = { "pyproject.toml": "[tool.ruff]\nfix = true\n", [`${ODD}.py`]: "import os\n", "b.py": "" };
    const project = pythonProject(files, BARE);
    link(`${PYTHON}/ruff`, project.at(".venv/bin/ruff"));
    const before = tree(project.root);
    expect(places(await project.fails("check_failed", "code_verify", {}))).toEqual([`${ODD}.py:1 F401`]);
    expect(project.read(`${ODD}.py`)).toBe("import os\n");
    await project.ok("code_verify", { path: "b.py" });
    expect(tree(project.root)).toEqual(before);
  });

  it("runs mypy from the PATH against the project's packages", async () => {
    const files = { "mypy.ini": "[mypy]\npretty = True\nshow_error_end = True\n", "my app.py": MISTYPED };
    const project = pythonProject(files, { env: { PATH: PYTHON } });
    const before = tree(project.root);
    const result = await project.fails("check_failed", "code_verify", { path: "my app.py" });
    expect(places(result)).toEqual(["my app.py:3 assignment"]);
    expect(result.text).toContain("ruff (., default settings): passed.\nmypy (mypy.ini): failed.");
    expect(tree(project.root)).toEqual(before);
    project.write({ "my app.py": "def (" });
    expect(places(await project.fails("check_failed", "code_verify", {}))).toContain("my app.py:1 syntax");
  });

  it("runs pyright where that is the one configured", async () => {
    const project = pythonProject({ "pyrightconfig.json": "{}", "a.py": MISTYPED, "b.py": "" }, BARE);
    link(PROGRAMS.pyright, project.at("node_modules/.bin/pyright"));
    expect(places(await project.fails("check_failed", "code_verify", {}))).toEqual(["a.py:3 reportAssignmentType"]);
    await project.ok("code_verify", { path: "b.py" });
  });
});

it.skipIf(missing("go"))("runs go vet on a package, and does not pass a file that a build tag leaves out", async () => {
  const project = workspace({
    "svc/go.mod": "module example.com/svc\n\ngo 1.19\n",
    "svc/a/a b.go": "package a\n\nfunc F(x int) {\n\tx = x\n}\n",
    "svc/b/b.go": "package b\n\nvar N int = M\n",
    "svc/c/c.go": "package c\n\nvar N = M\n",
    "svc/c/m.go": "package c\n\nvar M = 1\n",
    "svc/c/off.go": "//go:build never\n\npackage c\n\nvar O int = P\n",
  });
  expect(places(await project.fails("check_failed", "code_verify", {}))).toEqual([
    "svc/a/a b.go:4 vet",
    "svc/b/b.go:3 vet",
  ]);
  await project.ok("code_verify", { path: "svc/c/c.go" });
  await project.fails("unavailable", "code_verify", { path: "svc/c/off.go" });
});

it.skipIf(missing("cargo"))("runs cargo check in a workspace, offline, leaving nothing behind", async () => {
  const manifest = '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n';
  const project = workspace({
    "Cargo.toml": '[workspace]\nmembers = ["a"]\nresolver = "2"\n',
    "a/Cargo.toml": manifest,
    "a/src/lib.rs": 'pub fn f() -> i32 {\n    "one"\n}\n',
    "a/src/orphan.rs": "not rust",
  });
  const before = tree(project.root);
  expect(places(await project.fails("check_failed", "code_verify", {}))).toEqual(["a/src/lib.rs:2 E0308"]);
  project.write({ "a/src/lib.rs": "fn unused() {}\n" });
  expect(places(await project.ok("code_verify", { path: "a/src/lib.rs" }))).toEqual(["a/src/lib.rs:1 dead_code"]);
  await project.fails("unavailable", "code_verify", { path: "a/src/orphan.rs" });
  project.write({ "a/Cargo.toml": `${manifest}[dependencies]\nnot-fetched-yet = "1"\n` });
  expect((await project.fails("command_failed", "code_verify", {})).text).toContain("offline");
  expect(tree(project.root)).toEqual(before);
});
