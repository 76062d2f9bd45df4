import { setTimeout as sleep } from "node:timers/promises";
import type { ProcessTree } from "../process/process-tree.js";
import { sendSignal } from "./process-groups.js";
import { environmentOf, listWithPs, type ProcessEntry, processEntry, processesSince } from "./process-table.js";
import { watchGroup } from "./watchdog.js";

/** How long a program has to tidy up after SIGTERM. Git needs it to remove its lock files. */
const GRACE_MS = 1000;
/** A process of another user, or one stuck in the kernel, survives SIGKILL. Nobody waits for it longer than this. */
const GIVE_UP_MS = 3000;
/** Within this time the system cannot have run through all its pids. */
const YOUNG_MS = 1000;

/** A program that leads its own session, and everything that it started. */
export class PosixTree implements ProcessTree {
  readonly release: () => void;
  readonly #born = performance.now();
  readonly #leader?: ProcessEntry;
  /** Pid → start time. A process that was once seen in the tree stays in it, even if its parent dies. */
  readonly #members = new Map<number, number>();

  /**
   * `mark` is an entry of the program's environment. Its descendants inherit it, also those that call setsid.
   * Without /proc it takes a run of `ps` to find those, which is spent only on a program that `mayStartDaemons`.
   */
  constructor(
    private readonly pid: number,
    private readonly mark: string,
    private readonly mayStartDaemons: boolean,
  ) {
    this.release = watchGroup(pid);
    this.#leader = processEntry(pid);
  }

  async hasProcesses(): Promise<boolean> {
    for (const began = performance.now(); ; await sleep(10)) {
      const { targets, certain } = this.#scan();
      if (targets.length > 0 || certain || performance.now() - began > GRACE_MS / 4) return targets.length > 0;
    }
  }

  interrupt(): void {
    sendSignal(-this.pid, "SIGINT");
  }

  async end(): Promise<boolean> {
    const began = performance.now();
    const warned = new Set<number>();
    for (let pause = 1; ; pause = Math.min(pause * 2, 50)) {
      const { targets, certain } = this.#scan();
      const waited = performance.now() - began;
      const settled = targets.length === 0 && (certain || waited > GRACE_MS / 4);
      if (settled || waited > GIVE_UP_MS) return warned.size > 0;
      // Kill the whole group too, so that a member cannot escape by forking between two scans.
      if (waited > GRACE_MS) for (const target of [-this.pid, ...targets]) sendSignal(target, "SIGKILL");
      for (const target of targets) {
        if (!warned.has(target)) sendSignal(target, "SIGTERM");
        warned.add(target);
      }
      await sleep(pause);
    }
  }

  /** What to signal: each live member, parents first, where the system lists them, else the process group. */
  #scan(): { targets: number[]; certain: boolean } {
    if (!this.#leader) return { targets: this.#scanWithoutProc(), certain: true };
    const candidates = processesSince(this.#leader, performance.now() - this.#born < YOUNG_MS);
    const targets = new Set<number>();
    let certain = true;
    for (const { pid, parent, session, started, loading } of candidates.sort((a, b) => a.started - b.started)) {
      const related = session === this.pid || targets.has(parent) || this.#members.get(pid) === started;
      const environment = related ? undefined : environmentOf(pid);
      if (related || environment?.includes(`${this.mark}\0`)) {
        targets.add(pid);
        this.#members.set(pid, started);
      } else if (environment === "" && (loading || environmentOf(pid) !== "" || processEntry(pid)?.loading)) {
        certain = false;
      }
    }
    return { targets: [...targets], certain };
  }

  #scanWithoutProc(): number[] {
    const listed = this.mayStartDaemons && listWithPs();
    if (!listed) return sendSignal(-this.pid, 0) ? [-this.pid] : [];
    const marked = listed.filter(({ group, words }) => group === this.pid || `${words} `.includes(` ${this.mark} `));
    const targets = new Set(marked.map(({ pid }) => pid));
    for (const member of targets) for (const { pid, parent } of listed) if (parent === member) targets.add(pid);
    return [...targets];
  }
}
