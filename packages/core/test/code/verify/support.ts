import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PROJECT, workspace } from "../../../../../test/support/workspace";

/** Set by .ci/setup/verify.sh. */
export const { TEST_NODE_CHECKERS: NODE, TEST_PYTHON_CHECKERS: PYTHON } = process.env;

export const PROGRAMS = {
  tsc5: `${NODE}/typescript/bin/tsc`,
  tsc7: `${PROJECT}/node_modules/typescript/bin/tsc`,
  eslint: `${NODE}/eslint/bin/eslint.js`,
  biome: `${PROJECT}/node_modules/@biomejs/biome/bin/biome`,
  pyright: `${NODE}/pyright/index.js`,
};

/** A PATH with Node on it, and none of this repository's programs. */
export const BARE = { env: { PATH: `${path.dirname(process.execPath)}:/usr/bin:/bin` } };

export function link(target, at) {
  mkdirSync(path.dirname(at), { recursive: true });
  symlinkSync(target, at);
}

/** A workspace with these real programs in its node_modules. */
export function nodeProject(programs, files, options = {}) {
  const project = workspace(files, options);
  for (const name of programs) link(PROGRAMS[name], project.at(`node_modules/.bin/${name.replace(/\d$/, "")}`));
  return project;
}

/** A workspace whose tsc is a shell script that misbehaves. */
export function withBrokenTsc(script) {
  const project = workspace({ "tsconfig.json": "{}", "a.ts": "", "node_modules/.bin/.keep": "" });
  writeFileSync(project.at("node_modules/.bin/tsc"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return project;
}

export const tsconfig = (options = {}, rest = {}) =>
  JSON.stringify({
    compilerOptions: { strict: true, types: [], lib: ["es5"], skipLibCheck: true, ...options },
    ...rest,
  });

export const places = ({ data }) => data.diagnostics.map(({ path, line, code }) => `${path}:${line} ${code}`).sort();

export const tree = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? tree(path.join(folder, entry.name)) : path.join(folder, entry.name),
  );
