// Prints CI's closing line. Arguments: the folder of vitest's reports, the exit code of `npm test`, other failures.
import { readdirSync, readFileSync } from "node:fs";

const [folder, testExit, otherFailures] = process.argv.slice(2);
const files = readdirSync(folder).flatMap((name) => JSON.parse(readFileSync(`${folder}/${name}`, "utf8")).testResults);
const tests = files.flatMap((each) => each.assertionResults);
const passed = tests.filter(({ status }) => status === "passed");
const notPassed = tests.filter(({ status }) => status !== "passed");
for (const { status, fullName } of notPassed) console.log(`${status}: ${fullName}`);

// A file that fails to load, a type error or an unhandled rejection fails the run without failing any test.
const brokenFiles = files.filter(
  (each) => each.status === "failed" && !each.assertionResults.some(({ status }) => status === "failed"),
);
const failed = Math.max(notPassed.length + brokenFiles.length, testExit === "0" ? 0 : 1) + Number(otherFailures);
console.log(`${passed.length} passed, ${failed} failed`);
process.exit(failed > 0 || passed.length === 0 ? 1 : 0);
