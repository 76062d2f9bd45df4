import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { textOf, timeoutArgument } from "./command-result.js";

const parameters = z.object({
  action: z.enum(["list", "output", "input", "kill"]),
  job_id: z.string().optional(),
  text: z.string().optional().describe("A line for input. \\u0003 interrupts; \\u0004 closes stdin."),
  wait_for: z.string().optional().describe("Regex to await in new output."),
  timeout: timeoutArgument.describe("Milliseconds to await wait_for (30000), or else the exit."),
});
export type JobRequest = z.infer<typeof parameters>;

const state = () =>
  z.object({
    job_id: z.string(),
    status: z.enum(["running", "exited"]),
    exit_code: z.int().nullable(),
    signal: z.string().nullable(),
    timed_out: z.boolean().optional().describe("The command's own timeout ended it."),
  });

const output = () =>
  state()
    .extend({
      output: z.string(),
      truncated: z.boolean(),
      log_path: z.string(),
      matched: z.boolean().describe("With `wait_for`."),
      jobs: z.array(state().extend({ command: z.string() })).describe("For `list`, in place of the other fields."),
    })
    .partial();
export type JobData = z.infer<ReturnType<typeof output>>;

export class ShellJob extends BaseTool<JobRequest, JobData> {
  readonly definition = {
    name: "shell_job",
    description: "List background jobs, read a job's output since the last look, send it input, or kill it.",
    parameters,
    output,
    annotations: { destructive: true, openWorld: true },
    guide: {
      notes: [
        "`output` returns at once, unless `wait_for` or `timeout` asks it to wait. `input` can wait in the same way, for the answer.",
        "`wait_for` searches what has not been read yet; after `input`, only what follows it. If the time runs out first, the call fails as `timeout` and the job goes on.",
        "`input` adds a newline if the text has none. A job has no terminal: some programs need a flag to answer line by line (`python3 -i`).",
        "A job that has exited stays listed, and reading it is a success whatever its exit code. Jobs end with their session.",
      ],
      example: { action: "output", job_id: "job-1", wait_for: "listening on \\d+" },
    },
  };

  override async effects({ action, job_id, text }: JobRequest, context: ToolContext): Promise<Effect[]> {
    if (action !== "input") return [];
    const { JOBS } = await import("../../engines/run/jobs.js");
    const job = context.use(JOBS).find(job_id);
    return [job?.effectOfInput(text ?? "") ?? { kind: "run" }];
  }

  async execute(request: JobRequest, context: ToolContext): Promise<JobData> {
    const { listJobs, visitJob } = await import("./job-actions.js");
    return request.action === "list" ? listJobs(context) : visitJob(request, context);
  }

  override render(data: JobData): string {
    return textOf(data);
  }
}
