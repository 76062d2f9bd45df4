import path from "node:path";
import { pathToFileURL } from "node:url";
import { escapeRegex } from "../../../../contract/wording.js";
import { entriesOf, isDirectory } from "../../../../host/paths.js";
import { NODE_REPORTER } from "../reporters/javascript.js";
import { distinct } from "./arguments.js";
import { type ScriptDialect, wantedPaths } from "./script-dialect.js";

const TEST_FILE = /([._-]test|[\\/]test(-[^\\/]*|[\\/].*)?|\.spec)\.[cm]?[jt]s$/;

/** Node 20 searches a folder that it is given, and later ones try to run it, so its files are named. */
function testFiles(folder: string, project: string): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : testFiles(file, project);
    return TEST_FILE.test(file.slice(project.length)) ? [file] : [];
  });
}

export const nodeTest: ScriptDialect = {
  reporter: NODE_REPORTER,
  reporting(file, own) {
    const given = (flag: string) => own.filter((word) => word.split("=")[0] === flag).length;
    // Once there are two reporters, each needs a destination.
    const toOutput = "--test-reporter-destination=stdout";
    const forLog = given("--test-reporter") === 0 ? ["--test-reporter=spec"] : [];
    const missing = given("--test-reporter-destination") === 0 ? [toOutput] : [];
    return [...forLog, ...missing, `--test-reporter=${pathToFileURL(file)}`, toOutput];
  },
  select(request) {
    const { folder, name, only } = request;
    // Each level is matched by itself, and a subtest runs only if its parent does. The parent of a failed one failed too.
    const levels = (text: string) => text.split(" > ").map(escapeRegex);
    const exact = only?.map(({ id }) => `(^| )${levels(id).at(-1)}$`);
    const patterns = distinct(exact ?? (name ? levels(name) : []));
    const paths = wantedPaths(request).flatMap((each) => {
      const inside = isDirectory(each) ? testFiles(each, folder) : [];
      return inside.length > 0 ? inside : [each];
    });
    return { flags: patterns.map((pattern) => `--test-name-pattern=(?:${pattern})`), paths };
  },
};
