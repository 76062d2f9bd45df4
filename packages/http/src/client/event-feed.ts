import type { ToolEvent } from "@devtools-kit/core";
import type { EventGap } from "@devtools-kit/core/portable";
import { readEvents } from "./replies.js";
import type { Transport } from "./transport.js";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5000;

export interface FeedHandlers {
  onEvent(event: ToolEvent | EventGap): void;
  /** Tries to remove the cause of a break, and says whether it did. */
  mend(error: unknown): Promise<boolean>;
}

/** Reads `/v1/events` until it is stopped, and after a break goes on where it left off. */
export class EventFeed {
  readonly #stopping = new AbortController();
  readonly #waiting = new Set<() => void>();
  #state: "opening" | "open" | "broken" = "opening";
  #last?: number;
  #retryNow = () => {};

  constructor(
    private readonly send: Transport,
    private readonly handlers: FeedHandlers,
  ) {
    void this.#run();
  }

  stop(): void {
    this.#stopping.abort();
    this.#retryNow();
  }

  /** Resolves when a call's events would be heard, or when one more try to that end has failed. */
  opened(): Promise<void> {
    if (this.#state === "broken" && !this.#stopping.signal.aborted) {
      this.#state = "opening";
      this.#retryNow();
    }
    return this.#until(() => this.#state !== "opening");
  }

  /** Resolves when that event has been handed on, or the stream breaks. */
  reached(id: number): Promise<void> {
    return this.#until(() => this.#state !== "open" || (this.#last ?? 0) >= id);
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopping;
    // Twice in a row, a retry at once could go on for ever.
    let wasMended = false;
    for (let pause = FIRST_RETRY_MS; !signal.aborted; pause = Math.min(pause * 2, LONGEST_RETRY_MS)) {
      try {
        await this.#read(signal);
        pause = FIRST_RETRY_MS;
        wasMended = false;
      } catch (error) {
        wasMended = !signal.aborted && !wasMended && (await this.handlers.mend(error).catch(() => false));
        if (wasMended) continue;
      }
      this.#become("broken");
      if (!signal.aborted) await this.#pause(pause);
    }
    this.#become("broken");
  }

  async #read(signal: AbortSignal): Promise<void> {
    const headers = this.#last === undefined ? undefined : { "last-event-id": String(this.#last) };
    const reply = await this.send({ method: "GET", path: "/v1/events", headers, signal });
    await readEvents(reply, ({ event, id, data }) => {
      this.#last = Number(id);
      if (event !== "ready") this.handlers.onEvent(JSON.parse(data));
      this.#become("open");
    });
  }

  #pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.#retryNow = () => resolve(clearTimeout(timer));
    });
  }

  #become(state: "open" | "broken"): void {
    this.#state = state;
    for (const check of this.#waiting) check();
  }

  #until(holds: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = () => void (holds() && this.#waiting.delete(check) && resolve());
      this.#waiting.add(check);
      check();
    });
  }
}
