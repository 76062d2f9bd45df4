import { Queue } from "../../contract/queue.js";
import type { Service } from "../../contract/tool.js";
import { untilAborted } from "../../host/waiting.js";
import { StoppableWorker } from "../../host/worker.js";
import type { HtmlMethods } from "./html.worker.js";

/** Parses HTML off the main thread, one job at a time, so that stopping a job fails no other. */
export class HtmlReader {
  readonly #worker = new StoppableWorker<HtmlMethods>("html", { maxOldGenerationSizeMb: 1024 });
  readonly #queue = new Queue();

  readonly call: StoppableWorker<HtmlMethods>["call"] = (method, input, signal) =>
    untilAborted(
      this.#queue.run(() => this.#worker.call(method, input, signal)),
      signal,
    );

  stop(): Promise<void> {
    return this.#worker.stop();
  }
}

export const htmlReader: Service<HtmlReader> = {
  scope: "registry",
  create: () => new HtmlReader(),
  close: (reader) => reader.stop(),
};
