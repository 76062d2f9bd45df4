import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { expectCounts, lacks, MODULES, project, timesIn } from "./support.js";

const manifest = (test, more = {}) => JSON.stringify({ scripts: { test, ...more } });
const CART = "exports.total = (cart) => {\n  return cart.items.length;\n};\n";
const body = (equal) => `const { total } = require("../cart.js");
describe("cart", () => {
  it("adds", () => { ${equal("total({ items: [1] })", 1)} });
  it("-x 'it' \\"says\\" $(so)", () => {});
  it("is wrong", () => { ${equal("total({ items: [1] })", 22)} });
  it("has none", () => { total({}); });
  it("has none again", () => { total({}); });
  it.skip("waits", () => {});
});
`;
const byExpect = (got, wanted) => `expect(${got}).toBe(${wanted});`;
const NODE_HEAD = 'const { describe, it } = require("node:test"); const assert = require("node:assert"); ';

const RUNNERS = [
  { runner: "vitest", script: "vitest --watch --globals", head: "", equal: byExpect, modules: MODULES.vitest },
  { runner: "jest", script: "jest --watchAll", head: "", equal: byExpect, modules: MODULES.jest },
  {
    runner: "node --test",
    script: "node --test test/*.js",
    head: NODE_HEAD,
    equal: (a, b) => `assert.strictEqual(${a}, ${b});`,
  },
];

for (const { runner, script, head, equal, ...rest } of RUNNERS) {
  const links = "modules" in rest ? { node_modules: rest.modules } : {};
  const make = (files) => project({ "package.json": manifest(script), "cart.js": CART, ...files }, { links });

  describe.skipIf("modules" in rest && lacks(rest.modules))(runner, () => {
    it("counts, gives each cause once, reruns the failures, and takes a name as text", async () => {
      const { red, passes, write } = make({ "test/cart.test.js": head + body(equal) });
      const result = await red();
      expectCounts(result, { passed: 2, failed: 3, skipped: 1 });
      expect(result.data.runner).toBe(runner);
      expect(result.text).toContain("cart.js:2 in cart > has none, cart > has none again");
      expect(result.text).toContain("from test/cart.test.js:6");
      expect(timesIn(result.text, "Cannot read properties")).toBe(1);
      expect(result.text).toMatch(/test\/cart.test.js:5 in cart > is wrong[\s\S]*expected: 22\n\s*(got|received): 1/i);
      expect(readFileSync(result.data.log_path, "utf8")).toContain("has none again");

      write({ "cart.js": "exports.total = () => 22;\n" });
      expect((await passes({ failed: true })).data.passed).toBe(3);
      expect((await passes({ path: "test", name: `-x 'it' "says" $(so)` })).data.passed).toBe(1);
    });

    it("does not pass a file that cannot load, a crash, or a run of no test", async () => {
      const { red } = make({
        "test/broken.test.js": `${head}\nit("a", () => { ) });\n`,
        "test/exit.test.js": `${head}it("dies", () => { process.kill(process.pid, "SIGKILL"); });\n`,
        "test/skipped.test.js": `${head}it.skip("a", () => {});\n`,
      });
      const broken = await red({ path: "test/broken.test.js" });
      expectCounts(broken, { errors: 1 });
      expect(broken.text).toMatch(/test\/broken.test.js[\s\S]*(Unexpected|Expression expected|invalid JS syntax)/);
      expect((await red({ path: "test/exit.test.js" })).data.passed).toBe(0);
      expect((await red({ path: "test/skipped.test.js" })).text).toContain("No test ran");
    });
  });
}

describe("a package's script", () => {
  const PASSING = `${NODE_HEAD}it("a", () => assert.equal(process.env.MODE, "on"));\n`;

  it("keeps its variables, and the steps before the runner", async () => {
    const files = {
      "a.src": PASSING,
      "package.json": manifest("npm run unit", {
        preunit: "mkdir -p out",
        unit: "cp a.src out/a.test.js && MODE=on node --test out/a.test.js",
      }),
    };
    expectCounts(await project(files).passes(), { passed: 1 });
  });

  const STRICT = `${NODE_HEAD}it("b", () => assert(!process.env.STRICT && !process.execArgv.includes("--no-warnings")));`;
  it.each([
    { test: "STRICT=1 npm run unit", unit: "node --test" },
    { test: "STRICT=1 npm run -s unit", unit: "node --test b.test.js" },
    { test: "npm run unit -- --no-warnings b.test.js", unit: "node --test" },
    { pretest: "cp failing b.test.js", test: "npm run unit", unit: "node --test" },
    { test: "npm run build && npm run unit", build: "cp failing b.test.js", unit: "node --test" },
    { test: "node --test b.test.js; STRICT=1 node --test b.test.js 2>&1; echo done" },
  ])("fails as npm test does, with %j", async (scripts) => {
    const failing = `${NODE_HEAD}it("b", () => assert.fail());`;
    const { data } = await project({ "package.json": JSON.stringify({ scripts }), "b.test.js": STRICT, failing }).red();
    expect(data.failures).toMatchObject([{ name: "b" }]);
  });

  it("runs the post script too, and counts as npm test however it is started", async () => {
    const files = { "package.json": manifest("node --test b.test.js", { posttest: "exit 4" }), "b.test.js": STRICT };
    const { red } = project(files, { mode: "ask", permissions: { allow: ["Bash(npm test *)"] } });
    expect((await red()).text).toContain("exited with code 4");
  });

  it("names a package inside whose tests it did not reach", async () => {
    const inside = (name) => ({ [`${name}/package.json`]: manifest("node --test"), [`${name}/b.test.js`]: STRICT });
    const { passes } = project({
      "package.json": manifest("node --test one/b.test.js"),
      ...inside("one"),
      ...inside("two"),
    });
    expect((await passes()).warnings).toEqual(["No test ran in two. Pass one as path."]);
  });

  it("is no pass if a later step fails", async () => {
    const files = {
      "a.test.js": PASSING,
      "package.json": manifest("MODE=on node --test && echo too little coverage && exit 3"),
    };
    const result = await project(files).red();
    expectCounts(result, { passed: 1 });
    expect(result.text).toMatch(/exited with code 3[\s\S]*too little coverage/);
  });

  it("is no pass if it hides the runner's exit code", async () => {
    expectCounts(await project({ "a.test.js": PASSING, "package.json": manifest("node --test || true") }).red(), {
      failed: 1,
    });
  });

  it("is found from a file of a workspace's package, in a manifest with a BOM", async () => {
    const { passes } = project({
      "package.json": manifest("exit 1"),
      "packages/a b/package.json": `\ufeff${manifest("MODE=on node --test")}`,
      "packages/a b/-a.test.js": PASSING,
    });
    expectCounts(await passes({ path: "packages/a b/-a.test.js" }), { passed: 1 });
  });

  it("does not count an empty file as a test, or a test that exits as passed", async () => {
    const { red, write } = project({ "package.json": manifest("node --test"), "a.test.js": "" });
    expect((await red()).text).toContain("No test ran");
    write({
      "a.test.js": `${NODE_HEAD}it("a", () => {}); it("b", () => new Promise(() => setTimeout(process.exit, 200, 0)));`,
    });
    expect((await red()).text).toMatch(/in b\n[\s\S]*ended before this test did/);
  });

  it("says that its runner is not installed", async () => {
    const { failsWith } = project({ "package.json": manifest("jest"), "a.test.js": "" });
    expect((await failsWith("unavailable")).text).toMatch(/jest is not installed[\s\S]*npm install/);
  });
});
