// Scratch folders, and the packages that benchmarks work on or compete with.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { CACHE } from "./cache.mjs";

const session = realpathSync(mkdtempSync(path.join(tmpdir(), "devtools-bench-")));
process.env.DEVTOOLS_HOME = path.join(session, "state");

export const scratch = () => mkdtempSync(path.join(session, "w-"));
export const cleanUp = () => rmSync(session, { recursive: true, force: true });

/** The folder that `make` fills and returns, made once. */
export function cached(name, make) {
  const home = path.join(CACHE, name.replaceAll("/", "+"));
  if (existsSync(home)) return home;
  mkdirSync(CACHE, { recursive: true });
  const part = mkdtempSync(`${home}.part-`);
  try {
    renameSync(make(part), home);
  } finally {
    rmSync(part, { recursive: true, force: true });
  }
  return home;
}

/** The folder of an npm package such as `rxjs@7.8.1`, unpacked. It is shared: change only a `copyOf` it. */
export function unpacked(spec) {
  return cached(spec, (cwd) => {
    execFileSync("npm", ["pack", "--loglevel=error", "--ignore-scripts", spec], { cwd, stdio: "pipe" });
    execFileSync("tar", ["-xzf", readdirSync(cwd)[0]], { cwd, stdio: "pipe" });
    return path.join(cwd, "package");
  });
}

/** A `node_modules` folder with these npm packages and their dependencies. */
export function installedTogether(...specs) {
  const home = cached(`installed-${specs.join("+")}`, (cwd) => {
    execFileSync("npm", ["install", "--prefix", cwd, "--loglevel=error", "--ignore-scripts", ...specs], {
      cwd,
      stdio: "pipe",
    });
    return cwd;
  });
  return path.join(home, "node_modules");
}

/** The folder of an npm package, with its dependencies installed beside it. */
export const installed = (spec) => path.join(installedTogether(spec), spec.slice(0, spec.lastIndexOf("@")));

export function copyOf(folder) {
  const copy = scratch();
  cpSync(folder, copy, { recursive: true });
  return copy;
}
