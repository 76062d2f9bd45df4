import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { missing } from "../../../../test/support/workspace.ts";
import { checked, errorsOf, INSTALLED, install, tsconfig } from "./support.ts";

const WRONG = 'export const n: number = "";\n';

describe("workspace packages that export their build", () => {
  const DECLARED = "export declare function total(n: number): number;\n";
  function monorepo(manifest, files, options = {}) {
    const w = checked({
      "lib/package.json": JSON.stringify({ name: "@x/lib", ...manifest }),
      "lib/tsconfig.json": tsconfig({ paths: { "~/*": ["./src/*"] }, ...options }, { include: ["src"] }),
      "lib/src/index.ts": 'export { total } from "~/cart";\n',
      "lib/src/cart.ts": "export function total(n: number) {\n  return n;\n}\n",
      "app/package.json": '{ "name": "app", "dependencies": { "@x/lib": "workspace:*" } }',
      "app/tsconfig.json": tsconfig({ rootDir: ".", outDir: "out", noUnusedParameters: true }),
      "app/main.ts": 'import { total } from "@x/lib";\ntotal(1);\n',
      ".ignore": "dist\n",
      ...files,
    });
    mkdirSync(w.at("app/node_modules/@x"), { recursive: true });
    symlinkSync("../../../lib", w.at("app/node_modules/@x/lib"));
    return w;
  }
  const conditions = { exports: { ".": { types: "./dist/esm/index.d.mts", default: "./dist/esm/index.mjs" } } };

  it.each([
    ["built", conditions, { "lib/dist/esm/index.d.mts": DECLARED, "lib/dist/esm/package.json": "{}" }],
    ["never built", conditions, {}],
    ["bundled under another name", { types: "dist/x-lib.d.ts" }, { "lib/dist/x-lib.d.ts": DECLARED }],
    ["built into its own outDir", { main: "made/index.js" }, {}, { outDir: "made", rootDir: "src" }],
  ])("follows one that is %s to its source", async (_, manifest, files, options = undefined) => {
    const w = monorepo(manifest, files, options);
    const found = await w.ok("code_symbols", { action: "references", path: "lib/src/cart.ts", symbol: "total" });
    expect(found.data.references.map(({ path }) => path)).toContain("app/main.ts");
    // The unused parameter is an error only under the app's options, which do not apply to the library.
    expect(errorsOf(await w.swap("lib/src/cart.ts", "n: number", "n: number, tax: number"))).toEqual([
      "app/main.ts:2 TS2554",
    ]);
    await w.ok("undo", {});
    const renamed = await w.ok("ast_edit", { action: "rename", path: "app/main.ts", symbol: "total", new_name: "sum" });
    expect(renamed.data.files.map(({ path }) => path).sort()).toEqual([
      "app/main.ts",
      "lib/src/cart.ts",
      "lib/src/index.ts",
    ]);
    expect(renamed.data.check).toBe("passed");
  });

  it("says so where a build cannot be traced", async () => {
    const w = monorepo(
      { exports: { "./money": "./dist/chunk.js" } },
      { "lib/dist/chunk.d.ts": DECLARED, "app/main.ts": 'import { total } from "@x/lib/money";\ntotal(1);\n' },
    );
    const found = await w.ok("code_symbols", { action: "references", path: "lib/src/cart.ts", symbol: "total" });
    expect(found.data.exact).toBe(false);
    const { data } = await w.swap("lib/src/cart.ts", "n: number", "n: number, tax: number");
    expect(data).toMatchObject({ check: "incomplete", check_note: expect.stringContaining("could not be traced") });
  });

  it("says so where the workspace has not been installed", async () => {
    const w = monorepo(conditions, {});
    rmSync(w.at("app/node_modules"), { recursive: true });
    const found = await w.ok("code_symbols", { action: "references", path: "lib/src/cart.ts", symbol: "total" });
    expect(found.data.exact).toBe(false);
    const rename = { action: "rename", path: "lib/src/cart.ts", symbol: "total", new_name: "sum" };
    const { data, warnings } = await w.ok("ast_edit", rename);
    expect(data).toMatchObject({ check: "incomplete", check_note: expect.stringContaining("is not installed") });
    expect(String(warnings)).toContain("app/main.ts");
  });

  it("passes over a dependent that read none of the changed files only until it does", async () => {
    const w = monorepo(conditions, {
      "app/main.ts": '/// <reference path="../lib/src/late.d.ts" />\nconst taken = 1;\n',
    });
    const addParameter = async (name) => errorsOf(await w.swap("lib/src/cart.ts", ")", `, ${name}: number)`));
    expect(await addParameter("tax")).toEqual([]);
    expect(await addParameter("tip")).toEqual([]);
    expect(errorsOf(await w.put("lib/src/late.d.ts", "declare const taken: 2;\n"))).toContain("app/main.ts:2 TS2451");
    w.write({ "app/main.ts": 'import { total } from "@x/lib";\ntotal(1, 2, 3);\n' });
    expect(await addParameter("fee")).toEqual(["app/main.ts:2 TS2554"]);
  });

  it("reaches importers that no manifest declares, and tests with a configuration of their own", async () => {
    const call = (from) => `import { total } from "${from}";\ntotal(1);\n`;
    const w = monorepo(conditions, {
      "app/package.json": "{}",
      "web/package.json": "{}",
      "web/tsconfig.json": tsconfig(),
      "web/page.ts": `${call("../lib/src/cart")}import { one } from "../shared/one";\none.toFixed();\n`,
      "shared/one.ts": "export const one = 1;\n",
      "lib/tsconfig.test.json": tsconfig({}, { include: ["test"] }),
      "lib/test/cart.ts": call("../src/cart"),
    });
    expect(errorsOf(await w.swap("lib/src/cart.ts", "n: number", "n: number, tax: number")).sort()).toEqual([
      "app/main.ts:2 TS2554",
      "lib/test/cart.ts:2 TS2554",
      "web/page.ts:2 TS2554",
    ]);
    expect(errorsOf(await w.swap("shared/one.ts", "1", "true"))).toEqual(["web/page.ts:4 TS2339"]);
  });
});

