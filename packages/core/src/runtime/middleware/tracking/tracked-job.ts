import { rememberCommand } from "../../../changes/outside-changes.js";
import { seenFiles } from "../../../changes/seen-files.js";
import type { Tracker } from "../../../changes/tracking/tracker.js";
import type { ToolContext } from "../../../contract/tool.js";
import type { Job } from "../../../engines/run/job.js";
import { collectNews, isWorthTelling, type News } from "./reply.js";

/** How many changes are kept for the job's next reply. The journal keeps them all. */
const MAX_UNTOLD = 100;

/** A job with its tracker. `context` is that of the call that started it. */
export class TrackedJob {
  /** Settles when the job and all that it started have ended, and its last change is journalled. */
  readonly done: Promise<void>;
  #untold: News[] = [];

  constructor(
    private readonly job: Job,
    private readonly tracker: Tracker,
    readonly context: ToolContext,
  ) {
    tracker.followsJob = true;
    const seen = context.use(seenFiles);
    this.done = Promise.all([job.command.done, job.command.program.gone]).then(async () => {
      await this.#collect();
      // Only once the job has ended: while a server runs all day, a change may just as well be a person's edit.
      for (const { steps } of this.#untold) rememberCommand(seen, steps);
      await tracker.close();
    });
  }

  overlaps(roots: readonly string[]): boolean {
    return this.tracker.overlaps(roots);
  }

  catchUp(only?: readonly string[]): Promise<void> {
    return this.job.live ? this.#collect(only) : this.done;
  }

  async takeNews(): Promise<News[]> {
    await this.catchUp();
    return this.#untold.splice(0);
  }

  async #collect(only?: readonly string[]): Promise<void> {
    const news = await collectNews(this.tracker, this.context, only);
    if (isWorthTelling(news)) this.#untold = [...this.#untold, news].slice(-MAX_UNTOLD);
  }
}
