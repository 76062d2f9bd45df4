// How shell_exec runs a command in the session's lasting shell. Loaded on first use.
import type { RunEffect } from "../../contract/effects.js";
import type { ToolContext } from "../../contract/tool.js";
import { FRESH_SHELL, LASTING_SHELL, type ShellState, variablesScript } from "../../engines/run/lasting-shell.js";
import { shellQuote } from "../../host/process/quote.js";
import type { CommandRequest } from "./run-command.js";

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

export async function inLastingShell<Result>(
  request: CommandRequest,
  keep: Keep,
  context: ToolContext,
  run: (request: CommandRequest) => Promise<Result>,
): Promise<Result> {
  const shell = context.use(LASTING_SHELL);
  if (keep === "restart") await shell.restart(context);
  const from = judgedStates.get(context) ?? FRESH_SHELL;
  const keepsVariables = keep !== "directory";
  const lasting = { keepsVariables, onJob: (id: string) => void shell.jobIds.add(id) };
  return shell.run({ command: request.title, from, keepsVariables }, context, (launch) =>
    run({ ...request, ...launch, lasting }),
  );
}
