import type { Tracker } from "../../../changes/tracking/tracker.js";
import type { Service, ToolContext } from "../../../contract/tool.js";
import { isDirectory, realLocation } from "../../../host/paths.js";
import type { Execution, Outcome } from "../execution.js";
import type { TrackedJob } from "./tracked-job.js";

/** The running tracked jobs of every session in this process. */
const running = new Set<TrackedJob>();

/** A session's jobs that are tracked, or that have changes still to be told. */
class TrackedJobs {
  readonly #jobs = new Map<string, TrackedJob>();

  /** Hands a call's tracker to the job that the call started. False if there is no such job. */
  async follow(id: string, tracker: Tracker, context: ToolContext): Promise<boolean> {
    const { JOBS } = await import("../../../engines/run/jobs.js");
    const { TrackedJob } = await import("./tracked-job.js");
    const jobs = context.use(JOBS);
    const job = jobs.find(id);
    if (!job || !("command" in job) || this.#jobs.has(id)) return false;
    for (const [old, tracked] of this.#jobs) if (!jobs.find(old) && !running.has(tracked)) this.#jobs.delete(old);
    const tracked = new TrackedJob(job, tracker, context);
    this.#jobs.set(id, tracked);
    running.add(tracked);
    void tracked.done.then(() => running.delete(tracked));
    return true;
  }

  /** Journals what running jobs have done so far to the files that a call may change, to keep the journal in order. */
  async catchUpAll({ tool, args, effects, context }: Execution): Promise<void> {
    const near = [...running].filter((job) => job.overlaps(context.roots));
    // A call that sends input to a job collects that job's changes afterwards, in `addNews`.
    if (near.length === 0 || effects.some((effect) => effect.kind === "run" && effect.started)) return;
    const paths = tool.touches?.(args, context).map((path) => realLocation(context.resolve(path)));
    const only = paths?.some(isDirectory) ? undefined : paths;
    for (const job of near) await job.catchUp(only);
  }

  /** Adds to a reply about a job what that job has changed since it was last told. */
  async addNews(outcome: Outcome, execution: Execution): Promise<Outcome> {
    const data = outcome.error ? outcome.error.data : outcome.data;
    // Nobody reads the reply to a cancelled call.
    if (!data || !("job_id" in data) || execution.context.signal.aborted) return outcome;
    // A slow call that went on as a job has its changes in its own result.
    if ("result" in data) return outcome;
    const job = this.#jobs.get(String(data.job_id));
    const { addToReply } = await import("./reply.js");
    const news = job && job.context !== execution.context ? await job.takeNews() : [];
    return news.length === 0 && "change_id" in data ? outcome : addToReply(outcome, news, execution);
  }

  /** What a job does as it is ended is journalled too. */
  async close(): Promise<void> {
    await Promise.all([...this.#jobs.values()].map(({ done }) => done));
  }
}

export const trackedJobs: Service<TrackedJobs> = {
  scope: "session",
  create: () => new TrackedJobs(),
  close: (jobs) => jobs.close(),
};
