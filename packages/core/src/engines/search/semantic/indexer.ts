import type { Service } from "../../../contract/tool.js";
import { fillVectors } from "./fill-vectors.js";
import { type Ask, IndexThread, IndexWasDamaged } from "./index-thread.js";
import { type ModelSource, modelFiles } from "./model/locate.js";
import { ModelProcess } from "./model/model-process.js";

const IDLE_MS = 10 * 60_000;
const RETRY_MS = 5 * 60_000;

/** The two workers of a registry, and what they do while nobody waits. */
export class Indexer {
  readonly model = new ModelProcess();
  readonly #indexes = new IndexThread();
  readonly #closing = new AbortController();
  readonly #building = new Set<string>();
  readonly #failures = new Map<string, { error: unknown; time: number }>();
  #busy = 0;
  #idle?: NodeJS.Timeout;

  constructor(private readonly home: string) {}

  /** Lends a folder's index to `work`, which starts again if the index turns out damaged. */
  async use<T>(root: string, signal: AbortSignal, work: (ask: Ask) => Promise<T>): Promise<T> {
    clearTimeout(this.#idle);
    this.#busy++;
    const ask = this.#indexes.at({ home: this.home, root }, signal);
    try {
      return await work(ask).catch((error) => (error instanceof IndexWasDamaged ? work(ask) : Promise.reject(error)));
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
    const { signal } = this.#closing;
    this.use(root, signal, async (ask) => {
      signal.throwIfAborted();
      if (!modelFiles(source)) await this.model.downloadInBackground(source);
      const model = modelFiles(source);
      if (!model) return;
      const embed = (text: string) => {
        signal.throwIfAborted();
        return this.model.embedInBackground(model, text);
      };
      for await (const _ of fillVectors({ ask, model: model.id, embed, files }));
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
