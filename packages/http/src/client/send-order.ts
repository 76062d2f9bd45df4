import type { Transport } from "./transport.js";

/**
 * Calls that are made at once travel on connections of their own, where a small one overtakes a large one. So a call
 * is held back until the server has started the earlier ones that may change something. They still run side by side.
 */
export class SendOrder {
  #earlierHaveStarted: Promise<unknown> = Promise.resolve();

  /** `work` sends its call as its first request. If cancelled, it is run at once, and must then send nothing. */
  async inTurn<T>(
    send: Transport,
    { readOnly, signal }: { readOnly?: boolean; signal: AbortSignal },
    work: (send: Transport) => Promise<T>,
  ): Promise<T> {
    const earlier = this.#earlierHaveStarted;
    let markStarted = () => {};
    const started = new Promise<void>((resolve) => (markStarted = resolve));
    if (!readOnly) this.#earlierHaveStarted = earlier.then(() => started);
    if (!signal.aborted) {
      await Promise.race([earlier, new Promise((resolve) => signal.addEventListener("abort", resolve))]);
    }
    // The server sends the reply's headers when it starts the call.
    return work((request) => send(request).finally(markStarted)).finally(markStarted);
  }
}