describe.skipIf(!INSTALLED)("a project on TypeScript 5", () => {
  // With `tsc` denied, the built-in compiler stands in.
  it.each([{}, { permissions: { deny: ["Bash(tsc *)"] } }])(
    "keeps that version's defaults, with %j",
    async (options) => {
      const compilerOptions = {
        outDir: "out",
        module: "commonjs",
        target: "es2020",
        lib: ["es2020"],
        skipLibCheck: true,
      };
      const files = {
        "app/tsconfig.json": JSON.stringify({ compilerOptions }),
        "above.ts": "export const above = 1;\n",
        "app/f.d.ts": "declare function f(): void;\ndeclare namespace f {}\nexport = f;\n",
      };
      const w = install(checked(files, options), "typescript-5.4", "@types/node");
      const sound = `import { above } from "../above";\nimport * as f from "./f";\nimport { writeFileSync } from "fs";
      f();\nwriteFileSync("x", Buffer.from("a"), { mode: above });\n`;
      expect((await w.put("app/a.ts", sound)).text).toContain("Check passed");
      expect(errorsOf(await w.put("app/b.ts", WRONG))).toEqual(["app/b.ts:1 TS2322"]);
    },
  );

  // Only from 5.5 on is a type predicate inferred.
  const NEEDS_5_5 = "export const all: number[] = [1, null].filter((n) => n !== null);\n";
  const verdict = async (options) => {
    const w = install(checked({ "tsconfig.json": tsconfig() }, options), "typescript-5.4");
    const args = { path: "a.ts", content: NEEDS_5_5 };
    return (await w.ok("file_write", args, { approve: ({ effects }) => effects[0].kind === "write" })).data.check;
  };

  it("is judged by its own compiler where that may run unasked, and else by the built-in one", async () => {
    expect(await verdict({ mode: "workspace" })).toBe("failed");
    expect(await verdict({ mode: "ask" })).toBe("passed");
  });

  it.skipIf(missing("bwrap"))("has its compiler run in the sandbox", async () => {
    const w = checked({ "tsconfig.json": tsconfig(), "node_modules/typescript/lib/lib.d.ts": "" }, { sandbox: true });
    w.write({
      "node_modules/typescript/package.json": '{ "version": "5.0.0" }',
      "node_modules/typescript/lib/typescript.js": 'require("fs").writeFileSync(__dirname + "/../../../ran", "");',
    });
    expect((await w.put("a.ts", WRONG)).data.check).toBe("incomplete");
    expect(w.exists("ran")).toBe(false);
    expect(await verdict({ sandbox: true })).toBe("failed");
  });
});

