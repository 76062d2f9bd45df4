import { ToolError } from "../../contract/errors.js";
import { findShell } from "../platform/shells.js";
import { notInstalled } from "./find-program.js";
import type { Invocation } from "./invocation.js";

type ShellInvocation = Pick<Invocation, "program" | "args">;

/** Runs a caller's command in this system's shell. */
export function shellInvocation(command: string): ShellInvocation {
  const shell = findShell();
  if (!shell) throw notInstalled("bash");
  return { program: shell.program, args: shell.argumentsFor(command) };
}

/** Runs a command of our own, which is written for bash. */
export function bashInvocation(command: string): ShellInvocation {
  if (foreignShell() === undefined) return shellInvocation(command);
  throw new ToolError(
    "unavailable",
    "This needs Git Bash, which is not installed. Nothing was run.",
    "Run the command with shell_exec, or ask the user to install Git for Windows.",
  );
}

/** The shell's name, if it does not read bash. */
export function foreignShell(): string | undefined {
  const shell = findShell();
  return shell?.readsBash === false ? shell.name : undefined;
}
