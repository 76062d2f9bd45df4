import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { environmentOf, type ProcessEntry, processEntry, processesSince } from "../platform/process-table.js";

/** How long a program has to tidy up after SIGTERM. Git needs it to remove its lock files. */
const GRACE_MS = 1000;
/** A process of another user, or one stuck in the kernel, survives SIGKILL. Nobody waits for it longer than this. */
const GIVE_UP_MS = 3000;
const YOUNG_MS = 1000;

/** A program that leads its own session, and everything that it started. */
export class ProcessTree {
  readonly #born = performance.now();
  readonly #leader?: ProcessEntry;
  /** Pid → start time. Once seen, a member stays one, though its parent dies. */
  readonly #members = new Map<number, number>();

  /** `mark` is an entry of the program's environment. Its descendants inherit it, also those that call setsid. */
  constructor(
    private readonly pid: number,
    private readonly mark: string,
  ) {
    if (process.platform === "linux") this.#leader = processEntry(pid);
  }

  interrupt(): void {
    send(-this.pid, "SIGINT");
  }

  /** Ends every process of the tree, and says whether there were any. */
  async end(): Promise<boolean> {
    if (process.platform === "win32") {
      return spawnSync("taskkill", ["/pid", String(this.pid), "/t", "/f"], { windowsHide: true }).status === 0;
    }
    const began = performance.now();
    const warned = new Set<number>();
    for (let pause = 1; ; pause = Math.min(pause * 2, 50)) {
      const { targets, certain } = this.#survey();
      const waited = performance.now() - began;
      const settled = targets.length === 0 && (certain || waited > GRACE_MS / 4);
      if (settled || waited > GIVE_UP_MS) return warned.size > 0;
      // The group as one, so that a member cannot fork its way out between two surveys.
      if (waited > GRACE_MS) for (const target of [-this.pid, ...targets]) send(target, "SIGKILL");
      for (const target of targets) {
        if (!warned.has(target)) send(target, "SIGTERM");
        warned.add(target);
      }
      await sleep(pause);
    }
  }

  /** What to signal: each live member, parents first, where the system lists them, else the process group. */
  #survey(): { targets: number[]; certain: boolean } {
    if (!this.#leader) return { targets: send(-this.pid, 0) ? [-this.pid] : [], certain: true };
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
}

function send(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}
