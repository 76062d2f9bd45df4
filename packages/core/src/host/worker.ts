import { parentPort, type ResourceLimits, Worker } from "node:worker_threads";
import { type ErrorCode, type ErrorExtras, messageOf, systemCode, ToolError } from "../contract/errors.js";

type Handlers = Record<string, (input: never) => unknown>;
type Request = { id: number; method: string; input: unknown };
type Failure = { code: ErrorCode; message: string; hint?: string } & ErrorExtras;
type Reply = { id: number; value?: unknown; failure?: Failure };
type Waiter = { resolve(value: unknown): void; reject(error: unknown): void };

/** Call this in a `<name>.worker.ts` file, which the build turns into an entry point of its own. */
export function serveWorker(handlers: Handlers): void {
  parentPort?.on("message", async ({ id, method, input }: Request) => {
    try {
      parentPort?.postMessage({ id, value: await handlers[method]?.(input as never) } satisfies Reply);
    } catch (error) {
      const { code, message, hint, data, detail } =
        error instanceof ToolError ? error : new ToolError("internal", messageOf(error));
      parentPort?.postMessage({ id, failure: { code, message, hint, data, detail } } satisfies Reply);
    }
  });
}

/** A thread for work that would block the server. It starts on first use, and again after it is stopped or dies. */
export class StoppableWorker<Methods extends Handlers> {
  #thread?: Worker;
  #waiting = new Map<number, Waiter>();
  #lastId = 0;

  constructor(
    private readonly name: string,
    private readonly limits?: ResourceLimits,
  ) {}

  /** Runs one job in a thread of its own, so that stopping it hurts no other. */
  async callOnce<Method extends keyof Methods & string>(
    method: Method,
    input: Parameters<Methods[Method]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Methods[Method]>>> {
    try {
      return await this.call(method, input, signal);
    } finally {
      void this.stop();
    }
  }

  get running(): boolean {
    return this.#thread !== undefined;
  }

  /** An abort stops the whole thread, as nothing else interrupts it, and fails the other calls that wait on it. */
  async call<Method extends keyof Methods & string>(
    method: Method,
    input: Parameters<Methods[Method]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Methods[Method]>>> {
    signal?.throwIfAborted();
    const thread = this.#thread ?? this.#start();
    const id = ++this.#lastId;
    const abort = () => {
      this.#waiting.get(id)?.reject(signal?.reason);
      void this.stop();
    };
    signal?.addEventListener("abort", abort);
    thread.ref();
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        thread.postMessage({ id, method, input } satisfies Request);
      });
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#waiting.delete(id);
      if (this.#waiting.size === 0) thread.unref();
    }
  }

  /** Lets the process end although calls are under way. The next call holds it again. */
  unref(): void {
    this.#thread?.unref();
  }

  async stop(): Promise<void> {
    const thread = this.#thread;
    if (thread) this.#lose(thread, "was stopped");
    await thread?.terminate();
  }

  #start(): Worker {
    // No execArgv: the host program's own, such as --input-type, would keep the thread from starting.
    const thread = new Worker(new URL(`./${this.name}.worker.js`, import.meta.url), {
      resourceLimits: this.limits,
      execArgv: [],
    });
    thread.on("message", ({ id, value, failure }: Reply) => {
      const waiter = this.#waiting.get(id);
      if (failure) waiter?.reject(new ToolError(failure.code, failure.message, failure.hint, failure));
      else waiter?.resolve(value);
    });
    thread.on("error", (error) =>
      this.#lose(
        thread,
        systemCode(error) === "ERR_WORKER_OUT_OF_MEMORY" ? "ran out of memory" : `failed: ${messageOf(error)}`,
      ),
    );
    thread.on("exit", () => this.#lose(thread, "ended early"));
    this.#thread = thread;
    return thread;
  }

  #lose(thread: Worker, fate: string): void {
    if (this.#thread !== thread) return;
    this.#thread = undefined;
    const error = new ToolError("unavailable", `The ${this.name} worker ${fate}.`, "Try again, or on a smaller input.");
    for (const waiter of this.#waiting.values()) waiter.reject(error);
    this.#waiting.clear();
  }
}
