import { describe, expect, it } from "vitest";
import { rxjsCopy } from "../../../../test/support/workspace.ts";
import { checked, errorsOf, tsconfig } from "./support.ts";

const project = (files, options) => checked({ "tsconfig.json": tsconfig({ allowJs: true, ...options }), ...files });
const rename = (path, symbol, new_name, more) => ({ action: "rename", path, symbol, new_name, ...more });

describe("ast_edit rename", () => {
  const FILES = {
    "a.ts": '// old\nexport function old() { return "old"; }\nexport const box = { old };\n',
    "barrel.ts": 'export { old } from "./a";\nexport { old as other } from "./a";\n',
    "outer.ts": 'import { old } from "./barrel";\nexport { old };\n',
    "use.ts":
      'import { old } from "./outer";\nimport { old as mine, box } from "./a";\nold(); mine(); box.old();\n(old: 1) => old;\n',
    "space.js": 'import * as all from "./outer";\nall.old();\n',
  };

  it.each(["a.ts", "use.ts"])("follows re-exports, aliases and shorthand properties, starting in %s", async (path) => {
    const w = project(FILES);
    expect((await w.ok("ast_edit", rename(path, "old", "fresh"))).data.check).toBe("passed");
    expect(Object.keys(FILES).map(w.read)).toEqual([
      '// old\nexport function fresh() { return "old"; }\nexport const box = { old: fresh };\n',
      'export { fresh } from "./a";\nexport { fresh as other } from "./a";\n',
      'import { fresh } from "./barrel";\nexport { fresh };\n',
      'import { fresh } from "./outer";\nimport { fresh as mine, box } from "./a";\nfresh(); mine(); box.old();\n(old: 1) => old;\n',
      'import * as all from "./outer";\nall.fresh();\n',
    ]);
  });

  it("answers with the places in each file, and with the diff only in a dry run", async () => {
    const w = project(FILES);
    expect((await w.ok("ast_edit", rename("a.ts", "old", "fresh", { dry_run: true }))).text).toContain(
      "+export function fresh",
    );
    const { text, data } = await w.ok("ast_edit", rename("a.ts", "old", "fresh"));
    expect(text).toContain(`Renamed old to fresh: 10 places in 5 files (change ${data.change_id})\na.ts: 2\n`);
    expect(text).toContain("keeps its name: old: fresh.");
    expect(text).not.toContain("@@");
  });

  it.each([
    ["a.js", "old"],
    ["b.js", "old"],
    ["a.js", "old, n: 1"],
    ["c.js", "old, n: 1"],
  ])("follows CommonJS exports, starting in %s, from { %s }", async (path, exports) => {
    const files = {
      "a.js": `function old() {}\nmodule.exports = { ${exports} };\n`,
      "b.js": 'const { old } = require("./a");\nold();\n',
      "c.js": 'const a = require("./a");\nconst { old: mine } = require("./a");\na.old(mine);\n',
      "e.js": 'const a = require("./a");\nconst { old } = a;\nold(a["old"]);\nmodule.exports = { old };\n',
      "f.js": 'require("./e").old();\n',
      "g.mjs": 'import { old } from "./a.js";\nold();\n',
      "d.js": 'const { old } = require("./b2");\nold();\n',
    };
    const w = project(files, { module: "commonjs" });
    await w.ok("ast_edit", rename(path, "old", "fresh"));
    for (const [name, text] of Object.entries(files)) {
      expect(w.read(name)).toBe(name === "d.js" ? text : text.replaceAll("old", "fresh"));
    }
    await w.ok("ast_edit", rename("d.js", "old", "fresh"));
    expect(w.read("d.js")).toBe('const { old: fresh } = require("./b2");\nfresh();\n');
  });

  it("renames just an alias, a local picked by line, or a member with its implementations", async () => {
    const w = project({
      ...FILES,
      "shape.ts":
        'interface S { size: number }\nclass Q implements S { size = 1; }\nconst { size } = new Q();\nexport const s: S = { size };\ns["size"];\n',
    });
    expect((await w.ok("ast_edit", rename("use.ts", "mine", "ours"))).data.files).toHaveLength(1);
    await w.ok("ast_edit", rename("use.ts", "old", "n", { line: 4 }));
    expect(w.read("use.ts")).toContain("old(); ours(); box.old();\n(n: 1) => n;");
    await w.ok("ast_edit", rename("shape.ts", "S.size", "area"));
    expect(w.read("shape.ts")).toBe(
      'interface S { area: number }\nclass Q implements S { area = 1; }\nconst { area: size } = new Q();\nexport const s: S = { area: size };\ns["area"];\n',
    );
  });

  it("refuses every kind of collision and capture, and changes nothing", async () => {
    const cases = {
      scope: "export const old = 1;\nconst next = 2;",
      merged: "export interface old { a: 1 }\nexport interface next { b: 1 }",
      hidden: "export const old = 1;\nfunction f(next: number) { return old + next; }",
      hiding: "const next = 1;\nexport function f(old: number) { return old + next; }",
      body: "export function f(old: number) { const next = 1; }",
      member: "export class A { old() {} next() {} }",
      inherited: "class A { next() {} }\nexport class B extends A { old() {} }",
      overridden: "class A { old() {} }\nexport class B extends A { next() {} }",
      imported: "export const old = 1;",
      starred: "export const old = 1;",
    };
    const w = project({
      ...Object.fromEntries(Object.entries(cases).map(([name, text]) => [`${name}.ts`, text])),
      "importer.ts": 'import { old } from "./imported";\nconst next = old;',
      "star.ts": 'export * from "./starred";\nexport const next = 2;',
    });
    for (const [name, text] of Object.entries(cases)) {
      const { error } = await w.fails("conflict", "ast_edit", rename(`${name}.ts`, "old", "next"));
      expect(error.message).toMatch(/at \w+\.ts:\d/);
      expect(w.read(`${name}.ts`)).toBe(text);
    }
  });

  it("allows a name that only an unrelated scope has", async () => {
    const w = project({
      "a.ts": "export const old = 1;\nfunction f(next: 1) { return { next, old: 2 }; }\nold.toFixed;\n",
    });
    expect((await w.ok("ast_edit", rename("a.ts", "old", "next"))).data.check).toBe("passed");
  });

  it("refuses a bad name, a library's symbol and a broken project", async () => {
    const w = project({ "a.ts": 'export const old = "".length;\n', "b.ts": 'import { old } from "./a";\nold;\n' });
    for (const name of ["1a", "a b", "class", "old"])
      await w.fails("invalid_arguments", "ast_edit", rename("a.ts", "old", name));
    await w.fails("unsupported", "ast_edit", rename("a.ts", "length", "size"));
    w.write({ "b.ts": 'import { old } from "./a";\nold(;\n' });
    await w.fails("parse_error", "ast_edit", rename("a.ts", "old", "next"));
    w.write({ "b.ts": "", "tsconfig.json": "{" });
    await w.fails("parse_error", "ast_edit", rename("a.ts", "old", "next"));
  });

  it("reaches referencing projects and files outside any, in whatever encoding", async () => {
    const use = (name) => `\ufeff// é😀\r\nimport { ${name} } from "../lib/a";\r\n${name};\r\n`;
    const w = checked({
      "lib/tsconfig.json": tsconfig({ composite: true }),
      "lib/a.ts": "export const old = 1;\n",
      "app/tsconfig.json": tsconfig({}, { references: [{ path: "../lib" }] }),
      "app/use.ts": use("old"),
      "scripts/use.ts": Buffer.from(use("old"), "utf16le"),
    });
    await w.ok("ast_edit", rename("app/use.ts", "old", "fresh"));
    expect([w.read("lib/a.ts"), w.read("app/use.ts")]).toEqual(["export const fresh = 1;\n", use("fresh")]);
    expect(w.bytes("scripts/use.ts")).toEqual(Buffer.from(use("fresh"), "utf16le"));
  });

  it("names the components that it cannot update, and is not stopped by an unrelated broken project", async () => {
    const w = checked({
      "app/tsconfig.json": tsconfig(),
      "app/a.ts": "export const old = 1;\n",
      "app/View.astro": '---\nimport { old } from "./a";\n---',
      "example/tsconfig.json": '{"extends": "not-installed"}',
      "example/b.ts": "export const old = 2;\n",
    });
    const { data, warnings } = await w.ok("ast_edit", rename("app/a.ts", "old", "fresh"));
    expect(data.check_note).toBe("Astro files may use what changed, and were not checked: app/View.astro.");
    expect(warnings.join()).toContain("app/View.astro");
  });

  it("is one call on rxjs, which one undo takes back; a new parameter's callers come in the reply", async () => {
    const w = checked(rxjsCopy());
    const path = "src/internal/util/arrRemove.ts";
    const preview = await w.ok("ast_edit", rename(path, "arrRemove", "removeItem", { dry_run: true }));
    const paths = preview.data.files.map((file) => file.path);
    const before = paths.map(w.bytes);
    expect(paths).toHaveLength(9);
    expect((await w.ok("ast_edit", rename(path, "arrRemove", "removeItem"))).data.check).toBe("passed");
    expect(paths.map(w.read).join()).not.toMatch(/arrRemove(?!')/);
    await w.ok("undo", {});
    expect(paths.map(w.bytes)).toEqual(before);
    expect(errorsOf(await w.swap(path, "item: T)", "item: T, all: boolean)"))).toHaveLength(9);
  }, 180_000);
});

describe("ast_edit move_file and organize_imports", () => {
  it("fixes imports both ways, keeping their style, as one change", async () => {
    const files = {
      "src/a.ts": "import { b } from './b.js';\nexport const a = b;\n",
      "src/b.ts": "export const b = 1;\n",
      "src/use.ts":
        'export { a } from "./a.js";\nexport type A = typeof import("./a.js");\nexport * as m from "@/a.js";\n',
    };
    const w = project(files, { paths: { "@/*": ["./src/*"] } });
    const { data } = await w.ok("ast_edit", { action: "move_file", path: "src/a.ts", destination: "src/deep/c.ts" });
    expect(data.check).toBe("passed");
    expect(w.read("src/deep/c.ts")).toBe("import { b } from '../b.js';\nexport const a = b;\n");
    expect(w.read("src/use.ts")).toBe(
      'export { a } from "./deep/c.js";\nexport type A = typeof import("./deep/c.js");\nexport * as m from "@/deep/c.js";\n',
    );
    await w.ok("undo", {});
    expect(Object.keys(files).map(w.read)).toEqual(Object.values(files));
    await w.fails("already_exists", "ast_edit", { action: "move_file", path: "src/a.ts", destination: "src/b.ts" });
  });

  it("moves a file that tsconfig names, and one with no tsconfig", async () => {
    const listed = checked({ "tsconfig.json": tsconfig({}, { files: ["a.ts"] }), "a.ts": "export {};\n" });
    expect((await listed.ok("ast_edit", { action: "move_file", path: "a.ts", destination: "b.ts" })).data.check).toBe(
      "passed",
    );
    expect(listed.read("tsconfig.json")).toContain('["b.ts"]');
    const w = checked({
      "a.js": 'exports.a = require("./b");\n',
      "b.js": "exports.b = 1;\n",
      "lib/use.js": 'require("../a");\n',
    });
    await w.ok("ast_edit", { action: "move_file", path: "a.js", destination: "lib" });
    expect([w.read("lib/a.js"), w.read("lib/use.js")]).toEqual(['exports.a = require("../b");\n', 'require("./a");\n']);
  });

  it("sorts, merges and prunes imports in the file's own style", async () => {
    const w = project({
      "a.ts": "export const a = 1, b = 2, c = 3;\n",
      "z.ts": "export const z = 1;\n",
      "use.ts":
        "// head\r\nimport { z } from './z'\r\nimport { c, b } from './a'\r\nimport { a } from './a'\r\n\r\nz  +  a  +  b\r\n",
    });
    await w.ok("ast_edit", { action: "organize_imports", path: "use.ts" });
    expect(w.read("use.ts")).toBe(
      "// head\r\nimport { a, b } from './a'\r\nimport { z } from './z'\r\n\r\nz  +  a  +  b\r\n",
    );
  });
});
