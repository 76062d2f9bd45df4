import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { jobAliases } from "./aliases.js";
import { textOf } from "./command-result.js";
import { type JobData, type JobRequest, output, parameters } from "./job-schema.js";

export class ShellJob extends BaseTool<JobRequest, JobData> {
  readonly definition = {
    name: "shell_job",
    description: "List background jobs, read a job's output since the last look, send it input, or kill it.",
    parameters,
    aliases: jobAliases,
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
    const { listJobs, actOnJob } = await import("./job-actions.js");
    return request.action === "list" ? listJobs(context) : actOnJob(request, context);
  }

  override render(data: JobData): string {
    return textOf(data);
  }
}
