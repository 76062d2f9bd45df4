// Installs and builds a checkout, with nothing but Node and npm. A step is skipped when its inputs have not changed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { filesIn } from "./build/files.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// An outer `npm install -g` or `npm pack --dry-run` passes these down, and they would misdirect the inner install.
const OUTER_SETTINGS = /^npm_config_(global|location|prefix|loglevel|force|dry_run|json|omit)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name)));

function run(program, args) {
  // Standard output stays clean: it may be an MCP stream or a JSON result.
  const shell = process.platform === "win32" && program === "npx";
  const { status, error } = spawnSync(program, args, { env, shell, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`Set-up failed at: ${program} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

function step(stampFile, inputs, work) {
  const hash = createHash("sha256");
  for (const file of inputs) hash.update(file).update(readFileSync(file));
  const stamp = hash.digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  work();
  writeFileSync(stampFile, stamp);
}

const packages = readdirSync("packages")
  .map((name) => path.join("packages", name))
  .filter((folder) => existsSync(path.join(folder, "package.json")));
const manifests = ["package.json", "pnpm-lock.yaml", ...packages.map((folder) => path.join(folder, "package.json"))];
const sources = [...packages.map((folder) => path.join(folder, "src")), "scripts"].flatMap((folder) => filesIn(folder));
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

// Without scripts, or `prepare` would start this file again. No dependency needs one.
const install = [
  "install",
  "--frozen-lockfile",
  "--ignore-scripts",
  "--prod=false",
  "--config.confirmModulesPurge=false",
];
step("node_modules/.setup-stamp", manifests, () => run("npx", ["-y", packageManager, ...install]));
step("dist/.setup-stamp", [...manifests, "tsconfig.base.json", ...sources], () =>
  run(process.execPath, ["scripts/build.mjs"]),
);
