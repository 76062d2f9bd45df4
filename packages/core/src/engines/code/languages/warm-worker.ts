import type { Service } from "../../../contract/tool.js";
import { untilAborted } from "../../../host/waiting.js";
import { type Handlers, StoppableWorker } from "../../../host/worker.js";

const IDLE_MS = 10 * 60_000;
/** How long work that nobody waits for may go on. It is usually a project being loaded, which the next call needs. */
const UNATTENDED_MS = 5 * 60_000;
export const HEAP_MB = 4096;

/** A worker that is worth keeping warm. A caller that gives up leaves it running; only idleness stops it. */
export class WarmWorker<Methods extends Handlers> {
  #waiting = 0;
  #idle?: NodeJS.Timeout;

  constructor(private readonly worker: StoppableWorker<Methods>) {}

  method<Method extends keyof Methods & string>(method: Method) {
    type Answer = Awaited<ReturnType<Methods[Method]>>;
    return async (input: Parameters<Methods[Method]>[0], signal: AbortSignal): Promise<Answer> => {
      signal.throwIfAborted();
      clearTimeout(this.#idle);
      this.#waiting++;
      const work = this.worker.call(method, input);
      return await untilAborted(work, signal).finally(() => {
        this.#waiting--;
        this.#leave(work);
      });
    };
  }

  /** Starts work that nobody waits for. */
  start<Method extends keyof Methods & string>(method: Method, input: Parameters<Methods[Method]>[0]): void {
    this.#leave(this.worker.call(method, input));
  }

  stop(): Promise<void> {
    clearTimeout(this.#idle);
    return this.worker.stop();
  }

  /** Nobody waits for this work any more, whether or not it is done. */
  #leave(work: Promise<unknown>): void {
    const watchdog = setTimeout(() => this.stop(), UNATTENDED_MS).unref();
    void Promise.allSettled([work]).then(() => clearTimeout(watchdog));
    if (this.#waiting > 0) return;
    this.worker.unref();
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
  }
}

export const warmWorker = <Methods extends Handlers>(name: string): Service<WarmWorker<Methods>> => ({
  scope: "registry",
  create: () => new WarmWorker(new StoppableWorker(name, { maxOldGenerationSizeMb: HEAP_MB })),
  close: (worker) => worker.stop(),
});
