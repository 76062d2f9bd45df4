// `npm run bench [-- suite…]`: runs the suites in bench/suites and prints a table for each as it ends.
import { readdirSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { cleanUp } from "./lib/material.mjs";
import { formatTable } from "./lib/table.mjs";

const all = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.mjs$/, ""));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no suite ${unknown.join(", ")}. Suites: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`,
);
for (const name of wanted) {
  console.error(`Running ${name}…`);
  const started = performance.now();
  try {
    const suite = await import(`./suites/${name}.mjs`);
    const table = formatTable(await suite.default());
    console.log(`\n## ${name} (${Math.round((performance.now() - started) / 1000)} s)\n\n${table}`);
  } catch (error) {
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  }
}
cleanUp();
