import { inProcess } from "../../../../host/process/worker-process.js";
import { StoppableWorker } from "../../../../host/worker.js";
import type { EmbedMethods } from "./embed.worker.js";
import type { ModelFiles, ModelSource } from "./locate.js";

/** The process that runs the model. It keeps this one alive only for work that a caller waits for. */
export class ModelProcess {
  readonly #worker = new StoppableWorker<EmbedMethods>("embed", inProcess);
  #awaited = 0;
  #lastQuestion?: { model: ModelFiles; text: string; vector: Promise<Float32Array> };

  /** Starts on a question with the model of the last one, so that the caller can check the files meanwhile. */
  anticipate(text: string): void {
    if (this.#lastQuestion && this.#worker.running) this.embedQuestion(this.#lastQuestion.model, text);
  }

  embedQuestion(model: ModelFiles, text: string): Promise<Float32Array> {
    const last = this.#lastQuestion;
    if (last?.text === text && last.model.id === model.id) return last.vector;
    const vector = this.embed(model, text);
    this.#lastQuestion = { model, text, vector };
    vector.catch(() => {
      this.#lastQuestion = undefined;
    });
    return vector;
  }

  async embed(model: ModelFiles, text: string): Promise<Float32Array> {
    this.#awaited++;
    try {
      return await this.#worker.call("embed", { model, text });
    } finally {
      this.#awaited--;
      this.#letGo();
    }
  }

  embedInBackground(model: ModelFiles, text: string): Promise<Float32Array> {
    const work = this.#worker.call("embed", { model, text });
    this.#letGo();
    return work;
  }

  downloadInBackground(source: ModelSource): Promise<void> {
    const work = this.#worker.call("download", source);
    this.#letGo();
    return work;
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  #letGo(): void {
    if (this.#awaited === 0) this.#worker.unref();
  }
}
