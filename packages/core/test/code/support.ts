import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { workspace } from "../../../../test/support/workspace.ts";

export const tsconfig = (compilerOptions = {}, rest = {}) =>
  JSON.stringify({
    compilerOptions: {
      strict: true,
      target: "es2022",
      lib: ["es5"],
      module: "preserve",
      types: [],
      ...compilerOptions,
    },
    ...rest,
  });

/** A workspace with the check on, and time enough for a loaded machine. */
export function checked(files, options = {}) {
  const space = workspace(files, { check: "types", check_timeout: 50_000, mode: "full", ...options });
  const write = (path, content) => space.ok("file_write", { path, content });
  return { ...space, put: write, swap: (path, from, to) => write(path, space.read(path).replace(from, to)) };
}

/** A reply's diagnostics, as `path:line code`. */
export const errorsOf = ({ data }) => data.diagnostics.map(({ path, line, code }) => `${path}:${line} ${code}`);

/** The real packages that .ci/setup/verify.sh installs. */
export const INSTALLED = process.env.TEST_NODE_CHECKERS;

/** Links packages into a workspace's node_modules. `typescript-5.4` becomes its `typescript`. */
export function install(space, ...names) {
  for (const name of names) {
    const at = space.at(`node_modules/${name.replace(/-[\d.]+$/, "")}`);
    mkdirSync(path.dirname(at), { recursive: true });
    symlinkSync(path.join(INSTALLED, name), at);
  }
  return space;
}
