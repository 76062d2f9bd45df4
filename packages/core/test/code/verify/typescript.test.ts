import { describe, expect, it } from "vitest";
import { link, NODE, nodeProject, places, tree, tsconfig } from "./support";

const WRONG = "export const n: number = 'one';\n";
const RIGHT = "export const n: number = 1;\n";

for (const version of ["tsc5", "tsc7"]) {
  describe.skipIf(version === "tsc5" && !NODE)(version, () => {
    it("reports errors in oddly named files, sees a fix at once, and writes nothing", async () => {
      const odd = "src/-a (1) é.ts";
      const config = tsconfig({ composite: true, emitDeclarationOnly: true, outDir: "dist" });
      const project = nodeProject([version], { "tsconfig.json": config, [odd]: WRONG });
      const before = tree(project.root);
      const result = await project.fails("check_failed", "code_verify", {});
      expect(result.data.diagnostics).toEqual([
        {
          path: odd,
          line: 1,
          column: 14,
          severity: "error",
          code: "TS2322",
          message: expect.stringContaining("string"),
        },
      ]);
      project.write({ [odd]: RIGHT });
      expect((await project.ok("code_verify", {})).text).toBe("tsc (tsconfig.json): passed.");
      expect(tree(project.root)).toEqual(before);
    });

    it("checks one file with the project's aliases, and never passes one that tsc did not reach", async () => {
      const project = nodeProject([version], {
        "tsconfig.json": tsconfig({ paths: { "@/*": ["./src/*"] } }, { include: ["src"] }),
        "src/a.ts": "import { n } from '@/b';\nexport const m: number = n;",
        "src/b.ts": WRONG,
        "scripts/c.ts": WRONG,
      });
      expect((await project.ok("code_verify", { path: "src/a.ts" })).text).toContain("1 error outside path");
      await project.fails("unavailable", "code_verify", { path: "scripts/c.ts" });
      project.write({ "src/a.ts": WRONG, "src/b.ts": "export const = ;" });
      await project.fails("check_failed", "code_verify", { path: "src/a.ts" });
    });

    it("follows references through unbuilt workspace packages, leaving no output", async () => {
      const options = { composite: true, outDir: "dist", rootDir: "src", module: "nodenext" };
      const project = nodeProject([version], {
        "tsconfig.json": '{ "files": [], /* only */ "references": [{ "path": "app" }], }',
        "lib/package.json": '{ "name": "@x/lib", "types": "dist/index.d.ts" }',
        "lib/tsconfig.json": tsconfig({ ...options, tsBuildInfoFile: "../node_modules/.tmp/lib.tsbuildinfo" }),
        "lib/src/index.ts": RIGHT,
        "app/tsconfig.json": tsconfig(options, { references: [{ path: "../lib" }] }),
        "app/src/main.ts": "import { n } from '@x/lib';\nexport const s: string = n;",
        "node_modules/.tmp/keep": "",
      });
      link("../../lib", project.at("node_modules/@x/lib"));
      const before = tree(project.root);
      const result = await project.fails("check_failed", "code_verify", {});
      expect(places(result)).toEqual(["app/src/main.ts:2 TS2322"]);
      expect(result.data.runs).toHaveLength(1);
      project.write({ "lib/src/index.ts": "export const n = 'one';" });
      await project.ok("code_verify", { path: "app/src/main.ts" });
      expect(tree(project.root)).toEqual(before);
    });

    it.each([{ files: [] }, { files: [], references: [] }, { include: ["none"] }])("does not pass %j", async (rest) => {
      const project = nodeProject([version], { "tsconfig.json": tsconfig({}, rest), "a.ts": WRONG });
      await project.fails("unavailable", "code_verify", {});
    });

    it("says so when the options keep tsc from checking types", async () => {
      const { ok, write } = nodeProject([version], { "tsconfig.json": '{"extends": "./base"}', "a.js": "let a;" });
      const noteWith = async (options, files) => {
        write({ "base.json": tsconfig(options), ...files });
        return (await ok("code_verify", {})).text;
      };
      expect(await noteWith({ allowJs: true })).toContain("checkJs is off");
      expect(await noteWith({ allowJs: true, checkJs: true })).toBe("tsc (tsconfig.json): passed.");
      expect(await noteWith({ noCheck: true }, { "b.ts": WRONG })).toContain("Types were not checked");
    });

    it("reports a broken tsconfig, also for one file", async () => {
      const project = nodeProject([version], { "tsconfig.json": tsconfig({ strickt: true }), "a.ts": RIGHT });
      const result = await project.fails("check_failed", "code_verify", { path: "a.ts" });
      expect(result.data.diagnostics[0].path).toBe("tsconfig.json");
    });
  });
}

it("checks each package of a monorepo by its own config, with progress", async () => {
  const untyped = "export function f(x) { return x; }";
  const project = nodeProject(["tsc7"], {
    "tsconfig.json": tsconfig(),
    "packages/loose/tsconfig.json": tsconfig({ strict: false }),
    "packages/loose/a.ts": untyped,
    "packages/strict/tsconfig.json": tsconfig(),
    "packages/strict/a.ts": untyped,
    "tool.rs": "",
  });
  const seen = [];
  const result = await project.fails("check_failed", "code_verify", {}, { onProgress: (each) => seen.push(each) });
  expect(places(result)).toEqual(["packages/strict/a.ts:1 TS7006"]);
  expect(result.warnings).toEqual(["No checker is set up for the Rust files."]);
  expect(seen).toContainEqual({ current: 1, total: 3, message: "tsc in packages/loose" });
  const one = await project.ok("code_verify", { path: "packages/loose/a.ts" });
  expect(one.data.runs.map(({ config }) => config)).toEqual(["packages/loose/tsconfig.json"]);
});

it("keeps an error in a file that only the outer project checks", async () => {
  const project = nodeProject(["tsc7"], {
    "tsconfig.json": tsconfig(),
    "lib/tsconfig.json": tsconfig({}, { include: ["src"] }),
    "lib/src/a.ts": RIGHT,
    "lib/test/a.ts": WRONG,
  });
  expect(places(await project.fails("check_failed", "code_verify", {}))).toEqual(["lib/test/a.ts:1 TS2322"]);
});

it("withholds what files that may not be read hold", async () => {
  const files = {
    "tsconfig.json": tsconfig(),
    "keys.ts": "export const key = 'hunter2';\nexport const other: 1 = key;",
    "a.ts": "import { key } from './keys';\nexport const k: 'open' = key;",
  };
  const project = nodeProject(["tsc7"], files, { permissions: { deny: ["Read(keys.ts)"] } });
  for (const args of [{}, { path: "a.ts" }]) {
    expect(JSON.stringify(await project.fails("check_failed", "code_verify", args))).not.toContain("hunter2");
  }
});
