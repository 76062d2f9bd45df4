// How shell_exec runs a command in the session's lasting shell. Loaded on first use.
import type { RunEffect } from "../../contract/effects.js";
import type { ToolContext } from "../../contract/tool.js";
import {
  FRESH_SHELL,
  LASTING_SHELL,
  restoringScript,
  type ShellState,
  variablesScript,
} from "../../engines/run/lasting-shell.js";
import { shellQuote } from "../../host/process/quote.js";
import { bashInvocation } from "../../host/process/shell.js";
import type { CommandData } from "./command-result.js";
import { type CommandRequest, runInBackground, runInForeground } from "./run-command.js";

/** What of the last command's shell this one gets. `restart` is `all`, from a fresh start. */
export type Keep = "directory" | "all" | "restart";

/** By call. A command starts in the state that the gate judged, even if another has ended since. */
const judgedStates = new WeakMap<ToolContext, ShellState>();

export function lastingEffect(effect: RunEffect, keep: Keep, context: ToolContext): RunEffect {
  const state = keep === "restart" ? FRESH_SHELL : context.use(LASTING_SHELL).state;
  judgedStates.set(context, state);
  const preamble = variablesScript(state);
  return {
    ...effect,
    ...(state.directory && { command: `cd ${shellQuote([state.directory])}; ${effect.command}` }),
    ...(preamble && { preamble }),
  };
}

export async function runInLastingShell(
  request: CommandRequest,
  { keep, background }: { keep: Keep; background?: boolean },
  context: ToolContext,
): Promise<CommandData> {
  const shell = context.use(LASTING_SHELL);
  if (keep === "restart") await shell.restart(context);
  const from = judgedStates.get(context) ?? FRESH_SHELL;
  const keepsVariables = keep !== "directory";
  const lasting = { keepsVariables, onJob: (id: string) => void shell.jobIds.add(id) };
  const command = request.title;
  // A job starts in the shell's state, and leaves that as it is.
  if (background) {
    return runInBackground({ ...request, ...bashInvocation(`${restoringScript(from)}; ${command}`), lasting }, context);
  }
  return shell.run({ command, from, keepsVariables }, context, (launch) =>
    runInForeground({ ...request, ...launch, lasting }, context, Infinity),
  );
}
