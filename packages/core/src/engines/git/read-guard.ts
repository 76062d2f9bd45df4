// A read is allowed in every mode, so it must not run what a repository's own configuration names.
// Text conversion, external diffs and signature programs are switched off by options in diff.ts and history.ts.

import { ToolError } from "../../contract/errors.js";

const EMPTY_VARIABLE = "DEVTOOLS_EMPTY";

export const READ_OPTIONS = [
  "core.fsmonitor=",
  "core.hooksPath=/dev/null",
  "core.quotePath=false",
  "core.bigFileThreshold=10m",
  "diff.suppressBlankEmpty=false",
].flatMap((setting) => ["-c", setting]);

export const READ_ENVIRONMENT = {
  GIT_OPTIONAL_LOCKS: "0",
  // A partial clone fetches what it lacks, through whichever program its configuration names.
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "",
  [EMPTY_VARIABLE]: "",
};

export const LIST_CONFIG = ["config", "--list", "--name-only", "--show-scope", "-z"];

export interface Filters {
  /** Those that the repository defines, such as `filter.crypt`. */
  switchedOff: string[];
  /** Options that switch off each filter that the repository defines. */
  overrides: string[];
  /** The user's filters, such as Git LFS, stay on: without them every file that they cover would look changed. */
  userHasFilters: boolean;
}

/** Takes the output of `LIST_CONFIG`. */
export function parseFilters(listing: Buffer): Filters {
  const filters = new Set<string>();
  let userHasFilters = false;
  for (const [, scope, key = ""] of listing.toString().matchAll(/([^\0]*)\0([^\0]*)\0/g)) {
    if (scope !== "local" && scope !== "worktree") userHasFilters ||= key.startsWith("filter.");
    else if (key.startsWith("filter.")) filters.add(key.slice(0, key.lastIndexOf(".")));
    // Git LFS runs the programs that these name.
    else if (key.startsWith("lfs.extension.")) filters.add("filter.lfs");
  }
  return { switchedOff: [...filters], overrides: [...filters].flatMap(switchOff), userHasFilters };
}

function switchOff(filter: string): string[] {
  if (filter.includes("\uFFFD")) {
    const message = "The git configuration has a filter whose name is not UTF-8, so it cannot be turned off.";
    throw new ToolError("unsupported", message, "Ask the user to look at .git/config.");
  }
  // Not -c, which would cut a filter's name at its first `=`.
  return ["clean", "smudge", "process", "required"].map((key) => `--config-env=${filter}.${key}=${EMPTY_VARIABLE}`);
}
