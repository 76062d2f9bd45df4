// `npm run bench [-- suite…]`: runs the suites in bench/suites, and prints each one's tables as it ends.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { machine } from "./lib/results.mjs";

const all = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.mjs$/, ""));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no suite ${unknown.join(", ")}. Suites: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(machine());
// A process each, so that one suite's memory and leftovers do not count against the next.
const runSuite = fileURLToPath(new URL("lib/run-suite.mjs", import.meta.url));
const unfinished = wanted.filter(
  (name) => spawnSync(process.execPath, [runSuite, name], { stdio: "inherit" }).status !== 0,
);
if (unfinished.length > 0) {
  console.error(`\nNo figures from: ${unfinished.join(", ")}.`);
  process.exitCode = 1;
}
