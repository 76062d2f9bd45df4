import type { ToolResult } from "../../contract/result.js";
import { settlesWithin } from "../../host/waiting.js";
import type { JobState } from "./job.js";

/** A call of any tool that outlasted its client's patience, and goes on. */
export class CallJob {
  result?: ToolResult;
  readonly #done: Promise<void>;

  constructor(
    readonly id: string,
    /** The tool's name. */
    readonly title: string,
    result: Promise<ToolResult>,
    private readonly cancel: () => void,
  ) {
    this.#done = result.then((finished) => {
      this.result = finished;
    });
  }

  get running(): boolean {
    return this.result === undefined;
  }

  get live(): boolean {
    return this.running;
  }

  get state(): JobState {
    const { id, result } = this;
    const exit_code = result ? Number(!result.success) : null;
    return { job_id: id, status: result ? "exited" : "running", exit_code, signal: null };
  }

  async waitForExit(milliseconds: number, signal: AbortSignal): Promise<void> {
    await settlesWithin(this.#done, milliseconds, signal);
  }

  kill(): Promise<void> {
    if (this.running) this.cancel();
    return this.#done;
  }
}
