// Installs and builds a checkout, with nothing but Node and npm. Then it runs the turbo tasks named as arguments.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// An outer `npm install -g` or `npm pack --dry-run` passes these down, and they would misdirect the inner install.
const OUTER_SETTINGS = /^npm_config_(global|location|prefix|loglevel|force|dry_run|json|omit)$/i;
for (const name of Object.keys(process.env)) if (OUTER_SETTINGS.test(name)) delete process.env[name];

function run(program, args, stdio) {
  const shell = process.platform === "win32" && program === "npx";
  const { status, error, stdout, stderr } = spawnSync(program, args, { shell, stdio, maxBuffer: Infinity });
  if (status === 0) return;
  console.error(`${stdout ?? ""}${stderr ?? ""}Failed: ${program} ${args.join(" ")} ${error?.message ?? ""}`);
  process.exit(status ?? 1);
}

// pnpm keeps a copy of the lock file that it installed from.
const INSTALLED = "node_modules/.pnpm/lock.yaml";
if (!existsSync(INSTALLED) || !readFileSync(INSTALLED).equals(readFileSync("pnpm-lock.yaml"))) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // Without scripts, or `prepare` would start this file again. No dependency needs one.
  const flags = ["--frozen-lockfile", "--ignore-scripts", "--prod=false", "--config.confirmModulesPurge=false"];
  // Standard output stays clean: it may be an MCP stream or a JSON result.
  run("npx", ["-y", packageManager, "install", ...flags], ["ignore", 2, 2]);
}

Object.assign(process.env, {
  // turbo looks for pnpm on the PATH.
  PATH: [path.resolve("node_modules/.bin"), process.env.PATH].join(path.delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
});
const turbo = (args, stdio) => run(process.execPath, ["node_modules/turbo/bin/turbo", "run", ...args], stdio);

turbo(["build", "bundle", "--output-logs=errors-only"], ["ignore", "pipe", "pipe"]);
// One task at a time, since each package's tests use every core.
const tasks = process.argv.slice(2);
if (tasks.length > 0) turbo([...tasks, "--concurrency=1", "--continue=always", "--output-logs=new-only"], "inherit");
