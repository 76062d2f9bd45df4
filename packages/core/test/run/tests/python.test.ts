import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { missing } from "../../../../../test/support/workspace.js";
import { expectCounts, lacks, project, timesIn } from "./support.js";

const CART = "def total(cart):\n    return len(cart['items'])\n";

describe.skipIf(lacks(process.env.TEST_PYTEST))("pytest", () => {
  const make = (files) =>
    project(
      { "pytest.ini": "[pytest]\naddopts = -m 'not slow'\nmarkers = slow\n", "cart.py": CART, ...files },
      { links: { ".venv": process.env.TEST_PYTEST } },
    );
  const TESTS = `import pytest
from cart import total
@pytest.mark.parametrize("text", ["-x 'a' \\"b\\"", "c"])
def test_adds(text): assert total({"items": [1]}) == 1
def test_wrong(): assert total({"items": [1]}) == 22
def test_none(): total({})
def test_none_again(): total({})
@pytest.mark.skip
def test_waits(): pass
@pytest.mark.slow
def test_slow(): assert False
`;

  it("counts, keeps the project's options, and reruns the failures", async () => {
    const { red, passes, write, failsWith, root } = make({ "tests/test_cart.py": TESTS });
    const result = await red();
    expectCounts(result, { passed: 2, failed: 3, skipped: 1 });
    expect(result.text).toContain("cart.py:2 in tests/test_cart.py::test_none, ");
    expect(result.data.failures[0]).toMatchObject({
      name: "tests/test_cart.py::test_wrong",
      path: "tests/test_cart.py",
      line: 5,
    });
    expect(result.text).toContain("assert 1 == 22");
    expectCounts(await red({ args: ["-n", "1"] }), { passed: 2, failed: 3, skipped: 1 });

    write({ "cart.py": "def total(cart): return 22\n" });
    expectCounts(await passes({ failed: true, args: [] }), { passed: 3 });
    await failsWith("no_match", { failed: true });
    expectCounts(await red({ name: `-x 'a' "b"` }), { failed: 1 });
    expectCounts(await passes({ path: "tests/test_cart.py::test_wrong" }), { passed: 1 });
    expect(readdirSync(root).sort()).toEqual([".pytest_cache", ".venv", "cart.py", "pytest.ini", "tests"]);
  });

  it("names one broken line once, though 79 tests fail and a harness caught the error in most", async () => {
    const caught = Array.from(
      { length: 70 },
      (_, n) => `def test_${n}():\n    result = Result()\n    assert result.output == "${n}"\n`,
    );
    const direct = Array.from({ length: 9 }, (_, n) => `def test_direct_${n}(): total({})\n`);
    const harness = `from cart import total
class Result:
    def __init__(self):
        self.output = ""
        try: total({})
        except Exception as error: self.exception = error
`;
    const result = await make({ "test_cart.py": [harness, ...direct, ...caught].join("") }).red();
    expectCounts(result, { failed: 79 });
    expect(timesIn(result.text, "KeyError")).toBe(1);
    expect(result.text).toMatch(/cart.py:2 in .* and 76 more/);
    expect(result.text.length).toBeLessThan(600);
  });

  it("does not pass a collection error, a fixture's error, a crash, or a run of no test", async () => {
    const { red } = make({
      "broken.py": "\ndef f(:\n",
      "test_broken.py": "import broken\n",
      "test_fixture.py": "def test_a(absent): pass\n",
      "test_exit.py": "import os\ndef test_a(): pass\ndef test_b(): os._exit(0)\n",
      "test_empty.py": "",
    });
    expect((await red({ path: "test_broken.py" })).text).toMatch(/broken.py:2 in test_broken.py[\s\S]*SyntaxError/);
    expect((await red({ path: "test_fixture.py" })).text).toContain("fixture 'absent' not found");
    expect((await red({ path: "test_exit.py" })).text).toContain("before it had finished, in test_exit.py::test_b");
    expect((await red({ path: "test_empty.py" })).text).toContain("No test ran");
  });

  it("ends a hang with what it had, and reports progress meanwhile", async () => {
    const { call } = make({
      "test_a.py": "import time\ndef test_a(): assert 1 == 2\ndef test_hangs(): time.sleep(600)\n",
    });
    const stop = new AbortController();
    const onProgress = ({ message }) =>
      message.includes("1 test done, 1 failed") && setTimeout(() => stop.abort(), 600);
    const result = await call("run_tests", {}, { onProgress, signal: stop.signal });
    expect(result.error.code).toBe("cancelled");
    expect(result.text).toMatch(/in test_a.py::test_hangs[\s\S]*assert 1 == 2/);
  });
});

describe.skipIf(missing("python3"))("unittest", () => {
  function make(files) {
    const space = project({ "cart.py": CART, ...files });
    execFileSync("python3", ["-m", "venv", "--without-pip", space.at(".venv")]);
    return space;
  }
  const cases = (...lines) =>
    `import os, unittest\nfrom cart import total\nclass Cart(unittest.TestCase):\n    ${lines.join("\n    ")}\n`;

  it("runs where the environment has no pytest", async () => {
    const { red, passes, write } = make({
      "tests/test_cart.py": cases(
        "def test_adds(self): pass",
        "def test_wrong(self): self.assertEqual(total({'items': []}), 22)",
        "def test_none(self): total({})",
        "def test_waits(self): self.skipTest('later')",
      ),
    });
    const result = await red();
    expectCounts(result, { passed: 1, failed: 2, skipped: 1 });
    expect(result.text).toMatch(
      /\(unittest, [\s\S]*cart.py:2 in test_cart.Cart.test_none[\s\S]*tests\/test_cart.py:5[\s\S]*0 != 22/,
    );
    write({ "cart.py": "def total(cart): return 22\n" });
    expectCounts(await passes({ failed: true }), { passed: 2 });
  });

  it("names the test files that discovery passed over", async () => {
    const { passes } = make({
      "tests/test_a.py": cases("def test_a(self): pass"),
      "tests/test_functions.py": "def test_b(): assert False\n",
      "tests/no_package/test_c.py": cases("def test_c(self): self.fail()"),
      "tests/test_helpers.py": "def helper(): pass\n",
    });
    const { warnings } = await passes();
    expect(
      warnings
        .join()
        .match(/test_\w+/g)
        .sort(),
    ).toEqual(["test_c", "test_functions"]);
  });

  it("does not pass an import error, a crash, or a run of no test", async () => {
    const { red, write, failsWith } = make({
      "test_broken.py": "\nimport absent\n",
      "test_exit.py": cases("def test_a(self): pass", "def test_b(self): os._exit(0)"),
    });
    expect((await red({ path: "test_broken.py" })).text).toMatch(/test_broken.py:2[\s\S]*No module named 'absent'/);
    expect((await red({ path: "test_exit.py" })).text).toContain("before it had finished");
    expect((await red({ path: "test_exit.py", name: "-z" })).text).toContain("No test ran");
    write({ "pytest.ini": "" });
    expect((await failsWith("unavailable")).text).toMatch(/pytest is not in .*\.venv/);
  });
});
