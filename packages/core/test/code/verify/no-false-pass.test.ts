import { expect, it } from "vitest";
import { eventually } from "../../../../../test/support/doors";
import { missing, PROJECT, scratch, workspace } from "../../../../../test/support/workspace";
import { BARE, nodeProject, places, tsconfig, withBrokenTsc } from "./support";

it("is unavailable with no checker, or with one that is configured and not installed", async () => {
  await workspace({ "a.js": "debugger" }).fails("unavailable", "code_verify", {});
  const project = nodeProject(["biome"], { "biome.json": "{}", "ruff.toml": "", "a.py": "" }, BARE);
  const result = await project.fails("unavailable", "code_verify", {});
  expect(result.data.runs.map(({ status }) => status)).toEqual(["passed", "incomplete"]);
  await project.fails("not_found", "code_verify", { path: "b.py" });
});

it.each([
  ["command_failed", "kill -9 $$"],
  ["command_failed", "echo 'heap out of memory' >&2; exit 134"],
  ["command_failed", "exit 1"],
  ["command_failed", "echo 'a.ts(1,1): error TS1: half way'; exit 134"],
  ["unavailable", "exit 0"],
])("is %s for a checker that does `%s`", async (code, script) => {
  await withBrokenTsc(script).fails(code, "code_verify", {});
});

it("stops a checker that runs out of time, or is cancelled", async () => {
  await withBrokenTsc("sleep 600").fails("timeout", "code_verify", { timeout: 200 });
  const project = withBrokenTsc("touch started; sleep 600");
  const stop = new AbortController();
  const call = project.fails("cancelled", "code_verify", {}, { signal: stop.signal });
  await eventually(() => expect(project.exists("started")).toBe(true));
  stop.abort();
  await call;
});

it("counts as running a command", async () => {
  await workspace({}, { mode: "read-only" }).fails("denied", "code_verify", {});
  await workspace({}, { mode: "ask" }).fails("approval_required", "code_verify", {});
  await workspace().fails("approval_required", "code_verify", { path: scratch() });
});

it.skipIf(missing("bwrap"))("runs checkers inside the sandbox", async () => {
  const outside = workspace();
  const escaping = withBrokenTsc(`touch inside '${outside.at("escaped")}'`);
  await workspace(escaping.root, { sandbox: true }).fails("command_failed", "code_verify", {});
  expect([escaping.exists("inside"), outside.exists("escaped")]).toEqual([true, false]);

  const files = {
    "tsconfig.json": '{ "files": [], "references": [{ "path": "a" }] }',
    "a/tsconfig.json": tsconfig({ composite: true }),
    "a/a.ts": "export const n: string = 1;",
  };
  const project = nodeProject(["tsc7"], files);
  const confined = workspace(project.root, { sandbox: true, roots: [project.root, PROJECT] });
  const result = await confined.fails("check_failed", "code_verify", { repo_path: project.root });
  expect(places(result)).toEqual(["a/a.ts:1 TS2322"]);
});

it("runs no checker whose command a rule denies", async () => {
  const w = workspace(withBrokenTsc("touch ran").root, { permissions: { deny: ["Bash(tsc *)"] } });
  await w.fails("denied", "code_verify", {});
  expect(w.exists("ran")).toBe(false);
});

it("takes a .venv that is a file, as pipenv allows, for no environment", async () => {
  const files = { ".venv": "name\n", venv: "", "a.py": "", "pyproject.toml": "[tool.ruff]\n" };
  const { text } = await workspace(files, { env: { PATH: "" } }).fails("unavailable", "code_verify", {});
  expect(text).toContain("ruff is not installed");
});
