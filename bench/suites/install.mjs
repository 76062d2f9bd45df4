// The size of the package with its dependencies, as a user installs it. Packing builds the checkout's dist anew.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { scratch } from "../lib/material.mjs";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET_MB = 160;

export default function install() {
  const folder = scratch();
  const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
  run(CHECKOUT, "npm", "pack", "--loglevel=error", "--pack-destination", folder);
  run(folder, "npm", "install", "--loglevel=error", "--prefix", folder, `./${readdirSync(folder)[0]}`);
  // A package that was packed without its dist would be small too.
  run(folder, process.execPath, "node_modules/devtools-kit/bin/devtools.js", "file_read", "package.json");
  const ours = Number.parseInt(run(folder, "du", "-sm", "node_modules"), 10);
  return [
    {
      job: "the installed package, by `du -sm`",
      unit: "MB",
      ours,
      target: `under ${TARGET_MB} MB`,
      met: ours < TARGET_MB,
    },
  ];
}
