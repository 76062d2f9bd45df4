import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { notPosix } from "../../../../test/support/systems.js";
import { checked, errorsOf, tsconfig } from "./support.ts";

const ADD = "export function add(a: number, b: number): number {\n  return a + b;\n}\n";
const project = (more = {}, options = {}) =>
  checked(
    { "tsconfig.json": tsconfig(), "add.ts": ADD, "use.ts": 'import { add } from "./add";\nadd(1, 2);\n', ...more },
    options,
  );

describe("the type check after an edit", () => {
  it("reaches other projects that import by a relative path or an alias", async () => {
    const call = (from) => `import { add } from "${from}";\nadd(1, 2);\n`;
    const w = checked({
      "lib/package.json": "{}",
      "lib/tsconfig.json": tsconfig(),
      "lib/add.ts": ADD,
      "near/package.json": "{}",
      "near/tsconfig.json": tsconfig(),
      "near/use.ts": call("../lib/add"),
      "alias/package.json": "{}",
      "alias/tsconfig.json": tsconfig({ paths: { "@lib/*": ["../lib/*"] } }),
      "alias/use.ts": call("@lib/add"),
    });
    const broken = await w.swap("lib/add.ts", "b: number", "b: number, c: number");
    expect(errorsOf(broken).sort()).toEqual(["alias/use.ts:2 TS2554", "near/use.ts:2 TS2554"]);
  });

  describe("through a file that infers its types from what changed", () => {
    const LIB = "export function make() { return 1; }\nexport interface Box { n: number }\n";
    // Enough users for the check to ask whether it may stop short of them.
    const through = (middle, use, options = {}) =>
      checked({
        "tsconfig.json": tsconfig(options),
        "lib.ts": LIB,
        "box.ts": 'import type { Box } from "./lib";\nexport declare function box(): Box;\n',
        "middle.ts": `import * as lib from "./lib";\nimport { make } from "./lib";\nimport { box } from "./box";\n${middle}\n`,
        ...Object.fromEntries(
          Array.from({ length: 9 }, (_, n) => [
            `use${n}.ts`,
            `import { x } from "./middle";\nconst n: number = ${use};\n`,
          ]),
        ),
      });
    const retype = (w) => w.put("lib.ts", LIB.replace("1", '""').replace("number", "string"));

    it.each([
      ["a result", "export const x = () => make();", "x()"],
      ["a named type", "export const x = () => box();", "x().n"],
      ["typeof", "export declare const x: typeof make;", "x()"],
      ["a namespace", "export const x = lib;", "x.make()"],
      ["a module", 'export const x = (m: typeof import("./lib")) => m;', "x(null!).make()"],
      ["a re-export", "export { make as x };", "x()"],
      ["a private member", "export const x = (): A => new A();\nclass A { private m = make(); }", 'x()["m"]'],
      ["an internal export", "/** @internal */\nexport const x = () => make();", "x()", { stripInternal: true }],
    ])("follows %s", async (_, middle, use, options = undefined) => {
      expect((await retype(through(middle, use, options))).data.diagnostics).toHaveLength(9);
    });

    it("stops where they stay the same", async () => {
      const { data } = await retype(through("export const x = () => String(make()).length;", "x() + old"));
      expect([data.check, data.older_errors]).toEqual(["passed", undefined]);
    });
  });

  it("sees a new inferred type of an export that declarations leave out", async () => {
    const w = checked({
      "tsconfig.json": tsconfig({ stripInternal: true }),
      "a.ts": "/** @internal */\nexport function one() { return 1; }\n",
      "b.ts": 'import { one } from "./a";\nconst n: number = one();\n',
    });
    expect(errorsOf(await w.swap("a.ts", "1", '""'))).toEqual(["b.ts:2 TS2322"]);
  });

  it("spells a repeated message out once, and counts the errors that it leaves out", async () => {
    const w = project({ "use.ts": `import { add } from "./add";\n${"add(1, 2);\n".repeat(70)}` });
    const { text } = await w.swap("add.ts", "b: number", "b: number, c: number");
    const others = Array.from({ length: 59 }, (_, index) => `use.ts:${index + 3}:1`).join(", ");
    expect(text).toContain(`use.ts:2:1 TS2554 Expected 3 arguments, but got 2.\n  also at ${others}\n… and 10 more.`);

    const unknown = await w.put("b.ts", Array.from({ length: 25 }, (_, index) => `unknown${index};\n`).join(""));
    expect(unknown.text).toMatch(/'unknown19'\.\n… and 5 more\./);
  });

  it("reports a broken caller in the same reply, names the configuration, and leaves the write", async () => {
    const w = project();
    const broken = await w.swap("add.ts", "b: number", "b: number, c: number");
    expect(broken.data).toMatchObject({ check: "failed", checker: "types, tsconfig.json" });
    expect(broken.data.diagnostics).toEqual([
      {
        path: "use.ts",
        line: 2,
        column: 1,
        severity: "error",
        code: "TS2554",
        message: "Expected 3 arguments, but got 2.",
      },
    ]);
    expect(broken.text).toContain("use.ts:2:1 TS2554 Expected 3 arguments");
    expect(w.read("add.ts")).toContain("c: number");
    expect((await w.ok("undo", {})).data).toMatchObject({ check: "passed", diagnostics: [] });
  });

  it("does not call old errors new when they move, but does a second one like them", async () => {
    const w = project({ "old.ts": 'export const a: number = "x";\n' });
    const moved = await w.swap("old.ts", /^/, "// one\n// two\n");
    expect(moved.data).toMatchObject({ check: "passed", older_errors: 1 });
    expect(errorsOf(await w.swap("old.ts", /^/, 'export const b: number = "x";\n'))).toEqual(["old.ts:1 TS2322"]);
    expect(errorsOf(await w.swap("old.ts", 'a: number = "x"', "a: number = true"))).toEqual(["old.ts:4 TS2322"]);
    const elsewhere = await w.ok("file_move", { path: "old.ts", destination: "sub/new.ts" });
    expect(elsewhere.data).toMatchObject({ check: "passed", older_errors: 2 });
  });

  it("does not call an old error new because its spelling suggestion has gone", async () => {
    const w = project({ "many.ts": `export const total = 1;\n${"totl;\n".repeat(10)}` });
    expect(errorsOf(await w.swap("many.ts", /^/, "missing;\n"))).toEqual(["many.ts:1 TS2304"]);
  });

  it("does not take an error for the old one with its types swapped", async () => {
    const w = project({ "old.ts": 'export const a: number = "x";\n' });
    expect(errorsOf(await w.put("old.ts", "export const b: string = 1;\n"))).toEqual(["old.ts:1 TS2322"]);
  });

  it("does not call an old error new because a rename, a move or a new member words it anew", async () => {
    const w = project({
      "a.ts": "export class Old {}\nexport const box = { a: 1 };\n",
      "b.ts": 'import { Old, box, gone } from "./a";\nnew Old().x;\nbox.y;\n',
    });
    const results = [
      await w.swap("a.ts", "a: 1", "a: 1, b: 2"),
      await w.ok("ast_edit", { action: "rename", path: "a.ts", symbol: "Old", new_name: "Fresh" }),
      await w.ok("ast_edit", { action: "move_file", path: "a.ts", destination: "sub/" }),
    ];
    for (const { data } of results) expect(data).toMatchObject({ check: "passed", older_errors: 3 });
    expect(w.exists("sub/a.ts")).toBe(true);
  });

  it("follows a JSON module to its importers when it is changed, moved or deleted", async () => {
    const w = project({
      "data (1).json": '{"port": 1}',
      "other.json": "{}",
      "port.ts": 'import data from "./data (1).json";\nexport const n: number = data.port;\n',
    });
    expect((await w.swap("data (1).json", "1", "2")).data.check).toBe("passed");
    expect(errorsOf(await w.swap("data (1).json", "2", '"2"'))).toEqual(["port.ts:2 TS2322"]);
    expect(errorsOf(await w.ok("file_move", { path: "data (1).json", destination: "x.txt" }))).toEqual([
      "port.ts:1 TS2307",
    ]);
    await w.ok("undo", {});
    expect(errorsOf(await w.ok("file_delete", { path: "data (1).json" }))).toEqual(["port.ts:1 TS2307"]);
    expect((await w.put("other.json", "[]")).data.checker).toBe("syntax");
  });

  it("gives each of two parallel edits its own errors", async () => {
    const w = project({ "b.ts": "export const n: number = 1;\n" });
    const results = await Promise.all([w.swap("use.ts", "2", '""'), w.swap("b.ts", "1", '""')]);
    expect(results.map(errorsOf)).toEqual([["use.ts:2 TS2345"], ["b.ts:1 TS2322"]]);
  });

  it("is as lenient as TypeScript 5 where a project sets nothing", async () => {
    const loose = `import add = require("./add");
      export function f(x) { let s: string = null; try {} catch (e) { e.message; } return [x, s, add]; }
      export class A { p: number; }
      export class B extends A { p: 1; }\n`;
    for (const config of [{}, { "tsconfig.json": '{"compilerOptions": {"lib": ["es5"]}}' }]) {
      const w = checked({ "add.ts": ADD, ...config });
      expect(errorsOf(await w.put("a.ts", `${loose}add.add("1", 2);\n`))).toEqual(["a.ts:5 TS2345"]);
    }
  });

  it("follows every way in which one file's types reach another", async () => {
    const ways = {
      inferred: ["export const f = () => { return 1; };", "return 1", 'return ""', "export const n: number = m.f();"],
      local: ["const k = 1;\nexport const f = { k };", "k = 1", 'k = ""', "export const n: number = m.f.k;"],
      hidden: ["export class C { private p = 1; }", "p = 1", 'p = ""', 'export const n: number = new m.C()["p"];'],
      assigned: [
        "export class C { p; constructor() { this.p = 1; } }",
        "= 1",
        '= ""',
        "export const n: number = new m.C().p;",
      ],
      expando: ["export function f(): void {}\nf.p = 1;", "= 1", '= ""', "export const n: number = m.f.p;"],
      fallback: ["export default 1;", "1", '""', "export const n: number = m.default;"],
      internal: [
        "/** @internal */\nexport function f() { return 1; }",
        "n 1",
        'n ""',
        "export const n: number = m.f();",
      ],
    };
    const files = Object.entries(ways).flatMap(([name, [source, , , use]]) => [
      [`${name}.ts`, source],
      [
        `${name}-barrel.ts`,
        `export * from "./${name}";${name === "fallback" ? `export { default } from "./${name}";` : ""}`,
      ],
      [`${name}-use.ts`, `import * as m from "./${name}-barrel";\n${use}`],
    ]);
    const w = checked({ "tsconfig.json": tsconfig({ stripInternal: true }), ...Object.fromEntries(files) });
    for (const [name, [, from, to]] of Object.entries(ways)) {
      expect(errorsOf(await w.swap(`${name}.ts`, from, to))).toEqual([`${name}-use.ts:2 TS2322`]);
    }
  });

  it("follows a type through a file whose own text is fine, and through globals", async () => {
    const w = project({
      "mid.ts": 'import { add as plus } from "./add";\nexport const sum = plus(1, 2);\n',
      "far.ts": 'import { sum } from "./mid";\nexport const n: number = sum;\n',
      "env.d.ts": "declare const LIMIT: number;\n",
      "limit.ts": "export const n: number = LIMIT;\n",
    });
    const retyped = await w.put("add.ts", "export const add = (a: number, b: number) => String(a + b);\n");
    expect(errorsOf(retyped)).toEqual(["far.ts:2 TS2322"]);
    expect(errorsOf(await w.swap("env.d.ts", "number", "string"))).toEqual(["limit.ts:1 TS2322"]);
    expect(errorsOf(await w.ok("file_delete", { path: "env.d.ts" }))).toEqual(["limit.ts:1 TS2304"]);
  });

  it("reports importers after a delete or a move, and a new file's own errors", async () => {
    const w = project();
    expect(errorsOf(await w.ok("file_move", { path: "add.ts", destination: "sum.ts" }))).toEqual(["use.ts:1 TS2307"]);
    expect(errorsOf(await w.put("add.ts", "export const add = (a: string) => a;\n"))).toEqual(["use.ts:2 TS2554"]);
    expect(errorsOf(await w.ok("file_delete", { path: "add.ts" }))).toEqual(["use.ts:1 TS2307"]);
    expect(errorsOf(await w.put("new/deep.ts", 'export const n: number = "";\n'))).toEqual(["new/deep.ts:1 TS2322"]);
  });

  it("sees at once what was changed, made or installed from outside", async () => {
    const w = project();
    expect((await w.swap("use.ts", "2", "3")).data.check).toBe("passed");
    w.write({ "add.ts": ADD.replaceAll("number", "string"), "use.ts": "export {};\n" });
    expect((await w.put("a.ts", 'import { add } from "./add";\nadd("1", "2");\n')).data.check).toBe("passed");
    expect(errorsOf(await w.put("b.ts", 'export { dep } from "dep";\n'))).toEqual(["b.ts:1 TS2307"]);
    w.write({ "node_modules/dep/index.d.ts": "export const dep: number;\n" });
    expect(errorsOf(await w.put("c.ts", 'import { dep } from "./b";\ndep.nope;\n'))).toEqual(["c.ts:2 TS2339"]);
    w.write({ "tsconfig.json": tsconfig({ noUnusedLocals: true }) });
    expect(errorsOf(await w.put("d.ts", "const unused = 1;\nexport {};\n"))).toEqual(["d.ts:1 TS6133"]);
  });

  it("follows references from a root that lists no files, with nothing built", async () => {
    const w = checked({
      "tsconfig.json": JSON.stringify({ files: [], references: [{ path: "lib" }, { path: "./tsconfig.app.json" }] }),
      "lib/tsconfig.json": tsconfig({ composite: true, outDir: "dist" }),
      "lib/add.ts": ADD,
      "tsconfig.app.json": tsconfig(
        { paths: { "@lib/*": ["./lib/*"] } },
        { include: ["app"], references: [{ path: "lib" }] },
      ),
      "app/use.ts": 'import { add } from "@lib/add";\nadd(1, 2);\n',
    });
    expect((await w.swap("app/use.ts", "2", "3")).data).toMatchObject({
      check: "passed",
      checker: "types, tsconfig.app.json",
    });
    expect(errorsOf(await w.swap("lib/add.ts", "b: number", "b: string"))).toEqual([
      "lib/add.ts:2 TS2322",
      "app/use.ts:2 TS2345",
    ]);
  });

  it.skipIf(notPosix)("reaches another package that imports this one's sources through node_modules", async () => {
    const w = checked({
      "lib/package.json": '{"name": "lib", "exports": "./add.ts"}',
      "lib/tsconfig.json": tsconfig(),
      "lib/add.ts": ADD,
      "app/package.json": '{"dependencies": {"lib": "workspace:*"}}',
      "app/tsconfig.json": tsconfig(),
      "app/use.ts": 'import { add } from "lib";\nadd(1, 2);\n',
    });
    mkdirSync(w.at("app/node_modules"));
    symlinkSync(w.at("lib"), w.at("app/node_modules/lib"));
    expect(errorsOf(await w.swap("lib/add.ts", "add", "sum"))).toEqual(["app/use.ts:1 TS2305"]);
  });

  it("checks a file that the configuration leaves out, with its aliases, and says so", async () => {
    const w = checked({
      "tsconfig.json": tsconfig({ paths: { "@/*": ["./src/*"] } }, { include: ["src"] }),
      "src/add.ts": ADD,
    });
    const result = await w.put("test/a.tsx", 'import { add } from "@/add.ts";\nadd(1);\n<></>;\n');
    expect(errorsOf(result)).toEqual(["test/a.tsx:2 TS2554"]);
    expect(result.data.checker).toBe("types, not included in tsconfig.json");
  });

  it("works with no tsconfig, where JavaScript has types only if it asks", async () => {
    const w = project();
    rmSync(w.at("tsconfig.json"));
    expect(errorsOf(await w.swap("add.ts", ", b: number", ", b: number, c: 1"))).toEqual(["use.ts:2 TS2554"]);
    expect((await w.put("a.js", "const n = 1;\nn.nope();\n")).data.check).toBe("passed");
    expect(errorsOf(await w.swap("a.js", /^/, "// @ts-check\n"))).toEqual(["a.js:3 TS2339"]);
    expect(errorsOf(await w.put("b.js", "let n: number;\n"))).toEqual(["b.js:1 TS8010"]);
  });

  it("takes the defaults of the project's own TypeScript version, and its deprecated options", async () => {
    const config = JSON.stringify({ compilerOptions: { lib: ["es5"], moduleResolution: "node", baseUrl: "." } });
    for (const [version, errors] of [
      ["^5.4.0", []],
      ["^6.0.0", ["a.ts:1 TS7006"]],
    ]) {
      const w = checked({
        "tsconfig.json": config,
        "package.json": JSON.stringify({ devDependencies: { typescript: version } }),
      });
      expect(errorsOf(await w.put("a.ts", "export const f = (x) => x;\n"))).toEqual(errors);
    }
  });

  it("reports a type error that came with a syntax error once the file parses again", async () => {
    const w = project();
    expect(errorsOf(await w.swap("add.ts", "b: number): number {", "b: number, c: 1): number {{"))).toEqual([
      "add.ts:4 TS1005",
    ]);
    expect((await w.swap("add.ts", "a + b", "b + a")).data.check).toBe("incomplete");
    expect(errorsOf(await w.swap("add.ts", "{{", "{"))).toEqual(["use.ts:2 TS2554"]);
  });

  it("gives the same place in a file with a BOM, CRLF or UTF-16", async () => {
    const text = '\ufeff// é😀\r\nimport { add } from "./add";\r\nadd(1, 2);\r\n';
    const w = project({ "use.ts": text, "wide.ts": Buffer.from(text, "utf16le") });
    const { data } = await w.swap("add.ts", "a: number", "a: string");
    const places = data.diagnostics.map(({ path, line, column }) => `${path}:${line}:${column}`);
    expect(places).toEqual(["add.ts:2:3", "use.ts:3:5", "wide.ts:3:5"]);
  });
});
