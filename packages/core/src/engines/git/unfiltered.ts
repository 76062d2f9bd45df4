import { someOf } from "../../contract/wording.js";
import type { Git } from "./git.js";
import { decodeNames } from "./names.js";

/** The most names for one command line. */
const BATCH = 500;

/** Reads do not run the repository's own filters, so a file under one is compared as it is, with what it was made into. */
export async function warnOfUnfiltered(git: Git, changes: { path: string; status: string }[]): Promise<void> {
  const off = await git.filtersSwitchedOff();
  const names = off.length > 0 ? changes.filter(({ status }) => status === "modified").map(({ path }) => path) : [];
  const doubtful: string[] = [];
  for (let at = 0; at < names.length; at += BATCH) {
    const output = decodeNames(await git.read(["check-attr", "-z", "filter", "--", ...names.slice(at, at + BATCH)]));
    for (const [, name = "", filter] of output.matchAll(/([^\0]*)\0filter\0([^\0]*)\0/g)) {
      if (off.includes(`filter.${filter}`)) doubtful.push(git.display(name));
    }
  }
  if (doubtful.length === 0) return;
  git.caller.warn(
    `${someOf(doubtful)} may only look changed: reading runs no filter of the repository's own. \`git diff\` in shell_exec does.`,
  );
}
