import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { BIN, missing, scratch } from "../../../../../test/support/workspace.js";
import { expectCounts, project } from "./support.js";

const PACKAGE = { "package.json": '{"scripts": {"test": "node --test"}}' };
const tests = (body) => `const { it } = require("node:test"); const assert = require("node:assert");\n${body}\n`;
const PASSING = { ...PACKAGE, "a.test.js": tests('it("a", () => {});') };
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

describe("finding the project", () => {
  it("says what it looked for", async () => {
    const { failsWith } = project({ "package.json": '{"scripts": {"test": "mocha"}}', "test/a.js": "" });
    expect((await failsWith("unavailable")).text).toMatch(
      /package.json.*pyproject.toml.*go.mod.*Cargo.toml.*pom.xml.*build.gradle/,
    );
    await failsWith("not_found", { path: "absent" });
    await failsWith("no_match", { failed: true });
  });

  it("takes the one project below the root, and lists several", async () => {
    const { passes, failsWith, write } = project(inFolder("web", PASSING));
    expect((await passes()).text).toMatch(/^1 passed \(node --test, [\d.]+ s\)\.$/);
    write(inFolder("admin", PASSING));
    expect((await failsWith("unavailable")).text).toContain("admin, web");
  });

  it("names the projects inside one that its runner does not reach", async () => {
    const { passes } = project({ ...PASSING, "api/go.mod": "module api\n", "api/a_test.go": "package api\n" });
    expect((await passes()).warnings).toEqual([expect.stringContaining("api")]);
  });

  it.skipIf(missing("go"))("runs each language of a folder", async () => {
    const go = {
      "go.mod": "module a\n",
      "a_test.go": 'package a\nimport "testing"\nfunc TestA(t *testing.T) { t.Fatal("no") }\n',
    };
    const { red, failsWith } = project({ ...PASSING, ...go });
    expectCounts(await red(), { passed: 1, failed: 1 });
    expect((await red({ failed: true })).data.runner).toBe("go test");
    await failsWith("invalid_arguments", { args: ["-v"] });
  });
});

describe("the policy", () => {
  it("judges the command that would run", async () => {
    const { registry } = project(
      { ...PASSING, ...inFolder("web", PASSING) },
      { mode: "ask", permissions: { allow: ["Bash(npm test *)"] } },
    );
    expect(await registry.plan("run_tests", { name: "a" })).toMatchObject({ decision: "allow" });
    expect(await registry.plan("run_tests", { path: "web" })).toMatchObject({ decision: "allow" });
    await project(PASSING, { permissions: { deny: ["Bash(npm *)"] } }).failsWith("denied");
    await project(PASSING, { mode: "read-only" }).failsWith("denied");
  });

  it("asks the same question each time", async () => {
    const { registry } = project(PASSING, { mode: "ask" });
    const [first, second] = [await registry.plan("run_tests", {}), await registry.plan("run_tests", {})];
    expect(first).toMatchObject({ decision: "ask", request: { command: "npm test", id: second.request.id } });
  });

  it.skipIf(missing("bwrap"))("runs in the sandbox", async () => {
    const files = {
      ...PACKAGE,
      "a.test.js": tests('it("a", () => assert.throws(() => require("fs").accessSync("/usr", 2), /EROFS/));'),
    };
    expectCounts(await project(files, { sandbox: true }).passes(), { passed: 1 });
  });
});

describe("the reply", () => {
  it("counts what does not fit, and the log has it", async () => {
    const body = Array.from({ length: 60 }, (_, n) => `it("case ${n}", () => assert.equal(${n}, -1));`).join("\n");
    const { red, ok } = project({ ...PACKAGE, "a.test.js": tests(body) });
    const { text, data } = await red();
    expect(text.length).toBeLessThanOrEqual(2000);
    expect(text.match(/ in case \d+/g).length + Number(/(\d+) more failures/.exec(text)[1])).toBe(60);
    expect(data.failures).toHaveLength(60);
    expect((await ok("grep_search", { path: data.log_path, pattern: "a.test.js:61 in case 59" })).text).toContain(
      "case 59",
    );
    await ok("file_read", { path: data.log_path });
  });

  it("ends at the timeout", async () => {
    const { failsWith } = project({ ...PACKAGE, "a.test.js": "setInterval(() => {}, 1000);" });
    expect((await failsWith("timeout", { timeout: 1000 })).text).toContain("ended after 1,000 ms");
  });

  it("remembers the failures from one call of the CLI to the next", () => {
    const cwd = scratch({ ...PACKAGE, "a.test.js": tests('it("a", () => {}); it("b", () => assert.fail());') });
    const run = (...args) =>
      JSON.parse(spawnSync(process.execPath, [BIN, "run_tests", "--json", ...args], { cwd }).stdout);
    expect(run().data).toMatchObject({ passed: 1, failed: 1 });
    expect(run("--failed").data).toMatchObject({ passed: 0, failed: 1 });
  });

  // No real runner gets through a million tests in a test's time, so a script prints go's events.
  it("counts a million results in a small heap", { timeout: 180_000 }, () => {
    const events = `BEGIN { for (i = 0; i < 1000000; i++) {
      if (i % 10 == 0) printf "{\\"Action\\":\\"output\\",\\"Package\\":\\"a\\",\\"Test\\":\\"T%d\\",\\"Output\\":\\"wrong %d\\"}\\n", i, i
      printf "{\\"Action\\":\\"%s\\",\\"Package\\":\\"a\\",\\"Test\\":\\"T%d\\"}\\n", i % 10 ? "pass" : "fail", i
    } print "{\\"Action\\":\\"fail\\",\\"Package\\":\\"a\\"}" }`;
    const cwd = scratch({
      "go.mod": "module a\n",
      "a_test.go": "",
      "events.awk": events,
      "bin/go": "#!/bin/sh\nawk -f events.awk; exit 1\n",
    });
    chmodSync(`${cwd}/bin/go`, 0o755);
    const env = { ...process.env, PATH: `${cwd}/bin:${process.env.PATH}` };
    const { stdout } = spawnSync(process.execPath, ["--max-old-space-size=80", BIN, "run_tests", "--json"], {
      cwd,
      env,
    });
    const result = JSON.parse(stdout);
    expectCounts(result, { passed: 900_000, failed: 100_000 });
    expect(result.text).toMatch(/99,\d{3} more failures/);
  });
});
