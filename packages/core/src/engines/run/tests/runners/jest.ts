import { escapeRegex } from "../../../../contract/wording.js";
import { JEST_REPORTER } from "../reporters/javascript.js";
import { nameFlag, type ScriptDialect, wantedPaths } from "./script-dialect.js";

export const jest: ScriptDialect = {
  reporter: JEST_REPORTER,
  // The last also ends the list of reporters, which would take in the paths that follow.
  reporting: (file) => ["--reporters=default", `--reporters=${file}`, "--watchAll=false"],
  select: (request) => ({ flags: nameFlag(request), paths: wantedPaths(request).map(escapeRegex) }),
};
