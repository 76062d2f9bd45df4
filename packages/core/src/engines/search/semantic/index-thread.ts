import { ToolError } from "../../../contract/errors.js";
import { Queue } from "../../../contract/queue.js";
import { StoppableWorker } from "../../../host/worker.js";
import type { IndexAddress } from "./database.js";
import type { FolderIndex } from "./folder-index.js";
import type { IndexMethods } from "./index.worker.js";

/** Calls a method of one folder's index. */
export type CallIndex = <Method extends keyof FolderIndex>(
  method: Method,
  ...args: Parameters<FolderIndex[Method]>
) => Promise<Awaited<ReturnType<FolderIndex[Method]>>>;

export class IndexDamagedError extends ToolError {
  constructor() {
    super("io_error", "The index was damaged, and has been emptied.", "Call again to rebuild it.");
  }
}

/** The worker that holds the indexes. Its calls are short and take turns, so it is never stopped inside SQLite. */
export class IndexThread {
  readonly #worker = new StoppableWorker<IndexMethods>("index");
  readonly #turns = new Queue();

  at(address: IndexAddress, signal: AbortSignal): CallIndex {
    return async (method, ...args) => {
      const reply = await this.#turns.run(() => {
        signal.throwIfAborted();
        return this.#worker.call("use", { address, method, args });
      });
      if (!reply) throw new IndexDamagedError();
      return reply.value as never;
    };
  }

  stop(): Promise<void> {
    return this.#turns.run(async () => {
      if (this.#worker.running) await this.#worker.call("close", undefined);
      await this.#worker.stop();
    });
  }
}
