// Real projects from the package registries, each with its language's own checker and its own tests.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { cached, scratch } from "../lib/material.mjs";

const sh = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

export function run(cwd, [program, ...args], env = {}) {
  const options = { cwd, encoding: "utf8", env: { ...process.env, ...env }, maxBuffer: 2 ** 28, timeout: 900_000 };
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (error) throw error;
  return { status, output: stdout + stderr };
}

/** The interpreter of a virtual environment with these packages. */
export function pythonWith(...packages) {
  const home = cached(`python-${packages.join("-")}`, (cwd) => {
    sh(cwd, "python3", "-m", "venv", ".");
    sh(cwd, "bin/python", "-m", "pip", "install", "-q", "--no-compile", ...packages);
    return cwd;
  });
  return path.join(home, "bin/python");
}

const tools = () => pythonWith("mypy==1.18.2", "pytest==8.4.2", "freezegun==1.5.5");
const unpack = (cwd, archive) => {
  sh(cwd, "tar", "-xzf", archive);
  return path.join(cwd, path.basename(archive).replace(/\.(tar\.gz|crate)$/, ""));
};

function python(name, version) {
  return {
    name,
    extension: ".py",
    edited: /^src\//,
    fetch(cwd) {
      sh(cwd, tools(), "-m", "pip", "download", "-q", "--no-deps", "--no-binary", name, `${name}==${version}`);
      const root = unpack(cwd, readdirSync(cwd)[0]);
      // What an installed package has, and its tests ask for.
      mkdirSync(path.join(root, `src/${name}-${version}.dist-info`));
      cpSync(path.join(root, "PKG-INFO"), path.join(root, `src/${name}-${version}.dist-info/METADATA`));
      return root;
    },
    errors(root, cache) {
      const flags = ["--config-file=", "--check-untyped-defs", "--explicit-package-bases", `--cache-dir=${cache}`];
      const { output } = run(root, [tools(), "-m", "mypy", ...flags, "src", "tests"], { MYPYPATH: "src" });
      return [...output.matchAll(/^(\S+?):\d+: error: (.*)/gm)].map(
        ([, file, text]) => `${file} ${text.replace(/line \d+/, "")}`,
      );
    },
    failures(root) {
      const env = { PYTHONPATH: path.join(root, "src"), PYTHONDONTWRITEBYTECODE: "1" };
      const { status, output } = run(
        root,
        [tools(), "-m", "pytest", "-q", "-p", "no:cacheprovider", "--tb=short"],
        env,
      );
      return { failed: output.match(/^(FAILED|ERROR) \S+/gm) ?? (status === 0 ? [] : ["pytest"]), output };
    },
  };
}

function go(name, module) {
  return {
    name,
    extension: ".go",
    edited: /^(?!_|.*_test\.go$)/,
    fetch(cwd) {
      const { Dir } = JSON.parse(sh(cwd, "go", "mod", "download", "-json", module));
      sh(cwd, "cp", "-r", Dir, name);
      sh(cwd, "chmod", "-R", "u+w", name);
      sh(path.join(cwd, name), "go", "mod", "download");
      return path.join(cwd, name);
    },
    // The analyzers' warnings are not compile errors, so only one that cannot fire is left on.
    errors: (root) => positioned(run(root, ["go", "vet", "-framepointer", "./..."])),
    failures(root) {
      const { status, output } = run(root, ["go", "test", "-short", "-skip", "Throttle", "./..."]);
      return { failed: output.match(/^(--- FAIL: |FAIL\t)\S+/gm) ?? (status === 0 ? [] : ["go test"]), output };
    },
  };
}

/** A run that fails with no position, as when a crate's root is gone, has found an error too. */
function positioned({ status, output }) {
  const found = [...output.matchAll(/^(?:vet: )?(\S+?):\d+:\d+: (?!warning)(.*)/gm)];
  return found.length === 0 && status !== 0 ? [output.trim()] : found.map(([, file, text]) => `${file} ${text}`);
}

function rust(name, version, targets) {
  return {
    name,
    extension: ".rs",
    edited: /^src\//,
    fetch(cwd) {
      sh(cwd, "cargo", "info", `${name}@${version}`);
      const caches = path.join(process.env.CARGO_HOME ?? path.join(homedir(), ".cargo"), "registry/cache");
      const crates = readdirSync(caches).map((each) => path.join(caches, each, `${name}-${version}.crate`));
      const root = unpack(cwd, crates.find(existsSync));
      sh(root, "cargo", "fetch");
      return root;
    },
    errors(root, cache) {
      const command = ["cargo", "check", ...targets, "--keep-going", "--offline", "--message-format=short"];
      return positioned(run(root, command, { CARGO_TARGET_DIR: cache }));
    },
    failures(root, cache) {
      const { status, output } = run(root, ["cargo", "test", "--offline"], { CARGO_TARGET_DIR: cache });
      return { failed: status === 0 ? [] : ["cargo test"], output };
    },
  };
}

export const PROJECTS = {
  python: [python("click", "8.5.1"), python("itsdangerous", "2.2.0")],
  go: [go("chi", "github.com/go-chi/chi/v5@v5.2.1"), go("mux", "github.com/gorilla/mux@v1.8.1")],
  rust: [rust("semver", "1.0.26", ["--lib", "--tests"]), rust("strsim", "0.11.1", ["--lib", "--tests"])],
};

export const CHOSEN_LANGUAGES = process.env.BENCH_LANGUAGES?.split(",") ?? Object.keys(PROJECTS);

/** A copy of the project to change, and a folder for its checker's cache. */
export function checkout(project) {
  const root = path.join(scratch(), project.name);
  cpSync(cached(`project-${project.name}`, project.fetch), root, { recursive: true });
  return { root, cache: scratch() };
}

export const sourcesOf = ({ extension, edited }, root) =>
  readdirSync(root, { recursive: true })
    .filter((file) => file.endsWith(extension) && edited.test(file))
    .sort();

/** Picks from a list, the same way in every run. */
export function picker(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

/** The items of `after` that `before` does not account for. */
export function added(before, after) {
  const left = [...before];
  return after.filter((item) => !left.includes(item) || !left.splice(left.indexOf(item), 1));
}
