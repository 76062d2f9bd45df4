// Runs one suite. Its default export gives the rows of a table named like it, or several tables as {name: rows}.
import { cleanUp } from "./material.mjs";
import { saveTable } from "./results.mjs";
import { formatTable } from "./table.mjs";

const [name] = process.argv.slice(2);
console.error(`Running ${name}…`);
try {
  const result = await (await import(`../suites/${name}.mjs`)).default();
  console.log(`\n## ${name} (${Math.round(performance.now() / 1000)} s)`);
  for (const [table, rows] of Object.entries(Array.isArray(result) ? { [name]: result } : result)) {
    console.log(`\n${formatTable(rows)}`);
    saveTable(table, rows);
  }
} catch (error) {
  console.error(`${name} failed:`, error);
  process.exitCode = 1;
}
cleanUp();
