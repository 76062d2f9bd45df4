import type { Effect } from "../../contract/effects.js";
import type { ToolContext } from "../../contract/tool.js";
import { findRepository } from "../../engines/git/repository.js";
import { contains } from "../../host/paths.js";
import { shellQuote } from "../../host/process/quote.js";

/** The git command that a tool stands for, so that a rule such as `Bash(git commit *)` holds for the tool too. */
export const gitCommand = (...args: string[]): Effect => ({ kind: "run", command: shellQuote(["git", ...args]) });

/** A look at the repository. The directory counts too: another repo_path is another repository's history. */
export function readEffects(path?: string): Effect[] {
  return (path === undefined ? ["."] : [".", path]).map((each) => ({ kind: "read", path: each }));
}

/** Switching rewrites files anywhere in the work tree, which may reach beyond the roots. */
export function switchEffects({ cwd, roots }: ToolContext): Effect[] {
  const top = findRepository(cwd)?.top;
  return top && !roots.some((root) => contains(root, top)) ? [{ kind: "write", path: top }] : [];
}

/** For `touches`: a change to git's state waits for the session's earlier edits, and later ones wait for it. */
export const workTreeOf = ({ cwd }: ToolContext): string[] => [findRepository(cwd)?.top ?? cwd];
