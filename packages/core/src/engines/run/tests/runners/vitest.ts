import { VITEST_REPORTER } from "../reporters/javascript.js";
import { nameFlag, type ScriptDialect, wantedPaths } from "./script-dialect.js";

export const vitest: ScriptDialect = {
  reporter: VITEST_REPORTER,
  reporting: (file, own) => [
    ...(own.some((word) => word.startsWith("--reporter")) ? [] : ["--reporter=default"]),
    `--reporter=${file}`,
    // With its value, or it would take a path that follows for one.
    ...(own.includes("--run") || own[0] === "run" ? [] : ["--run=true"]),
  ],
  select: (request) => ({ flags: nameFlag(request), paths: wantedPaths(request) }),
};
