import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { missing, noJvmLibraries } from "../../../../../test/support/workspace.js";
import { expectCounts, project } from "./support.js";

const buildFile = (name) => ({ [name]: readFileSync(new URL(`jvm-builds/${name}`, import.meta.url), "utf8") });
const CART = "src/main/java/shop/Cart.java";
const source = (body) => `package shop;\nclass Cart {\n  static int total(int... items) { ${body} }\n}\n`;
const tests = (name, body) => ({
  [`src/test/java/shop/${name}.java`]: `package shop;\nimport org.junit.jupiter.api.*;\nclass ${name} {\n${body}\n}\n`,
});
const TESTS = tests(
  "CartTest",
  `@Test void adds() {}
@Test void wrong() { Assertions.assertEquals(22, Cart.total(1)); }
@Test void none() { Cart.total(); }
@Test void noneAgain() { Cart.total(); }
@Test @Disabled void waits() {}`,
);

for (const [program, build] of [
  ["mvn", { ...buildFile("pom.xml"), ".mvn/maven.config": "--offline\n" }],
  ["gradle", { ...buildFile("build.gradle"), "settings.gradle": "startParameter.offline = true\n" }],
]) {
  describe.skipIf(missing(program) || noJvmLibraries)(program, () => {
    // One project for all, as each start of the JVM takes seconds.
    it("counts and reruns, and passes no old report, crash or build error", { timeout: 600_000 }, async () => {
      const { red, passes, write } = project({ ...build, ...TESTS, [CART]: source("return items[0];") });
      const result = await red();
      expectCounts(result, { passed: 1, failed: 3, skipped: 1 });
      expect(result.text).toMatch(/Cart.java:3 in CartTest.none\w*, CartTest.none\w*\n.*\n.*ArrayIndexOutOfBounds/);
      expect(result.text).toMatch(/CartTest.java:5 in CartTest.wrong[\s\S]*expected: <22> but was: <1>/);

      write({
        [CART]: source("return 22;"),
        ...tests("ExitTest", "@Test void exits() { Runtime.getRuntime().halt(0); }"),
      });
      expectCounts(await passes({ failed: true }), { passed: 3 });
      const none = await red({ name: "-absent 'x'" });
      expectCounts(none, {});
      expect(none.text).toContain("No test ran");
      expect((await red({ path: "src/test/java/shop/ExitTest.java" })).data.passed).toBe(0);

      write({ [CART]: source("return absent;") });
      const broken = await red();
      expectCounts(broken, { errors: 1 });
      expect(broken.text).toMatch(/Cart.java:3 in build[\s\S]*cannot find symbol/);
    });
  });
}
