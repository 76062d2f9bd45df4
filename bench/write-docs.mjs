// Writes the latest results into the docs. A table follows a comment that names its parts: <!-- bench: read edit -->
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { savedTable } from "./lib/results.mjs";
import { formatTable } from "./lib/table.mjs";

const MARKED_TABLE = /^(<!-- bench: (.+) -->\n)(?:\|.*\n)*/gm;

const docs = new URL("../docs/", import.meta.url);
const pages = readdirSync(docs)
  .filter((name) => name.endsWith(".md"))
  .map((name) => new URL(name, docs));

// All are filled before any is written, so that a missing result leaves no mix of runs.
const filled = pages.map((page) =>
  readFileSync(page, "utf8").replace(
    MARKED_TABLE,
    (_, mark, names) => `${mark}${formatTable(names.split(" ").flatMap(savedTable))}\n`,
  ),
);
for (const [index, page] of pages.entries()) writeFileSync(page, filled[index]);
