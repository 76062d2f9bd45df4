import { inProcess } from "../../../../host/process/worker-process.js";
import { StoppableWorker } from "../../../../host/worker.js";
import type { EmbedMethods } from "./embed.worker.js";
import type { ModelFiles, ModelSource } from "./locate.js";

/** The process that runs the model. It keeps this one alive only for work that a caller waits for. */
export class ModelProcess {
  readonly #worker = new StoppableWorker<EmbedMethods>("embed", inProcess);
  #foregroundCalls = 0;

  /** Once `closed` aborts, work that is still under way cannot start the process again. */
  constructor(private readonly closed: AbortSignal) {}

  async embed(model: ModelFiles, text: string): Promise<Float32Array> {
    this.closed.throwIfAborted();
    this.#foregroundCalls++;
    try {
      return await this.#worker.call("embed", { model, text });
    } finally {
      if (--this.#foregroundCalls === 0) this.#worker.unref();
    }
  }

  embedInBackground(model: ModelFiles, text: string): Promise<Float32Array> {
    return this.#inBackground(() => this.#worker.call("embed", { model, text }));
  }

  downloadInBackground(source: ModelSource): Promise<void> {
    return this.#inBackground(() => this.#worker.call("download", source));
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  #inBackground<T>(start: () => Promise<T>): Promise<T> {
    this.closed.throwIfAborted();
    const work = start();
    if (this.#foregroundCalls === 0) this.#worker.unref();
    return work;
  }
}
