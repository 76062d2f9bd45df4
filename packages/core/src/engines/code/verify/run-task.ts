import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { type ErrorCode, ToolError } from "../../../contract/errors.js";
import { MEGABYTE } from "../../../contract/limits.js";
import { formatBytes, shorten } from "../../../contract/wording.js";
import type { Confinement } from "../../../host/process/confinement.js";
import { type ProgramOutcome, runProgram } from "../../../host/process/run-program.js";
import type { CodeError } from "../languages/code-error.js";
import type { CheckerResult, CheckerTask, Output, Runner } from "./checker.js";

const MAX_OUTPUT_BYTES = 64 * MEGABYTE;
const MAX_QUOTED = 3000;

export interface RunOptions {
  env: Record<string, string>;
  confinement?: Confinement;
  /** The time by which all tasks must be over. */
  deadline: number;
  signal: AbortSignal;
}

export interface TaskResult extends Omit<CheckerResult, "output"> {
  task: CheckerTask;
  /** Why it gave no verdict. */
  failure?: ToolError;
  /** Why it gave none, where that does not fail the call. */
  excuse?: string;
}

/** A checker's failure is part of the result, so that the other checkers still run. */
export async function runTask(
  task: CheckerTask,
  options: RunOptions,
  requireAllowed: () => Promise<void>,
): Promise<TaskResult> {
  const { name, install, errorCodes } = task.checker;
  const scratch = await realpath(await mkdtemp(path.join(tmpdir(), "devtools-verify-")));
  let last: Output | undefined;
  try {
    await requireAllowed();
    if (!task.program) throw new ToolError("unavailable", `${name} is not installed.`, install);
    const runner = runnerFor(task, task.program, scratch, options);
    const { output, ...result } = await task.checker.check(task, {
      ...runner,
      run: async (...call) => (last = await runner.run(...call)),
    });
    // A failing exit code without an error that we can read is a broken run, not a pass.
    const explained = errorCodes.includes(output.exitCode) && (result.empty || result.diagnostics.some(isError));
    if (output.exitCode === 0 || explained) return { task, ...result };
    return { task, diagnostics: [], lacksDependencies: result.lacksDependencies, failure: brokenRun(name, output) };
  } catch (error) {
    if (error instanceof ToolError) return { task, diagnostics: [], failure: error };
    if (options.signal.aborted) return { task, diagnostics: [], failure: cancelled(name) };
    // It printed something other than its report.
    if (last && (error instanceof SyntaxError || error instanceof TypeError)) {
      return { task, diagnostics: [], failure: brokenRun(name, last) };
    }
    throw error;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

export const isError = ({ severity }: CodeError) => severity === "error";

function runnerFor(task: CheckerTask, program: string, scratch: string, options: RunOptions): Runner {
  const { confinement, deadline, signal } = options;
  const run: Runner["run"] = async (args, { env, cwd = task.folder } = {}) => {
    const outcome = await runProgram({
      program,
      args,
      cwd,
      env: { ...options.env, ...env },
      confinement: confinement && { ...confinement, writable: [...confinement.writable, scratch] },
      runsScripts: true,
      timeout: Math.max(1, deadline - Date.now()),
      maxBytes: MAX_OUTPUT_BYTES,
      signal,
    });
    return outputOf(task.checker.name, outcome);
  };
  return { run, scratch, signal, sandboxed: confinement !== undefined };
}

function outputOf(name: string, { ended, exitCode, signal, stdout, stderr }: ProgramOutcome): Output {
  const narrow = "Check a smaller path";
  const fail = (code: ErrorCode, fate: string, hint: string) => new ToolError(code, `${name} ${fate}.`, hint);
  if (ended === "cancelled") throw cancelled(name);
  if (ended === "timeout") throw fail("timeout", "ran out of time", `${narrow}, or raise timeout.`);
  if (ended === "stopped") throw fail("too_large", `printed over ${formatBytes(MAX_OUTPUT_BYTES)}`, `${narrow}.`);
  if (exitCode === null) throw fail("command_failed", `was killed by ${signal}`, `${narrow}: it may lack memory.`);
  const decode = (bytes: Buffer) => stripVTControlCharacters(bytes.toString()).replaceAll("\r\n", "\n");
  return { exitCode, stdout: decode(stdout), stderr: decode(stderr) };
}

const cancelled = (name: string) => new ToolError("cancelled", `${name} was cancelled.`);

function brokenRun(name: string, { exitCode, stdout, stderr }: Output): ToolError {
  return new ToolError(
    "command_failed",
    `${name} exited with code ${exitCode} and gave no verdict.`,
    "Mend its configuration, or install what it lacks: code_verify downloads nothing.",
    { detail: shorten(stderr.trim() || stdout.trim(), MAX_QUOTED) },
  );
}
