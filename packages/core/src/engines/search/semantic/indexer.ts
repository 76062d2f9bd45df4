import type { Service } from "../../../contract/tool.js";
import { fillVectors } from "./fill-vectors.js";
import { type CallIndex, IndexDamagedError, IndexThread } from "./index-thread.js";
import { type ModelSource, modelFiles } from "./model/locate.js";
import { ModelProcess } from "./model/model-process.js";

const IDLE_MS = 10 * 60_000;
const RETRY_MS = 5 * 60_000;

/** A registry's index thread and model process, and their background work. */
export class Indexer {
  readonly #closing = new AbortController();
  readonly model = new ModelProcess(this.#closing.signal);
  readonly #indexes = new IndexThread();
  readonly #building = new Set<string>();
  readonly #failures = new Map<string, { error: unknown; time: number }>();
  #busy = 0;
  #idle?: NodeJS.Timeout;

  constructor(private readonly home: string) {}

  /** Runs `work` on a folder's index, and once more if the index turns out to be damaged. */
  async use<T>(root: string, signal: AbortSignal, work: (callIndex: CallIndex) => Promise<T>): Promise<T> {
    clearTimeout(this.#idle);
    this.#busy++;
    const callIndex = this.#indexes.at({ home: this.home, root }, signal);
    try {
      return await work(callIndex).catch((error) =>
        error instanceof IndexDamagedError ? work(callIndex) : Promise.reject(error),
      );
    } finally {
      if (--this.#busy === 0) this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
    }
  }

  /** Why background work with this model lately failed. It is not tried again for a while. */
  failureOf({ folder }: ModelSource): unknown {
    const failure = this.#failures.get(folder);
    return failure && Date.now() - failure.time < RETRY_MS ? failure.error : undefined;
  }

  /** Downloads the model if need be, and embeds what the files lack. */
  buildInBackground(root: string, files: string[], source: ModelSource): void {
    if (this.#building.has(root)) return;
    this.#building.add(root);
    this.use(root, this.#closing.signal, async (callIndex) => {
      if (!modelFiles(source)) await this.model.downloadInBackground(source);
      const model = modelFiles(source);
      if (!model) return;
      const embed = (text: string) => this.model.embedInBackground(model, text);
      for await (const _ of fillVectors({ callIndex, model: model.id, embed, files }));
    })
      .catch((error) => this.#failures.set(source.folder, { error, time: Date.now() }))
      .finally(() => this.#building.delete(root));
  }

  close(): Promise<void> {
    this.#closing.abort();
    clearTimeout(this.#idle);
    return this.#stop();
  }

  async #stop(): Promise<void> {
    await Promise.allSettled([this.#indexes.stop(), this.model.stop()]);
  }
}

export const indexer: Service<Indexer> = {
  scope: "registry",
  create: ({ home }) => new Indexer(home),
  close: (instance) => instance.close(),
};
