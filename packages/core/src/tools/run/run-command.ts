// How shell_exec and file_run run their command. Loaded on first use.
import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { groupDigits } from "../../contract/wording.js";
import { Capture } from "../../engines/run/capture.js";
import { Command } from "../../engines/run/command.js";
import { failureHint, lostStateWarning, NOT_UTF8_WARNING } from "../../engines/run/hints.js";
import { JOBS } from "../../engines/run/jobs.js";
import type { Launch } from "../../engines/run/script.js";
import { confinementOf } from "../../host/process/confinement.js";
import { programEnvironment, withTerminal } from "../../host/process/environment.js";
import type { ProgramEnd } from "../../host/process/running-program.js";
import { settlesWithin } from "../../host/waiting.js";
import {
  type CommandData,
  DEFAULT_TIMEOUT_MS,
  LEFT_PROCESSES_WARNING,
  longestWait,
  withText,
} from "./command-result.js";

/** Few commands are given less than a second, while other harnesses allow up to 15 minutes, in seconds. */
const PROBABLY_SECONDS = 900;
const PROGRESS_EVERY_MS = 2000;

export interface CommandRequest extends Launch {
  /** What runs, as shell text, for the list of jobs. */
  title: string;
  stdin?: string;
  timeout?: number;
  tty?: boolean;
  /** The text of the reply is made from `stdout` and `stderr`. */
  keepsStreamsApart?: boolean;
  /** It runs in a lasting shell, where what it leaves running goes on as a job. */
  lasting?: { keepsVariables: boolean; onJob(id: string): void };
  /** More fields for the result's data. */
  extraData?: { language: string };
}

export async function runInBackground(request: CommandRequest, context: ToolContext): Promise<CommandData> {
  if (context.session.oneShot) {
    throw new ToolError(
      "unsupported",
      "A job ends with its session, and this session ends with this call. Nothing was started.",
      "Leave out background, or use a lasting session: the CLI with --session <name>, MCP, the library, or REST with a Devtools-Session header.",
    );
  }
  const { id, command } = await context.use(JOBS).start(request.title, () => start(request, context, true));
  // Callers of a lasting shell have no shell_job to read it with.
  const log = request.lasting && { log_path: command.log.save() };
  return withText({ status: "running", job_id: id, ...log }, `Started ${id}. Read its output with shell_job.`);
}

/** Waits for the command. One that is still running after `maxWait` milliseconds goes on as a job. */
export async function runInForeground(
  request: CommandRequest,
  context: ToolContext,
  maxWait = longestWait(context),
): Promise<CommandData> {
  const { timeout = DEFAULT_TIMEOUT_MS, extraData } = request;
  const command = await start({ ...request, timeout }, context, false);
  const capture = new Capture(command, context.budget);
  const release = command.program.stopOn(context.signal);
  const ticker = setInterval(() => context.progress(capture.progress()), PROGRESS_EVERY_MS);
  try {
    const stillRunning = maxWait < timeout && !(await settlesWithin(command.done, maxWait));
    if (stillRunning && !context.signal.aborted && !context.use(JOBS).full) {
      const { data, text } = capture.finish();
      const { id } = context.use(JOBS).adopt(request.title, command);
      const note = `Still running, now as ${id}. Wait for it with shell_job: action "output" and a timeout.`;
      return withText({ status: "running", job_id: id, ...data, ...extraData }, `${text}\n[${note}]`.trimStart());
    }
    const end = await command.done;
    const { data: output, text: printed } = capture.finish();
    const screen = await command.program.terminal?.look();
    const text = screen?.fullScreen ? screen.text : printed;
    const survivors = end.leftProcesses && keepSurvivors(request, command, context);
    const data = { exit_code: end.exitCode, signal: end.signal, ...output, ...extraData, ...survivors };
    if (end.leftProcesses && !survivors) context.warn(LEFT_PROCESSES_WARNING);
    if (command.sawOtherEncoding) context.warn(NOT_UTF8_WARNING);
    if (end.ended === "exit" && end.exitCode === 0) {
      const lostState = lostStateWarning(request.title, context, request.lasting);
      if (lostState) context.warn(lostState);
      return withText(data, text || "Exit code 0, no output.");
    }
    const [code, message, hint] = explain(end, { ...request, timeout }, text, context);
    throw new ToolError(code, message, hint, { data, detail: text });
  } finally {
    clearInterval(ticker);
    release();
  }
}

function keepSurvivors({ lasting, title }: CommandRequest, command: Command, context: ToolContext) {
  if (command.program.survivors !== "kept") return undefined;
  const { id } = context.use(JOBS).adopt(title, command);
  lasting?.onJob(id);
  return { job_id: id };
}

function start(request: CommandRequest, context: ToolContext, isJob: boolean): Promise<Command> {
  const { title, program, args, timeout, needs, tty } = request;
  const { cwd, settings } = context;
  const sandbox = confinementOf(context);
  const confinement = sandbox && {
    ...sandbox,
    readable: [cwd, ...(needs?.readable ?? [])],
    writable: [...sandbox.writable, ...(needs?.writable ?? [])],
  };
  const env = { ...programEnvironment(settings), ...request.env };
  const keepsSurvivors = isJob || (request.lasting && !context.session.oneShot && !context.use(JOBS).full);
  const common = {
    title,
    program,
    args,
    timeout,
    cwd,
    confinement,
    tty,
    ...(keepsSurvivors && ({ survivors: "kept" } as const)),
  };
  if (tty) return Command.start({ ...common, env: withTerminal(env), stdin: endingInput(request.stdin) }, context);
  // Where nobody is given the two streams apart, they can share a pipe, which keeps the order exactly.
  const order = isJob || (context.session.textOnly && !request.keepsStreamsApart) ? "merged" : "followed";
  return Command.start({ ...common, env, stdin: request.stdin, interactive: isJob, order }, context);
}

/** At a terminal, Ctrl-D ends the input only at the start of a line. */
function endingInput(stdin: string | undefined): string | undefined {
  return stdin === undefined ? undefined : `${stdin}${/(^|\n)$/.test(stdin) ? "" : "\n"}\x04`;
}

function explain(
  { ended, exitCode, signal }: ProgramEnd,
  { title, timeout, tty }: CommandRequest & { timeout: number },
  output: string,
  context: ToolContext,
) {
  if (ended === "cancelled") return ["cancelled", "The command was cancelled, and has been ended.", undefined] as const;
  if (ended === "timeout") {
    const asJob = context.session.oneShot ? "" : ", or start it with shell_exec and background: true";
    const message = `The command was ended after ${groupDigits(timeout)} ms.`;
    const toType = tty ? " If it waits for input, pass stdin, or type into such a job with shell_job." : "";
    if (timeout <= PROBABLY_SECONDS) {
      return [
        "timeout",
        message,
        `timeout is in milliseconds. For ${timeout} s, send timeout: ${timeout * 1000}.`,
      ] as const;
    }
    return ["timeout", message, `Pass a larger timeout, in milliseconds${asJob}.${toType}`] as const;
  }
  const message = signal ? `The command was killed by ${signal}.` : `Exit code ${exitCode}.`;
  return ["command_failed", message, failureHint({ command: title, exitCode, output, tty }, context)] as const;
}
