// Prints CI's closing line. Arguments: the folder of vitest's reports on Linux, the exit code of `npm test`, the
// number of other failures, and vitest's report from Wine.
import { readdirSync, readFileSync } from "node:fs";

const [folder, testExit, otherFailures, wineReport] = process.argv.slice(2);

function readRun(system, reports) {
  const files = reports.flatMap((report) => JSON.parse(readFileSync(report, "utf8") || "{}").testResults ?? []);
  const tests = files.flatMap(({ name, assertionResults }) =>
    assertionResults.map(({ status, fullName }) => ({ status, id: `${name.split("/").at(-1)}: ${fullName}` })),
  );
  // A file that fails to load fails the run without failing any test.
  const broken = files.filter(
    (each) => each.status === "failed" && !each.assertionResults.some(({ status }) => status === "failed"),
  );
  return { system, tests, broken, passed: tests.filter(({ status }) => status === "passed") };
}

const linux = readRun(
  "Linux",
  readdirSync(folder).map((name) => `${folder}/${name}`),
);
const wine = readRun("Wine", [wineReport]);

/** A test may be skipped on one system only if it passed on the other. Gives the number of failures. */
function report({ system, tests, broken, passed }, other) {
  const passedElsewhere = new Set(other.passed.map(({ id }) => id));
  const skipped = tests.filter(({ status, id }) => status === "skipped" && passedElsewhere.has(id));
  const failed = tests.filter((test) => test.status !== "passed" && !skipped.includes(test));
  for (const { id } of skipped) console.log(`only on ${other.system}: ${id}`);
  for (const { status, id } of failed) console.log(`${status} on ${system}: ${id}`);
  for (const { name } of broken) console.log(`broken on ${system}: ${name}`);
  console.log(`${system}: ${passed.length} ran and passed, and ${skipped.length} more ran only on ${other.system}`);
  return failed.length + broken.length + (passed.length === 0 ? 1 : 0);
}

// A type error or an unhandled rejection shows only in the exit code.
const failed = Math.max(report(linux, wine), testExit === "0" ? 0 : 1) + report(wine, linux) + Number(otherFailures);
console.log(`${linux.passed.length + wine.passed.length} passed, ${failed} failed`);
process.exit(failed > 0 ? 1 : 0);
