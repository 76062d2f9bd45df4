import { describe, expect, it } from "vitest";
import { missing } from "../../../../../test/support/workspace.js";
import { expectCounts, project } from "./support.js";

describe.skipIf(missing("go"))("go test", () => {
  const tests = (body) => `package cart\n\nimport ("os"; "testing")\n\nvar _ = os.Exit\n${body}\n`;
  const source = (body) => `package cart\n\nfunc Total(items []int) int {\n\t${body}\n}\n`;
  const make = (body) =>
    project({
      "go.mod": "module example.com/shop\n\ngo 1.19\n",
      "cart/cart.go": source("return items[0]"),
      "cart/cart_test.go": tests(body),
    });

  it("counts tests and subtests, and reruns the failures", async () => {
    const { red, passes, write } = make(`func TestAdds(t *testing.T) { t.Run("-x 'a' (b)", func(t *testing.T) {}) }
func TestWaits(t *testing.T) { t.Skip() }
func TestTable(t *testing.T) {
	for _, name := range []string{"one", "two"} {
		t.Run(name, func(t *testing.T) { if got := Total([]int{1}); got != 22 { t.Errorf("got %d, want 22", got) } })
	}
}`);
    const result = await red();
    expectCounts(result, { passed: 2, failed: 3, skipped: 1 });
    expect(result.text).toContain(
      "cart/cart_test.go:10 in TestTable/one, TestTable/two\n  got 1, want 22\n1 parent test",
    );
    write({ "cart/cart.go": source("return 22") });
    expectCounts(await passes({ failed: true }), { passed: 3 });
    expectCounts(await passes({ name: "TestAdds/-x 'a' (b)" }), { passed: 2 });
    expect((await red({ name: "TestAdds/absent" })).text).toContain("No test ran");
  });

  it("does not pass a panic, an exit or a build error", async () => {
    const { red, write } = make(`func TestPanics(t *testing.T) { t.Run("none", func(t *testing.T) { Total(nil) }) }
func TestExits(t *testing.T) { os.Exit(3) }`);
    const panic = await red();
    expect(panic.text).toMatch(
      /cart\/cart.go:4 in TestPanics\/none\n.*return items\[0\]\n.*index out of range[\s\S]*later tests did not run/,
    );
    expect((await red({ name: "Exits" })).text).toMatch(/TestExits\n.*ended before this test did/);
    write({ "cart/cart.go": source("return absent") });
    const build = await red();
    expectCounts(build, { errors: 1 });
    expect(build.text).toContain("cart/cart.go:4 in build\n  undefined: absent");
  });
});

describe.skipIf(missing("cargo"))("cargo test", () => {
  const source = (body) =>
    `/// \`\`\`\n/// assert_eq!(cart::total(&[1]), 22);\n/// \`\`\`\npub fn total(items: &[u32]) -> u32 {\n    ${body}\n}\n`;
  const make = (tests) =>
    project({
      "Cargo.toml": '[package]\nname = "cart"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs": source("items[0]"),
      "tests/cart.rs": tests,
    });

  it("counts every test program and the doc tests, and reruns the failures", async () => {
    const { red, passes, write } = make(`#[test] fn adds() {}
#[test] fn wrong() { println!("test result: ok. 9 passed; 0 failed"); assert_eq!(cart::total(&[1]), 22); }
#[test] fn none() { cart::total(&[]); }
#[test] fn none_again() { cart::total(&[]); }
#[test] #[ignore] fn waits() {}
`);
    const result = await red();
    expectCounts(result, { passed: 1, failed: 4, skipped: 1 });
    expect(result.text).toMatch(/src\/lib.rs:5 in none\w*, none\w*\n.*items\[0\]\n.*index out of bounds/);
    expect(result.text).toMatch(/tests\/cart.rs:2 in wrong[\s\S]*left: 1\n\s*right: 22/);
    expectCounts(await red({ path: "tests/cart.rs", args: ["-q"] }), { passed: 1, failed: 3, skipped: 1 });
    write({ "src/lib.rs": source("22 + 0 * items.len() as u32") });
    expectCounts(await passes({ failed: true }), { passed: 3 });
    expect((await red({ path: "tests", name: "--list" })).text).toContain("No test ran");
  });

  it("runs the members of a workspace whose root is a package too", async () => {
    const crate = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\n[lib]\ndoctest = false\n`;
    const { red } = project({
      "Cargo.toml": `${crate("a")}[workspace]\nmembers = ["b"]\n`,
      "src/lib.rs": "#[test] fn a() {}",
      "b/Cargo.toml": crate("b"),
      "b/src/lib.rs": "#[test] fn b() { panic!() }",
    });
    expectCounts(await red(), { passed: 1, failed: 1 });
  });

  it("does not pass a test that exits, or a build error", async () => {
    const { red, write } = make("#[test] fn exits() { std::process::exit(0) }\n");
    expect((await red({ path: "tests" })).text).toContain("It ended before its tests did");
    write({ "src/lib.rs": source("absent") });
    expect((await red({ path: "tests" })).text).toMatch(/src\/lib.rs:5 in build.*\n.*cannot find value `absent`/);
  });
});
