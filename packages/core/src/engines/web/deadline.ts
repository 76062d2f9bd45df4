import type { ToolError } from "../../contract/errors.js";

/** One time limit for all the steps of a job. Its signal aborts with a `timeout` error, or with the caller's. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #cancel = () => this.#controller.abort();
  readonly signal = this.#controller.signal;
  #left: number;
  #since = 0;
  #timer?: NodeJS.Timeout;

  constructor(
    milliseconds: number,
    private readonly caller: AbortSignal,
    private readonly error: ToolError,
  ) {
    this.#left = milliseconds;
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    this.caller.throwIfAborted();
    this.caller.addEventListener("abort", this.#cancel);
    this.#start();
    try {
      return await work();
    } finally {
      this.#stop();
      this.caller.removeEventListener("abort", this.#cancel);
    }
  }

  /** For time that a person takes to answer. */
  async pausedFor(wait: () => Promise<void>): Promise<void> {
    this.#stop();
    await wait();
    this.#start();
  }

  #start(): void {
    this.#since = performance.now();
    this.#timer = setTimeout(() => this.#controller.abort(this.error), Math.max(0, this.#left));
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#left -= performance.now() - this.#since;
  }
}
