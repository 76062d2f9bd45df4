import { repositoryTop } from "../paths.js";
import { IgnoreRules } from "./ignore-rules.js";

/** Which entries of a folder are seen, as ripgrep's flags and as rules. */
export interface Walk {
  folder: string;
  flags: string[];
  /** The rules in force in `folder`; undefined when none are obeyed, there or below. */
  rules?: IgnoreRules;
}

export interface WalkOptions {
  includeIgnored?: boolean;
  /** The caller asked for this folder by name, and so wants to see into it even if it ignores all that it holds. */
  named?: boolean;
}

const ALWAYS = ["--hidden", "--glob=!.git", "--no-ignore-messages", "--no-ignore-global"];

export function planWalk(folder: string, { includeIgnored, named }: WalkOptions): Walk {
  const unfiltered = { folder, flags: [...ALWAYS, "--no-ignore"] };
  if (includeIgnored) return unfiltered;
  const outer = IgnoreRules.above(folder);
  const insideIgnored = outer.ignoresAllIn(folder);
  const rules = (insideIgnored ? IgnoreRules.NONE : outer).enter(folder);
  const top = repositoryTop(folder);
  if (named && top !== folder && rules.ignoresAllIn(folder)) return unfiltered;
  const flags = [...ALWAYS];
  if (insideIgnored) flags.push("--no-ignore-parent");
  // Not always: with this flag ripgrep also obeys .gitignore files above the top of a repository.
  if (insideIgnored || !top) flags.push("--no-require-git");
  return { folder, flags, rules };
}
