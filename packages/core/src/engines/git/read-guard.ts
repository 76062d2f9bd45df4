// A read is allowed in every mode, so it must not run what a repository's own configuration names.
// Text conversion, external diffs and signature programs are switched off where those commands are spelt.

import { isUtf8 } from "node:buffer";
import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import { textOrEmpty } from "../../host/paths.js";
import type { Repository } from "./repository.js";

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

/** False for nearly every repository, which saves asking git for its configuration. */
export function mayDefineFilters({ gitDir, commonDir }: Repository): boolean {
  const files = [path.join(commonDir, "config"), path.join(gitDir, "config.worktree")];
  return files.some((file) => /\[\s*(filter|include|lfs)/i.test(textOrEmpty(file)));
}

/**
 * Options that switch off each filter of the repository's own, from `git config --list --name-only --show-scope -z`.
 * The user's filters, such as Git LFS, stay on: without them every file that they cover would look changed.
 */
export function filterOverrides(listing: Buffer): string[] {
  if (!isUtf8(listing)) {
    const message = "The git configuration has a section whose name is not UTF-8, so its filters cannot be turned off.";
    throw new ToolError("unsupported", message, "Ask the user to look at .git/config.");
  }
  const filters = new Set<string>();
  for (const [, scope, key = ""] of listing.toString().matchAll(/([^\0]*)\0([^\0]*)\0/g)) {
    if (scope !== "local" && scope !== "worktree") continue;
    if (key.startsWith("filter.")) filters.add(key.slice(0, key.lastIndexOf(".")));
    // Git LFS runs the programs that these name.
    if (key.startsWith("lfs.extension.")) filters.add("filter.lfs");
  }
  // Not -c, which would cut a filter's name at its first `=`.
  return [...filters].flatMap((filter) =>
    ["clean", "smudge", "process", "required"].map((key) => `--config-env=${filter}.${key}=${EMPTY_VARIABLE}`),
  );
}
