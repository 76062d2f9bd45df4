// A command's result as OpenAI's shell tool gives it: two streams and an outcome, with no place for a text of ours.
import type { ToolResult } from "../contract/result.js";
import { groupDigits, head, onOneLine, someOf, tail } from "../contract/wording.js";

const DEFAULT_OUTPUT_LENGTH = 30_000;
/** What a shell says of a command that it could not run. */
const NOT_RUN = 126;

export interface ShellAction {
  commands: string[];
  timeoutMs?: number;
  maxOutputLength?: number;
}

export type CommandResult = {
  stdout: string;
  stderr: string;
  outcome: { type: "timeout" } | { type: "exit"; exitCode: number };
};

/** One result for each command. They go on after a non-zero exit, but not after one that was refused or cut short. */
export async function runCommands(
  commands: string[],
  maxLength: number | undefined,
  run: (command: string) => Promise<ToolResult>,
): Promise<CommandResult[]> {
  const results: CommandResult[] = [];
  for (const command of commands) {
    const result = await run(command);
    results.push(commandResult(result, maxLength || DEFAULT_OUTPUT_LENGTH));
    if (!result.success && result.error.code !== "command_failed") break;
  }
  const skipped = commands.slice(results.length).map(() => notRun("Not run, as an earlier command did not finish."));
  return [...results, ...skipped];
}

export const notRun = (stderr: string): CommandResult => ({
  stdout: "",
  stderr,
  outcome: { type: "exit", exitCode: NOT_RUN },
});

function commandResult(result: ToolResult, maxLength: number): CommandResult {
  const { stdout, stderr = "", exit_code, log_path, not_undoable } = result.data ?? {};
  if (typeof stdout !== "string") return notRun(result.text);
  const error = result.success ? undefined : result.error;
  const isPlainExit = typeof exit_code === "number" && (!error || error.code === "command_failed");
  const notes = [
    !isPlainExit && error?.message,
    log_path && `The output is also in ${log_path}.`,
    not_undoable && `Changed, and cannot be undone: ${someOf(not_undoable.map(onOneLine))}.`,
    ...result.warnings,
  ].flatMap((note) => (note ? `\n[${note}]` : []));
  // Each stream may have half of the room, and what the other does not need.
  const room = Math.max(0, maxLength - notes.join("").length);
  const shownErrors = shortened(stderr, Math.max(Math.floor(room / 2), room - stdout.length));
  return {
    stdout: shortened(stdout, room - shownErrors.length),
    stderr: shownErrors + notes.join("").slice(/[^\n]$/.test(shownErrors) ? 0 : 1),
    outcome: error?.code === "timeout" ? { type: "timeout" } : { type: "exit", exitCode: isPlainExit ? exit_code : 1 },
  };
}

function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  const note = (missing: number) => `\n[… ${groupDigits(missing)} characters cut …]\n`;
  const half = Math.max(0, Math.floor((length - note(text.length).length) / 2));
  const [start, end] = half > 0 ? [head(text, half), tail(text, half)] : ["", ""];
  return start + note(text.length - start.length - end.length) + end;
}
