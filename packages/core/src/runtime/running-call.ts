import { randomUUID } from "node:crypto";
import type { Effect } from "../contract/effects.js";
import type { EventDetail, EventSource, GateOutcome } from "../contract/events.js";
import type { ToolResult } from "../contract/result.js";
import type { CallOptions, SessionFacts } from "../contract/session.js";
import { shorten } from "../contract/wording.js";
import type { EventStream } from "./events.js";
import { ProgressRelay } from "./pipeline/progress.js";
import { cancelledError, failure } from "./pipeline/results.js";

/** How long a cancelled tool has to hand in what it has. One that ignores the signal is then left behind. */
export const GRACE_MS = 5000;

/** The life of one call, from `call_start` to `call_end`: its id, its events and its cancellation. */
export class RunningCall {
  readonly id = randomUUID();
  readonly progress: ProgressRelay;
  /** For `call_end`. The pipeline sets it once it has got that far. */
  judged?: { readonly decision: GateOutcome; readonly workspace: string; shownEffects(): Effect[] };
  /** The time of `call_end`. */
  endTime?: string;
  readonly #controller = new AbortController();
  readonly #source: EventSource;
  #attempts = 0;
  #isAnswered = false;

  constructor(
    tool: string,
    { id, door }: SessionFacts,
    private readonly events: EventStream,
  ) {
    this.#source = { session: id, door, call_id: this.id, tool: shorten(tool, 64) };
    this.progress = new ProgressRelay(this.#source.tool, (progress) => this.emit({ ...progress, type: "progress" }));
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  readonly cancel = (): void => this.#controller.abort();

  readonly emit = (detail: EventDetail): void =>
    this.events.emit({ ...detail, time: new Date().toISOString(), ...this.#source });

  /** The caller has had its answer, while the call goes on: its signal and its listener no longer count. */
  detach = (): void => {};

  /** `work` must not reject. */
  async run(work: () => Promise<ToolResult>, { signal, onProgress }: CallOptions): Promise<ToolResult> {
    const started = performance.now();
    const unsubscribe = this.events.subscribe((event) => {
      if (event.type !== "progress" || event.call_id !== this.id) return;
      const { type, time, session, door, call_id, tool, ...progress } = event;
      return onProgress?.(progress);
    });
    if (signal?.aborted) this.cancel();
    signal?.addEventListener("abort", this.cancel);
    this.detach = () => {
      signal?.removeEventListener("abort", this.cancel);
      unsubscribe();
    };
    this.progress.start();
    this.emit({ type: "call_start" });
    const result = await this.#withGrace(work());
    this.#isAnswered = true;
    if (this.#attempts > 0) this.cancel();
    this.progress.stop();
    this.detach();
    this.endTime = new Date().toISOString();
    this.events.emit({
      type: "call_end",
      outcome: result.success ? "success" : result.error.code,
      duration_ms: Math.round(performance.now() - started),
      decision: this.judged?.decision ?? "none",
      ...(this.judged && { workspace: this.judged.workspace }),
      time: this.endTime,
      ...this.#source,
    });
    return result;
  }

  /** One run of the tool. A middleware may answer without waiting for it, as on a time limit: it is then cancelled. */
  async attempt(work: () => Promise<ToolResult>): Promise<ToolResult> {
    if (this.#isAnswered) this.cancel();
    this.#attempts++;
    try {
      return await work();
    } finally {
      this.#attempts--;
    }
  }

  #withGrace(work: Promise<ToolResult>): Promise<ToolResult> {
    return new Promise((resolve) => {
      const giveUpSoon = () => {
        const timer = setTimeout(() => resolve(failure(cancelledError())), GRACE_MS);
        void work.then(() => clearTimeout(timer));
      };
      if (this.signal.aborted) giveUpSoon();
      else this.signal.addEventListener("abort", giveUpSoon);
      void work.then(resolve);
    });
  }
}
