import type { Effect, RunEffect } from "../../contract/effects.js";
import { ToolError } from "../../contract/errors.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { shorten } from "../../contract/wording.js";
import { findRepository } from "../../engines/git/repository.js";
import { contains } from "../../host/paths.js";
import { shellQuote } from "../../host/process/quote.js";

/** The git command that a tool stands for, so that a rule such as `Bash(git commit *)` holds for the tool too. */
export const gitCommand = (...args: string[]): RunEffect => ({ kind: "run", command: shellQuote(["git", ...args]) });

/** A name for `gitCommand`. One that looks like an option is refused here, or the user would be asked about it. */
export function operand(name: string): string {
  if (!name.startsWith("-")) return name;
  const message = `${JSON.stringify(shorten(name, 80))} starts with a dash, so it is no branch or revision.`;
  throw new ToolError("invalid_arguments", message, "Give just the name. For git's options, use shell_exec.");
}

/** Reading the repository. The directory counts too: another repo_path is another repository's history. */
export function readEffects(path?: string): Effect[] {
  return (path === undefined ? ["."] : [".", path]).map((each) => ({ kind: "read", path: each }));
}

/** Switching rewrites files anywhere in the work tree, which may reach beyond the roots. */
export function switchEffects({ cwd, roots }: ToolContext): Effect[] {
  const top = findRepository(cwd)?.top;
  return top && !roots.some((root) => contains(root, top)) ? [{ kind: "write", path: top }] : [];
}

/** A tool that changes git's state. It waits for the session's earlier edits, and later ones wait for it. */
export abstract class GitChangeTool<Input, Output> extends BaseTool<Input, Output> {
  override touches(_args: Input, { cwd }: ToolContext): string[] {
    return [findRepository(cwd)?.top ?? cwd];
  }
}
