import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import type { Writable } from "node:stream";
import { watchGroup } from "../platform/watchdog.js";
import { LONGEST_TIMER_MS, settlesWithin } from "../waiting.js";
import type { ProcessTree } from "./process-tree.js";

/** How long output may still arrive after the exit, as from the `tee` of `make > >(tee log)`. */
const DRAIN_MS = 200;

export interface ProgramEnd {
  /** `stopped`: its caller had seen enough. */
  ended: "exit" | "timeout" | "cancelled" | "stopped";
  exitCode: number | null;
  signal: string | null;
  /** It exited while processes that it had started were still running. They have been ended. */
  leftProcesses: boolean;
}

/** A program under supervision. It is over when it exits, not when its pipes close, and its whole tree goes with it. */
export class RunningProgram {
  /** Resolves when no process of the tree is left and the output is read. Never rejects. */
  readonly done: Promise<ProgramEnd>;
  #finish!: (why: ProgramEnd["ended"]) => void;

  constructor(
    private readonly child: ChildProcess,
    private readonly tree: ProcessTree,
    readonly stdout: Socket,
    readonly stderr: Socket,
    timeout?: number,
  ) {
    this.done = this.#supervise(timeout);
  }

  /** Standard input, while it is open. */
  get input(): Writable | undefined {
    return this.child.stdin?.writable ? this.child.stdin : undefined;
  }

  stop(why: Exclude<ProgramEnd["ended"], "exit">): void {
    this.child.ref();
    this.#finish(why);
  }

  /** Stops the program when the signal aborts, until the returned function is called. */
  stopOn(signal: AbortSignal | undefined): () => void {
    const cancel = () => this.stop("cancelled");
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    return () => signal?.removeEventListener("abort", cancel);
  }

  /** What Ctrl-C does at a terminal. */
  interrupt(): void {
    this.tree.interrupt();
  }

  /** Lets this process exit while the program runs. The watchdog then ends it. */
  unref(): void {
    for (const handle of [this.child, this.stdout, this.stderr, this.child.stdin as Socket | null]) handle?.unref();
  }

  async #supervise(timeout?: number): Promise<ProgramEnd> {
    const { child, stdout, stderr } = this;
    const unwatch = watchGroup(child.pid as number);
    const exited = new Promise((resolve) => child.once("exit", resolve));
    const drained = Promise.all(
      [stdout, stderr].map((stream) => new Promise((resolve) => stream.on("error", () => {}).once("close", resolve))),
    );
    const timer = timeout ? setTimeout(() => this.stop("timeout"), Math.min(timeout, LONGEST_TIMER_MS)) : undefined;
    timer?.unref();
    const ended = await new Promise<ProgramEnd["ended"]>((resolve) => {
      this.#finish = resolve;
      child.once("exit", () => resolve("exit"));
    });
    clearTimeout(timer);
    if (ended === "exit") await settlesWithin(drained, DRAIN_MS);
    const hadProcesses = await this.tree.end();
    await settlesWithin(exited, 5 * DRAIN_MS);
    await settlesWithin(drained, DRAIN_MS);
    for (const stream of [child.stdin, stdout, stderr]) stream?.destroy();
    child.unref();
    unwatch();
    return {
      ended,
      exitCode: child.exitCode,
      signal: child.signalCode,
      leftProcesses: ended === "exit" && hadProcesses,
    };
  }
}
