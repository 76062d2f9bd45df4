import type { Approver } from "../contract/effects.js";
import type { ToolResult } from "../contract/result.js";
import type { ToolContext } from "../contract/tool.js";
import { settlesWithin } from "../host/waiting.js";
import { done } from "./pipeline/results.js";
import type { RunningCall } from "./running-call.js";

/** A call whose client gives up after a while. If it takes longer than `maxWait`, it goes on as a job. */
export class SlowCall {
  readonly #questions = new Set<Promise<unknown>>();
  #isJob = false;

  constructor(
    private readonly tool: string,
    private readonly running: RunningCall,
    private readonly maxWait: number,
  ) {}

  /** A question travels with the client's request. So the request stays open for one, and a job can ask none. */
  asking(approve: Approver | undefined): Approver | undefined {
    if (!approve) return undefined;
    return async (request) => {
      if (this.#isJob) return undefined;
      const answer = Promise.resolve(approve(request));
      this.#questions.add(answer);
      return answer.finally(() => this.#questions.delete(answer));
    };
  }

  async resultOrJob(result: Promise<ToolResult>, use: ToolContext["use"]): Promise<ToolResult> {
    const { tool, running } = this;
    if (await settlesWithin(result, this.maxWait)) return result;
    const { JOBS } = await import("../engines/run/jobs.js");
    while (this.#questions.size > 0) {
      await Promise.race([result, Promise.allSettled(this.#questions)]);
      if (await settlesWithin(result, this.maxWait)) return result;
    }
    if (running.signal.aborted || use(JOBS).full) return result;
    this.#isJob = true;
    running.detach();
    const { id } = use(JOBS).adoptCall(tool, result, running.cancel);
    const text = `${tool} has not finished, and goes on as ${id}. Do not repeat it: shell_job with action "output" waits for its result.`;
    return done({ status: "running", job_id: id, tool }, text);
  }
}