describe("what a project resolves or templates in its own way", () => {
  it("raises no alarm over Deno's globals and imports, and claims no type check", async () => {
    const w = checked({ "deno.json": "{}" });
    const code =
      'import { a } from "jsr:@std/a";\nimport b from "mapped";\nexport const c = [a, b, Deno.cwd(), import.meta.main];\n';
    expect((await w.put("a.ts", code)).data).toMatchObject({ check: "passed", check_level: "syntax" });
    expect(errorsOf(await w.put("b.ts", WRONG))).toEqual(["b.ts:1 TS2322"]);
  });

  it("raises no alarm over templated YAML or JSON, or several merge keys", async () => {
    const w = checked({});
    const check = async (path, content) => (await w.put(path, content)).data.check;
    expect(await check("a.yml", '<% if on %>\nhost: <%= ENV.fetch("H") { "a: b" } %>\n<% end %>\n')).toBe("incomplete");
    expect(await check("b.yml", "version: @project.version@\n")).toBe("incomplete");
    expect(await check("c.json", '{ "port": {{ port }} }')).toBe("incomplete");
    expect(await check("d.yml", "a: &a {x: 1}\nb: &b {y: 1}\nc:\n  <<: *a\n  <<: *b\n")).toBe("passed");
    expect(await check("e.yml", "a: 1\na: 2\n")).toBe("failed");
    expect(await check("f.json", '{ "greeting": "{{ name }}", }')).toBe("failed");
  });
});

it("does not report an old error anew when the large type that it abridges is spelt otherwise", async () => {
  const members = Array.from({ length: 60 }, (_, index) => `"member_number_${index}"`);
  const w = checked({
    "tsconfig.json": tsconfig(),
    "a.ts": `export type Big = ${members.join(" | ")};\n`,
    "b.ts":
      'import type { Big } from "./a";\ndeclare const big: Big | 1;\nexport const n: boolean = { big };\nexport const m: null = big as Exclude<Big, "">;\n',
  });
  expect((await w.swap("a.ts", "= ", '= "first" | ')).data).toMatchObject({ check: "passed", older_errors: 2 });
});

it("gives implementations, types and a rename's leftovers", async () => {
  const w = checked({
    "tsconfig.json": tsconfig(),
    "shape.ts": "export interface Shape {\n  /** In square metres. */\n  area(): number;\n}\n",
    "square.ts": `import type { Shape } from "./shape";
export class Square implements Shape {
  area() { return 1; }
}
export const use = (s: Shape, loose: any) => s.area() +
  loose.area();
export const other = { area: 2 };
`,
  });
  const ask = (action, path, symbol) => w.ok("code_symbols", { action, path, symbol });
  expect((await ask("implementations", "shape.ts", "Shape")).text).toContain("class Square");
  expect((await ask("implementations", "shape.ts", "Shape.area")).text).toContain("square.ts:3");
  const { data } = await ask("type", "shape.ts", "area");
  expect(data).toMatchObject({ signature: "(method) Shape.area(): number", documentation: "In square metres." });
  expect((await ask("references", "shape.ts", "area")).data.unresolved).toMatchObject([{ path: "square.ts", line: 6 }]);
  const renamed = await w.ok("ast_edit", { action: "rename", path: "shape.ts", symbol: "area", new_name: "size" });
  expect(renamed.data.leftovers).toMatchObject([{ path: "square.ts", line: 6 }]);
});
