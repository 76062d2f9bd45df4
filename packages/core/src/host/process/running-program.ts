import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { Readable, type Writable } from "node:stream";
import { usageOf } from "../platform/process-table.js";
import { discardRest } from "../platform/standard-streams.js";
import type { WriteOrder } from "../platform/write-order.js";
import type { Terminal } from "../terminal/terminal.js";
import { LONGEST_TIMER_MS, settlesWithin } from "../waiting.js";
import type { ProcessTree } from "./process-tree.js";

/** How long output may still arrive after the exit, as from the `tee` of `make > >(tee log)`. */
const DRAIN_MS = 200;
/** How often to look whether the processes that outlived a program are still there. */
const SURVIVOR_CHECK_MS = 3000;

export interface ProgramEnd {
  /** `stopped`: its caller had seen enough. */
  ended: "exit" | "timeout" | "cancelled" | "stopped";
  exitCode: number | null;
  signal: string | null;
  /** It exited while processes that it had started were still running. */
  leftProcesses: boolean;
}

/**
 * What becomes of the processes that a program leaves running when it exits by itself. They are `ended`, or `kept`
 * until `stop`, or `released` and no longer ours to end.
 */
export type Survivors = "ended" | "kept" | "released";

export interface Supervision {
  /** Standard output and error, or one stream for both. */
  outputs: Readable[];
  terminal?: Terminal;
  writeOrder?: WriteOrder;
  timeout?: number;
  survivors?: Survivors;
}

/** A program under supervision. It is over when it exits, not when its pipes close. */
export class RunningProgram {
  /** Resolves when the program is over and its output is read. Never rejects. */
  readonly done: Promise<ProgramEnd>;
  /** Resolves when nothing of it is left: with `done`, unless survivors are kept. */
  readonly gone: Promise<void>;
  readonly stdout: Readable;
  readonly stderr: Readable;
  readonly terminal?: Terminal;
  readonly writeOrder?: WriteOrder;
  survivors: Survivors;
  readonly #outputs: Readable[];
  readonly #stopped: Promise<ProgramEnd["ended"]>;
  #stop!: (why: ProgramEnd["ended"]) => void;
  #keepAlive?: NodeJS.Timeout;
  #isGone = false;

  constructor(
    private readonly child: ChildProcess,
    private readonly tree: ProcessTree,
    { outputs, terminal, writeOrder, timeout, survivors = "ended" }: Supervision,
  ) {
    this.#outputs = outputs;
    [this.stdout = Readable.from([]), this.stderr = Readable.from([])] = outputs;
    this.terminal = terminal;
    this.writeOrder = writeOrder;
    this.survivors = survivors;
    this.#stopped = new Promise((resolve) => {
      this.#stop = resolve;
    });
    let report!: (end: ProgramEnd) => void;
    this.done = new Promise((resolve) => {
      report = resolve;
    });
    this.gone = this.#supervise(report, timeout);
  }

  /** Standard input, while it is open. With a terminal, type there. */
  get input(): Writable | undefined {
    return this.child.stdin?.writable ? this.child.stdin : undefined;
  }

  stop(why: Exclude<ProgramEnd["ended"], "exit">): void {
    // The caller waits for the end, and after `unref` nothing else would keep this process alive until then.
    if (!this.#isGone) this.#keepAlive ??= setInterval(() => {}, LONGEST_TIMER_MS);
    this.#stop(why);
  }

  /** Stops the program when the signal aborts, until the returned function is called. */
  stopOn(signal: AbortSignal | undefined): () => void {
    const cancel = () => this.stop("cancelled");
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    return () => signal?.removeEventListener("abort", cancel);
  }

  /** The memory and processor time of its whole tree, where the platform says. */
  usage() {
    return usageOf(this.child.pid as number);
  }

  /** What Ctrl-C does at a terminal. */
  interrupt(): void {
    this.tree.interrupt();
  }

  /** Undoes `unref`. */
  ref(): void {
    this.child.ref();
  }

  /** Lets this process exit while the program runs. The watchdog then ends it. */
  unref(): void {
    const handles = this.terminal ? [this.terminal] : ([...this.#outputs, this.child.stdin] as (Socket | null)[]);
    for (const handle of [this.child, ...handles]) handle?.unref?.();
  }

  async #supervise(report: (end: ProgramEnd) => void, timeout?: number): Promise<void> {
    const { child, tree, terminal } = this;
    const exited = new Promise<"exit">((resolve) => child.once("exit", () => resolve("exit")));
    const closed = Promise.all(
      this.#outputs.map((stream) => new Promise((resolve) => stream.on("error", () => {}).once("close", resolve))),
    );
    // A terminal never closes by itself, but can say when it has passed on all that it had.
    const drain = () => terminal?.look() ?? settlesWithin(closed, DRAIN_MS);
    const timer = timeout ? setTimeout(() => this.stop("timeout"), Math.min(timeout, LONGEST_TIMER_MS)) : undefined;
    timer?.unref();
    const ended = await Promise.race([exited, this.#stopped]);
    clearTimeout(timer);
    const end = (left: boolean) => ({ ended, exitCode: child.exitCode, signal: child.signalCode, leftProcesses: left });

    if (ended === "exit") await drain();
    if (ended === "exit" && this.survivors === "kept" && (await tree.hasProcesses())) {
      report(end(true));
      await this.#outliveSurvivors();
    }
    let hadProcesses = false;
    if (ended === "exit" && this.survivors === "released") for (const stream of this.#outputs) discardRest(stream);
    else {
      hadProcesses = await tree.end();
      await settlesWithin(exited, 5 * DRAIN_MS);
      await drain();
    }
    await terminal?.close();
    for (const stream of [child.stdin, ...this.#outputs]) stream?.destroy();
    child.unref();
    tree.release();
    this.#isGone = true;
    clearInterval(this.#keepAlive);
    report(end(ended === "exit" && hadProcesses));
  }

  /** Waits until the processes that the program left have ended, or are to be stopped. */
  async #outliveSurvivors(): Promise<void> {
    const look = async () => (await this.tree.hasProcesses()) || this.#stop("exit");
    const check = setInterval(look, SURVIVOR_CHECK_MS).unref();
    await this.#stopped;
    clearInterval(check);
  }
}
