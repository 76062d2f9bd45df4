// What shell_job does. Loaded on first use.
import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { groupDigits, shorten } from "../../contract/wording.js";
import type { Job, JobState } from "../../engines/run/job.js";
import { JOBS } from "../../engines/run/jobs.js";
import { compilePattern, waitForMatch } from "../../engines/run/wait-for.js";
import { DEFAULT_TIMEOUT_MS, LEFT_PROCESSES_WARNING, longestWait, withText } from "./command-result.js";
import type { JobData, JobRequest } from "./job-schema.js";

/** Room for the lines around the output. */
const FRAME_LENGTH = 200;

export function listJobs(context: ToolContext): JobData {
  const jobs = context.use(JOBS).all.map(({ state, title }) => ({ ...state, command: title }));
  const lines = jobs.map((job) => `${describe(job)}: ${shorten(job.command, 120).replace(/\s+/g, " ")}`);
  return withText({ jobs }, lines.join("\n") || "No jobs.");
}

/** Acts on a job, waits if asked to, and reports what is new. */
export async function actOnJob(request: JobRequest, context: ToolContext): Promise<JobData> {
  const { action, job_id, text, wait_for } = request;
  const { signal } = context;
  const job = context.use(JOBS).get(job_id);
  const pattern = wait_for && action !== "kill" ? compilePattern(wait_for) : undefined;
  if (action === "kill") await job.kill();
  if (action === "input") job.send(text ?? missingText());

  const wanted = request.timeout ?? (pattern ? DEFAULT_TIMEOUT_MS : 0);
  const milliseconds = Math.min(wanted, longestWait(context));
  // A prompt from before the input is not the answer to it.
  const earlier = action === "input" ? "" : job.peek();
  const matched = pattern && (await waitForMatch(job, pattern, { earlier, milliseconds, signal }));
  if (!pattern && milliseconds > 0) await job.waitForExit(milliseconds, signal);
  // The reply to a cancelled call is not read, so the output stays unread too.
  if (signal.aborted) {
    throw new ToolError("cancelled", "The wait was cancelled. The job is untouched.", undefined, { data: job.state });
  }

  const data = { ...job.state, ...job.takeOutput(context.budget - FRAME_LENGTH), ...(pattern && { matched }) };
  if (job.leftProcesses) context.warn(LEFT_PROCESSES_WARNING);
  const output = showOutput(job, data);
  const stillWaiting = job.running && !matched && wanted > 0;
  if (stillWaiting && milliseconds < wanted) {
    return withText(data, `${describe(data)}; call again to wait longer.\n${output}`);
  }
  if (stillWaiting && pattern) {
    const message = `No new output of ${job.id} matched wait_for in ${groupDigits(wanted)} ms. It is still running.`;
    throw new ToolError("timeout", message, "Wait again, change wait_for, or kill the job.", { data, detail: output });
  }
  if (action === "input" && wanted === 0)
    return withText(data, `Sent to ${job.id}.\n${data.output && output}`.trimEnd());
  return withText(data, `${describe(data)}${matched === false ? ", without matching wait_for" : ""}.\n${output}`);
}

function missingText(): never {
  throw new ToolError("invalid_arguments", 'The action "input" needs text.', "Pass the line to send as text.");
}

function showOutput(job: Job, { output, log_path }: { output: string; log_path?: string }): string {
  const shown = output.trimEnd() || "No new output.";
  return log_path ? `${shown}\n${job.command.log.locationNote}` : shown;
}

function describe({ job_id, status, exit_code, signal, timed_out }: JobState): string {
  if (status === "running") return `${job_id} is running`;
  if (timed_out) return `${job_id} was ended by its timeout`;
  return signal ? `${job_id} was killed by ${signal}` : `${job_id} exited with code ${exit_code}`;
}
