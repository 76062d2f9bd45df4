import type { ResourceLimits } from "node:worker_threads";
import { type ErrorCode, type ErrorExtras, messageOf, ToolError } from "../contract/errors.js";
import { inThread, listenToParent, type StartHost, type WorkerHost } from "./worker-host.js";

export type Handlers = Record<string, (input: never) => unknown>;
type Input<Handler extends Handlers[string]> = Parameters<Handler>[0];
type Output<Handler extends Handlers[string]> = Promise<Awaited<ReturnType<Handler>>>;
type Request = { id: number; method: string; input: unknown };
type Failure = { code: ErrorCode; message: string; hint?: string } & ErrorExtras;
type Reply = { id: number; value?: unknown; failure?: Failure };
type Waiter = { resolve(value: unknown): void; reject(error: unknown): void };

/** Call this in a `<name>.worker.ts` file, which the build turns into an entry point of its own. */
export function serveWorker(handlers: Handlers): void {
  listenToParent(async ({ id, method, input }: Request, reply) => {
    try {
      reply({ id, value: await handlers[method]?.(input as never) } satisfies Reply);
    } catch (error) {
      const { code, message, hint, data, detail } =
        error instanceof ToolError ? error : new ToolError("internal", messageOf(error));
      reply({ id, failure: { code, message, hint, data, detail } } satisfies Reply);
    }
  });
}

/** Runs work that would block the server. It starts on first use, and again after it is stopped or dies. */
export class StoppableWorker<Methods extends Handlers> {
  #host?: WorkerHost;
  #waiting = new Map<number, Waiter>();
  #lastId = 0;

  constructor(
    private readonly name: string,
    /** A thread's limits, or `inProcess` in place of a thread. */
    private readonly hosting?: ResourceLimits | StartHost,
  ) {}

  /** Runs one job in a worker of its own, so that stopping it hurts no other. */
  async callOnce<Method extends keyof Methods & string>(
    method: Method,
    input: Input<Methods[Method]>,
    signal?: AbortSignal,
  ): Output<Methods[Method]> {
    try {
      return await this.call(method, input, signal);
    } finally {
      void this.stop();
    }
  }

  get running(): boolean {
    return this.#host !== undefined;
  }

  /** An abort stops the whole worker, as nothing else interrupts it, and fails the other calls that wait on it. */
  async call<Method extends keyof Methods & string>(
    method: Method,
    input: Input<Methods[Method]>,
    signal?: AbortSignal,
  ): Output<Methods[Method]> {
    signal?.throwIfAborted();
    const host = this.#host ?? this.#start();
    const id = ++this.#lastId;
    const abort = () => {
      this.#waiting.get(id)?.reject(signal?.reason);
      void this.stop();
    };
    signal?.addEventListener("abort", abort);
    host.hold(true);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        host.send({ id, method, input } satisfies Request);
      });
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#waiting.delete(id);
      // A host that is being ended stays held: whoever awaits `stop` has nothing else to keep the process alive.
      if (this.#waiting.size === 0 && this.#host === host) host.hold(false);
    }
  }

  /** Lets the process end although calls are under way. The next call holds it again. */
  unref(): void {
    this.#host?.hold(false);
  }

  async stop(): Promise<void> {
    const host = this.#host;
    if (host) this.#lose(host, "was stopped");
    await host?.end();
  }

  #start(): WorkerHost {
    const file = new URL(`./${this.name}.worker.js`, import.meta.url);
    const events = {
      message: ({ id, value, failure }: Reply) => {
        const waiter = this.#waiting.get(id);
        if (failure) waiter?.reject(new ToolError(failure.code, failure.message, failure.hint, failure));
        else waiter?.resolve(value);
      },
      lost: (reason: string) => this.#lose(host, reason),
    };
    const host: WorkerHost =
      typeof this.hosting === "function" ? this.hosting(file, events) : inThread(file, events, this.hosting);
    this.#host = host;
    return host;
  }

  #lose(host: WorkerHost, reason: string): void {
    if (this.#host !== host) return;
    this.#host = undefined;
    const error = new ToolError(
      "unavailable",
      `The ${this.name} worker ${reason}.`,
      "Try again, or on a smaller input.",
    );
    for (const waiter of this.#waiting.values()) waiter.reject(error);
    this.#waiting.clear();
  }
}

const IDLE_MS = 1000;

/**
 * Gives a function that runs one of `methods`: directly, or if the input is `large`, in the worker `name` that serves
 * them. No two jobs share a thread at a time, so an abort stops only its own. A thread waits briefly for a next job.
 */
export function inWorkerIfLarge<Methods extends Handlers>(name: string, methods: Methods, limits?: ResourceLimits) {
  const idle: { worker: StoppableWorker<Methods>; timer: NodeJS.Timeout }[] = [];
  return async <Method extends keyof Methods & string>(
    method: Method,
    input: Input<Methods[Method]>,
    { large, signal }: { large: boolean; signal?: AbortSignal },
  ): Output<Methods[Method]> => {
    if (!large) return await ((methods[method] as Methods[Method])(input as never) as Output<Methods[Method]>);
    const { worker = new StoppableWorker<Methods>(name, limits), timer } = idle.pop() ?? {};
    clearTimeout(timer);
    try {
      return await worker.call(method, input, signal);
    } finally {
      idle.push({ worker, timer: setTimeout(() => void idle.shift()?.worker.stop(), IDLE_MS).unref() });
    }
  };
}

/** A Buffer that was sent to or from a thread arrives as a plain Uint8Array. */
export const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
