import type { Service } from "../../../contract/tool.js";
import { untilAborted } from "../../../host/waiting.js";
import { type Handlers, StoppableWorker } from "../../../host/worker.js";
import type { SyntaxMethods } from "../languages/tree-sitter/syntax.worker.js";
import type { TypeScriptMethods } from "../languages/typescript/typescript.worker.js";

const IDLE_MS = 10 * 60_000;
/** How long work that nobody waits for may go on. It is usually a project being loaded, which the next call needs. */
const UNATTENDED_MS = 5 * 60_000;
const HEAP_MB = 4096;

/** A worker that is worth keeping warm. A caller that gives up leaves it running; only idleness stops it. */
class WarmWorker<Methods extends Handlers> {
  readonly #worker: StoppableWorker<Methods>;
  readonly #watchdogs = new Set<NodeJS.Timeout>();
  #waiting = 0;
  #idle?: NodeJS.Timeout;

  constructor(name: string) {
    this.#worker = new StoppableWorker(name, { maxOldGenerationSizeMb: HEAP_MB });
  }

  async call<Method extends keyof Methods & string>(
    method: Method,
    input: Parameters<Methods[Method]>[0],
    signal: AbortSignal,
  ): Promise<Awaited<ReturnType<Methods[Method]>>> {
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    this.#waiting++;
    const work = this.#worker.call(method, input);
    try {
      return await untilAborted(work, signal);
    } finally {
      if (signal.aborted) this.#watch(work);
      this.#waiting--;
      this.#rest();
    }
  }

  /** Starts work that nobody waits for. */
  start<Method extends keyof Methods & string>(method: Method, input: Parameters<Methods[Method]>[0]): void {
    this.#watch(this.#worker.call(method, input));
    this.#rest();
  }

  stop(): Promise<void> {
    for (const timer of [this.#idle, ...this.#watchdogs]) clearTimeout(timer);
    return this.#worker.stop();
  }

  #watch(work: Promise<unknown>): void {
    const watchdog = setTimeout(() => this.stop(), UNATTENDED_MS).unref();
    this.#watchdogs.add(watchdog);
    const release = () => {
      clearTimeout(watchdog);
      this.#watchdogs.delete(watchdog);
    };
    work.then(release, release);
  }

  #rest(): void {
    if (this.#waiting > 0) return;
    this.#worker.unref();
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
  }
}

/** Two threads, so that a Python file is not kept waiting while a large TypeScript project loads. */
export class Analysers {
  readonly typescript = new WarmWorker<TypeScriptMethods>("typescript");
  readonly syntax = new WarmWorker<SyntaxMethods>("syntax");
}

export const analysers: Service<Analysers> = {
  scope: "registry",
  create: () => new Analysers(),
  close: async ({ typescript, syntax }) => void (await Promise.all([typescript.stop(), syntax.stop()])),
};
