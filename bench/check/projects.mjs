// Real code as projects, each with the folders to edit and a full run of its own checker.
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { copyOf, installedTogether, scratch, unpacked } from "../lib/material.mjs";
import { COMPONENT_EDITS, SCRIPT_EDITS } from "./edits.mjs";
import { errorsOf, TYPESCRIPT, tsc } from "./tsc.mjs";

const STRICT = {
  strict: true,
  noUnusedLocals: true,
  target: "es2022",
  module: "preserve",
  types: [],
  skipLibCheck: true,
};

const tools = () => installedTogether(TYPESCRIPT, "vue@3.5.48", "vue-tsc@3.4.4");

function configure(folder, options = {}) {
  const config = { compilerOptions: { ...STRICT, ...options }, include: ["src"], exclude: ["**/__tests__"] };
  writeFileSync(path.join(folder, "tsconfig.json"), JSON.stringify(config));
}

function link(target, at) {
  mkdirSync(path.dirname(at), { recursive: true });
  symlinkSync(target, at);
}

/** It has no TypeScript installed, so the built-in compiler answers. */
function rxjs() {
  const root = copyOf(unpacked("rxjs@7.8.1"));
  return {
    title: "rxjs",
    checker: "tsc",
    root,
    folders: ["src"],
    kinds: SCRIPT_EDITS,
    check: () => tsc(root, "--skipLibCheck"),
  };
}

/** The components of vuejs.org. VitePress, which they import, is not installed. */
function vue() {
  const root = copyOf(unpacked("@vue/theme@2.3.0"));
  configure(root);
  link(tools(), path.join(root, "node_modules"));
  const check = () => errorsOf(root, path.join(tools(), "vue-tsc/bin/vue-tsc.js"), "--noEmit");
  return {
    title: "vuejs.org's theme",
    checker: "vue-tsc",
    root,
    folders: ["src"],
    kinds: { ...COMPONENT_EDITS, ...SCRIPT_EDITS },
    check,
  };
}

/** Four of TanStack Query's packages, whose `exports` lead to `build/modern`. A check sees the build of the edit before. */
function monorepo() {
  const root = scratch();
  const names = [
    "query-core",
    "query-persist-client-core",
    "query-sync-storage-persister",
    "query-async-storage-persister",
  ];
  for (const name of names) {
    const folder = path.join(root, name);
    cpSync(unpacked(`@tanstack/${name}@5.62.0`), folder, { recursive: true });
    rmSync(path.join(folder, "src/__tests__"), { recursive: true, force: true });
    configure(folder, { declaration: true, emitDeclarationOnly: true, outDir: "build/modern", rootDir: "src" });
    link(folder, path.join(root, "node_modules/@tanstack", name));
  }
  link(path.join(tools(), "typescript"), path.join(root, "node_modules/typescript"));
  writeFileSync(path.join(root, ".ignore"), "build\n");
  function check() {
    for (const name of names) rmSync(path.join(root, name, "build"), { recursive: true, force: true });
    return errorsOf(root, path.join(tools(), "typescript/bin/tsc"), "--build", "--force", ...names);
  }
  return {
    title: "TanStack Query, a built monorepo",
    checker: "tsc",
    root,
    folders: names.map((name) => `${name}/src`),
    kinds: SCRIPT_EDITS,
    check,
  };
}

export const PROJECTS = { rxjs, vue, monorepo };
