import { ToolError } from "../../contract/errors.js";
import type { ToolResult } from "../../contract/result.js";
import type { Service } from "../../contract/tool.js";
import { shorten, someOf } from "../../contract/wording.js";
import { CallJob } from "./call-job.js";
import type { Command } from "./command.js";
import { Job } from "./job.js";

const MAX_LIVE_JOBS = 64;
const MAX_EXITED_JOBS = 64;

/** A session's jobs. */
export class Jobs {
  readonly #jobs = new Map<string, Job | CallJob>();
  #starting = 0;
  #lastId = 0;

  get all(): (Job | CallJob)[] {
    return [...this.#jobs.values()];
  }

  get full(): boolean {
    return this.all.filter((job) => job.live).length + this.#starting >= MAX_LIVE_JOBS;
  }

  async start(title: string, startCommand: () => Promise<Command>): Promise<Job> {
    if (this.full) {
      const hint = 'End one with shell_job, action "kill".';
      throw new ToolError("busy", `${MAX_LIVE_JOBS} jobs are running, which is the limit. Nothing was started.`, hint);
    }
    this.#starting++;
    try {
      return this.adopt(title, await startCommand());
    } finally {
      this.#starting--;
    }
  }

  adopt(title: string, command: Command): Job {
    return this.#add((id) => new Job(id, title, command));
  }

  adoptCall(tool: string, result: Promise<ToolResult>, cancel: () => void): CallJob {
    return this.#add((id) => new CallJob(id, tool, result, cancel));
  }

  #add<Kind extends Job | CallJob>(make: (id: string) => Kind): Kind {
    const exited = this.all.filter((job) => !job.live);
    for (const { id } of exited.slice(0, -MAX_EXITED_JOBS)) this.#jobs.delete(id);
    // Not a bare number, which a model would send back as one, or take for a pid.
    const job = make(`job-${++this.#lastId}`);
    this.#jobs.set(job.id, job);
    return job;
  }

  /** With no id, the only job there is. */
  find(id: string | undefined): Job | CallJob | undefined {
    if (id === undefined) return this.#jobs.size === 1 ? this.all[0] : undefined;
    return this.#jobs.get(id) ?? this.#jobs.get(`job-${id}`);
  }

  get(id: string | undefined): Job | CallJob {
    const job = this.find(id);
    if (job) return job;
    const known = this.all.reverse().map(({ id, title }) => `${id} (${shorten(title, 40)})`);
    const hint = known.length > 0 ? `Jobs: ${someOf(known)}.` : "Start one with shell_exec and background: true.";
    if (id === undefined) throw new ToolError("invalid_arguments", "This action needs job_id.", hint);
    throw new ToolError("not_found", `This session has no job ${shorten(id, 40)}.`, hint);
  }

  async killAll(): Promise<void> {
    await Promise.all(this.all.map((job) => job.kill()));
  }
}

export const JOBS: Service<Jobs> = { scope: "session", create: () => new Jobs(), close: (jobs) => jobs.killAll() };
