import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { jobAliases } from "./aliases.js";
import { textOf } from "./command-result.js";
import { hasInput, type JobData, type JobRequest, output, parameters } from "./job-schema.js";

export class ShellJob extends BaseTool<JobRequest, JobData> {
  readonly definition = {
    name: "shell_job",
    description: "List background jobs, read a job's new output or its screen, send it input, or kill it.",
    parameters,
    aliases: jobAliases,
    output,
    annotations: { destructive: true, openWorld: true },
    guide: {
      notes: [
        "`output` returns at once, unless `wait_for` or `timeout` asks it to wait. `input` can wait in the same way, for the answer.",
        "`wait_for` searches what has not been read yet; after `input`, only what follows it. If the time runs out first, the call fails as `timeout` and the job goes on.",
        "`input` adds a newline to `text`, unless there are `keys`. With a terminal it also waits briefly for the next prompt, and gives the answer.",
        "`screen` and most `keys` need a job that was started with `tty`. `screen` may take `text` and `keys` too.",
        "For a slow call of another tool that went on as a job, `output` waits for its result.",
        "A job that has exited stays listed, and reading it is a success whatever its exit code. Jobs end with their session.",
      ],
      example: { action: "output", job_id: "job-1", wait_for: "listening on \\d+" },
    },
  };

  override readonly keepsToMaxWait = true;

  /** For each request, its input as it went to the gate. */
  readonly #judged = new WeakMap<JobRequest, string | undefined>();

  override async effects(request: JobRequest, context: ToolContext): Promise<Effect[]> {
    if (!hasInput(request)) return [];
    const { JOBS } = await import("../../engines/run/jobs.js");
    const job = context.use(JOBS).find(request.job_id);
    if (!job || !("input" in job)) return [{ kind: "run" }];
    const effect = job.input.effectOf(request);
    this.#judged.set(request, effect.stdin);
    return [effect];
  }

  async execute(request: JobRequest, context: ToolContext): Promise<JobData> {
    const { listJobs, actOnJob } = await import("./job-actions.js");
    return request.action === "list" ? listJobs(context) : actOnJob(request, context, this.#judged.get(request));
  }

  override render(data: JobData): string {
    return textOf(data);
  }
}
