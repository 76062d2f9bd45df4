import { describe, expect, it } from "vitest";
import { missing, noJvmLibraries, workspace } from "../../../../../test/support/workspace";
import { install } from "../support";
import { BARE, link, NODE, nodeProject, PYTHON, places, tree, tsconfig } from "./support";

describe("a sound clone", () => {
  it.skipIf(!PYTHON)("passes with a warning when one of its checkers is absent, unless that one is named", async () => {
    const w = workspace({ "pyproject.toml": "[tool.ruff]\n[tool.pyright]\n", "a.py": "" }, { env: { PATH: PYTHON } });
    const { warnings, data } = await w.ok("code_verify", {});
    expect(warnings).toEqual([expect.stringContaining("pyright is not installed")]);
    expect(data.runs.map(({ status }) => status)).toEqual(["passed", "incomplete"]);
    expect((await w.ok("code_verify", { checkers: ["Ruff"] })).data.checkers).toEqual(["ruff"]);
    await w.fails("unavailable", "code_verify", { checkers: ["ruff", "pyright"] });
    await w.fails("unavailable", "code_verify", { checkers: ["ruff", "go vet"] });
    await w.fails("invalid_arguments", "code_verify", { checkers: ["flake8"] });
  });

  it("passes when an example lacks its dependencies, but not when it is asked about or plainly wrong", async () => {
    const w = nodeProject(["tsc7"], {
      "tsconfig.json": tsconfig({}, { include: ["src"] }),
      "src/a.ts": "export {};",
      "examples/web/package.json": '{ "dependencies": { "absent": "1" } }',
      "examples/web/tsconfig.json": tsconfig(),
      "examples/web/a.ts": 'export { a } from "absent";',
    });
    expect((await w.ok("code_verify", {})).warnings).toEqual([expect.stringContaining("examples/web")]);
    await w.fails("check_failed", "code_verify", { path: "examples/web" });
    w.write({ "examples/web/a.ts": 'export { a } from "./gone";' });
    await w.fails("check_failed", "code_verify", {});
  });

  it.skipIf(missing("cargo"))("passes with a fuzz crate that is not fetched, and benchmarks for nightly", async () => {
    const manifest = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n[workspace]\n`;
    const w = workspace({
      "Cargo.toml": manifest("a"),
      "src/lib.rs": "",
      "benches/b.rs": "#![feature(test)]\nextern crate test;\n",
      "fuzz/Cargo.toml": `${manifest("fuzz")}[dependencies]\nnot-fetched-yet = "1"\n`,
      "fuzz/src/lib.rs": "",
    });
    expect((await w.ok("code_verify", {})).warnings).toEqual([expect.stringContaining("fuzz")]);
    w.write({ "src/lib.rs": "pub const N: u8 = true;" });
    expect(places(await w.fails("check_failed", "code_verify", {}))).toEqual(["src/lib.rs:1 E0308"]);
  });
});

it.skipIf(missing("go"))(
  "gives every type error of a Go package, and excuses an example's missing module",
  async () => {
    const w = workspace({
      "go.mod": "module example.com/a\n\ngo 1.19\n",
      "a.go": "package a\n\nvar A int = X\n",
      "b.go": "package a\n\nvar B int = Y\n",
      "_examples/rest/go.mod": "module example.com/rest\n\ngo 1.19\n\nrequire example.com/absent v1.0.0\n",
      "_examples/rest/main.go": 'package main\n\nimport _ "example.com/absent"\n\nfunc main() {}\n',
    });
    expect(places(await w.fails("check_failed", "code_verify", { path: "b.go" }))).toEqual([
      "a.go:3 vet",
      "b.go:3 vet",
    ]);
    w.write({ "c.go": "package a\n\nvar X, Y int\n" });
    expect((await w.ok("code_verify", {})).warnings).toEqual([expect.stringContaining("_examples/rest")]);
  },
);

describe.skipIf(!NODE)("JavaScript projects", () => {
  const config = tsconfig({ lib: ["es2020", "dom"], module: "preserve", target: "es2020" });

  it.each([
    [
      "vue",
      "vue-tsc",
      "bin/vue-tsc.js",
      '<script setup lang="ts">\nconst n: number = "";\n</script>\n<template>{{ n }}</template>',
    ],
    ["svelte", "svelte-check", "bin/svelte-check", '<script lang="ts">\nconst n: number = "";\n</script>\n{n}'],
  ])("checks %s files with %s in place of tsc", async (framework, checker, program, component) => {
    const files = {
      "tsconfig.json": config,
      [`App.${framework}`]: component,
      "main.ts": `export { default } from "./App.${framework}";`,
    };
    const w = install(nodeProject(["tsc7"], files, BARE), framework);
    expect((await w.ok("code_verify", {})).warnings).toEqual([expect.stringContaining(`${checker} is not installed`)]);
    link(`${NODE}/${checker}/${program}`, w.at(`node_modules/.bin/${checker}`));
    install(w, "typescript");
    const result = await w.fails("check_failed", "code_verify", {});
    expect([result.data.checkers, places(result)]).toEqual([[checker], [`App.${framework}:2 TS2322`]]);
  });

  it("has ESLint 8 lint more than .js files, and says which it cannot parse", async () => {
    const files = {
      ".eslintrc.json": '{ "root": true, "rules": { "no-debugger": 2 } }',
      "a.js": "",
      "b.ts": "debugger;",
    };
    const w = workspace(files);
    link(`${NODE}/eslint-8/bin/eslint.js`, w.at("node_modules/.bin/eslint"));
    expect(places(await w.fails("check_failed", "code_verify", {}))).toEqual(["b.ts:1 no-debugger"]);
    w.write({ "b.ts": "var n: number;" });
    expect((await w.ok("code_verify", {})).text).toContain("1 file not linted");
  });
});

describe("Java", () => {
  const SOURCES = {
    "lib/src/main/java/build/Cart.java":
      "package build;\npublic class Cart { public static int total() { return 1; } }\n",
    "app/src/test/java/Use.java": "class Use {\n  String s = build.Cart.total();\n}\n",
  };
  const pom = (name, rest) =>
    `<project><modelVersion>4.0.0</modelVersion><groupId>x</groupId><artifactId>${name}</artifactId><version>1</version>
    <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>${rest}</project>`;
  const BUILDS = {
    mvn: {
      "pom.xml": pom("all", "<packaging>pom</packaging><modules><module>lib</module><module>app</module></modules>"),
      "lib/pom.xml": pom("lib", ""),
      "app/pom.xml": pom(
        "app",
        "<dependencies><dependency><groupId>x</groupId><artifactId>lib</artifactId><version>1</version></dependency></dependencies>",
      ),
    },
    gradle: {
      "settings.gradle": "include 'lib', 'app'\n",
      "lib/build.gradle": "plugins { id 'java' }\n",
      "app/build.gradle": "plugins { id 'java' }\ndependencies { implementation project(':lib') }\n",
    },
  };

  for (const [program, build] of Object.entries(BUILDS)) {
    it.skipIf(missing(program) || noJvmLibraries)(
      `compiles a module and its tests with ${program}, and leaves nothing`,
      { timeout: 600_000 },
      async () => {
        const w = workspace({ ...SOURCES, ...build });
        const before = tree(w.root);
        const result = await w.fails("check_failed", "code_verify", { path: "app" });
        expect(places(result)).toEqual(["app/src/test/java/Use.java:2 compile"]);
        w.write({ "app/src/test/java/Use.java": "class Use { int n = build.Cart.total(); }\n" });
        expect((await w.ok("code_verify", {})).data.runs).toMatchObject([{ project: ".", status: "passed" }]);
        expect(tree(w.root)).toEqual(before);
      },
    );
  }
});
