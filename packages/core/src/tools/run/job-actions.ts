// What shell_job does. Loaded on first use.
import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { groupDigits, shorten } from "../../contract/wording.js";
import { CallJob } from "../../engines/run/call-job.js";
import { NOT_UTF8_WARNING } from "../../engines/run/hints.js";
import type { Job, JobState } from "../../engines/run/job.js";
import { JOBS } from "../../engines/run/jobs.js";
import { compilePattern, waitForMatch } from "../../engines/run/wait-for.js";
import { DEFAULT_TIMEOUT_MS, longestWait, withText } from "./command-result.js";
import { hasInput, type JobData, type JobRequest } from "./job-schema.js";

/** Room for the lines around the output. */
const FRAME_LENGTH = 200;

export function listJobs(context: ToolContext): JobData {
  const jobs = context.use(JOBS).all.map(({ state, title }) => ({ ...state, command: title }));
  const lines = jobs.map((job) => `${describe(job)}: ${shorten(job.command, 120).replace(/\s+/g, " ")}`);
  return withText({ jobs }, lines.join("\n") || "No jobs.");
}

/** Acts on a job, waits if asked to, and reports what is new. `judged` is the input as the gate saw it. */
export async function actOnJob(request: JobRequest, context: ToolContext, judged?: string): Promise<JobData> {
  const { action, job_id, wait_for } = request;
  const { signal } = context;
  const job = context.use(JOBS).get(job_id);
  if (job instanceof CallJob) return actOnCall(job, request, context);
  const { terminal } = job.command.program;
  const pattern = wait_for && action !== "kill" ? compilePattern(wait_for) : undefined;
  if (action === "screen" && !terminal) {
    const hint = 'Read it with action "output", or start it again with tty: true.';
    throw new ToolError("unsupported", `Job ${job.id} has no terminal, so it has no screen.`, hint);
  }
  if (action === "kill") await job.kill();
  const types = hasInput(request);
  // A prompt from before the input is not the answer to it.
  const earlier = types || action === "screen" ? "" : job.peek();
  const drawn = action === "screen" && !types ? async () => `${(await terminal?.look())?.text}\n` : undefined;
  if (types) await send(job, request, context, judged);

  const wanted = request.timeout ?? (pattern ? DEFAULT_TIMEOUT_MS : 0);
  const milliseconds = Math.min(wanted, longestWait(context));
  const echo = types && terminal ? request.text : undefined;
  const matched = pattern && (await waitForMatch(job, pattern, { earlier, echo, screen: drawn, milliseconds, signal }));
  if (!pattern && milliseconds > 0) await job.waitForExit(milliseconds, signal);
  else if (terminal && (types || matched)) await job.waitForPause(signal, { atPrompt: !pattern });
  const screen = await terminal?.look();
  // The reply to a cancelled call is not read, so the output stays unread too.
  if (signal.aborted) throw waitCancelledError(job.state);

  const taken = job.takeOutput(context.budget - FRAME_LENGTH);
  // What a full-screen program prints makes sense only when it is drawn.
  const shown = action === "screen" || screen?.fullScreen ? screen?.text : undefined;
  const data = { ...job.state, ...taken, ...(shown !== undefined && { screen: shown }), ...(pattern && { matched }) };
  if (shown === undefined && job.command.sawOtherEncoding && taken.output.includes("\uFFFD"))
    context.warn(NOT_UTF8_WARNING);
  const output = shown === undefined ? showOutput(job, data) : shown || "The screen is empty.";
  const stillWaiting = job.running && !matched && wanted > 0;
  const mayNeedTerminal = job.running && !terminal && job.ignoresInput && (stillWaiting || !types);
  if (stillWaiting && milliseconds < wanted) {
    return withText(data, `${describe(data)}; call again to wait longer.\n${output}`);
  }
  if (stillWaiting && pattern) {
    const message = `No new output of ${job.id} matched wait_for in ${groupDigits(wanted)} ms. It is still running.`;
    const ifSilent = !terminal && job.isSilent ? " A REPL shows its prompt only with tty: true." : "";
    const hint = mayNeedTerminal ? NO_TERMINAL_HINT : `Wait again, change wait_for, or kill the job.${ifSilent}`;
    throw new ToolError("timeout", message, hint, { data, detail: output });
  }
  if (mayNeedTerminal) context.warn(NO_TERMINAL_HINT);
  if (types && !terminal && wanted === 0)
    return withText(data, `Sent to ${job.id}.\n${data.output && output}`.trimEnd());
  return withText(data, `${describe(data)}${matched === false ? ", without matching wait_for" : ""}.\n${output}`);
}

const NO_TERMINAL_HINT =
  "It has printed nothing since its input. A prompt or REPL may answer only at a terminal: start it again with tty: true.";

const waitCancelledError = (data: JobState) =>
  new ToolError("cancelled", "The wait was cancelled. The job is untouched.", undefined, { data });

async function send(job: Job, request: JobRequest, context: ToolContext, judged?: string): Promise<void> {
  if (request.text === undefined && !request.keys?.length) {
    throw new ToolError(
      "invalid_arguments",
      'The action "input" needs text or keys.',
      "Pass the line to send as text.",
    );
  }
  const screen = await job.command.program.terminal?.look();
  // Another call may have typed a part of this line since the gate saw it.
  for (let effect = job.input.effectOf(request); effect.stdin !== judged; effect = job.input.effectOf(request)) {
    await context.authorize({ effects: [effect] });
    judged = effect.stdin;
  }
  job.send(request, screen?.applicationKeys);
}

/** A call has nothing to show before its end, so reading it waits for that. */
async function actOnCall(job: CallJob, request: JobRequest, context: ToolContext): Promise<JobData> {
  if (request.action === "kill") await job.kill();
  else if (request.action === "output") {
    await job.waitForExit(Math.min(request.timeout ?? Infinity, longestWait(context)), context.signal);
  } else {
    const message = `Job ${job.id} is a call of ${job.title}, which has no input and no screen.`;
    throw new ToolError("unsupported", message, 'Wait for it with action "output", or kill it.');
  }
  const { state, result } = job;
  if (context.signal.aborted) throw waitCancelledError(state);
  if (!result) return withText(state, `${job.id} (${job.title}) is running; call again to wait longer.`);
  const { text, images, ...outcome } = { images: [], ...result };
  for (const image of images) context.attach(image);
  const heading = `${job.id} (${job.title}) ${result.success ? "has finished" : "has failed"}.`;
  return withText({ ...state, output: text, result: outcome }, `${heading}\n${text}`);
}

function showOutput(job: Job, { output, log_path }: { output: string; log_path?: string }): string {
  const shown = output.trimEnd() || "No new output.";
  return log_path ? `${shown}\n${job.command.log.locationNote}` : shown;
}

function describe({ job_id, status, exit_code, signal, timed_out, left_running }: JobState): string {
  if (status === "running") return `${job_id} is running`;
  if (timed_out) return `${job_id} was ended by its timeout`;
  const end = signal ? `${job_id} was killed by ${signal}` : `${job_id} exited with code ${exit_code}`;
  return left_running ? `${end}; what it started runs on until the job is killed` : end;
}
