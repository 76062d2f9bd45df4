// Windows has no process groups or signals. A job object holds a program and all that it starts, whether or not their
// parents live, and the system ends them all when this process dies.
import { type ChildProcess, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { ProcessTree } from "../process/process-tree.js";
import { windowsProgram } from "./program-files.js";
import { childrenOf, type Handle, type Kernel, loadKernel, startTimeOf } from "./windows-kernel.js";

const GIVE_UP_MS = 3000;

// From winnt.h.
const TERMINATE_SET_QUOTA_AND_QUERY = 0x1101;
const KILL_ON_JOB_CLOSE = 0x2000;
const ACCOUNTING = { kind: 1, bytes: 48, activeProcessesAt: 40 };
const LIMITS = { kind: 9, bytes: process.arch === "ia32" ? 112 : 144, flagsAt: 16 };

let kernel: Kernel | null | undefined;

/** Call it before the program starts, and its result at once after. */
export function prepareJob(): (child: ChildProcess) => ProcessTree {
  try {
    if (kernel === undefined) kernel = loadKernel();
  } catch {
    // koffi is an optional dependency.
    kernel = null;
  }
  return (child) => (kernel && Job.around(child.pid as number, kernel)) || byTaskkill(child);
}

class Job implements ProcessTree {
  static around(pid: number, kernel: Kernel): Job | undefined {
    const job = new Job(kernel.createJob<Handle>(null, null), kernel);
    if (!job.handle || !job.#adopt(pid)) return void job.release();
    job.#setFlags(KILL_ON_JOB_CLOSE);
    return job;
  }

  private constructor(
    private handle: Handle,
    private readonly kernel: Kernel,
  ) {}

  /** Node cannot start a program suspended, so on a busy machine it has children before it is in the job. */
  #adopt(pid: number, parentStarted?: bigint): boolean {
    const { kernel } = this;
    const program = kernel.openProcess<Handle>(TERMINATE_SET_QUOTA_AND_QUERY, 0, pid);
    if (!program) return false;
    const started = startTimeOf(program, kernel);
    const isOurs = parentStarted === undefined || (parentStarted > 0n && started >= parentStarted);
    const isHeld = isOurs && Boolean(kernel.assign(this.handle, program));
    if (isHeld) for (const child of childrenOf(pid, kernel)) this.#adopt(child, started);
    kernel.close(program);
    return isHeld;
  }

  async hasProcesses(): Promise<boolean> {
    const counts = Buffer.alloc(ACCOUNTING.bytes);
    if (this.handle) this.kernel.query(this.handle, ACCOUNTING.kind, counts, counts.length, null);
    return counts.readUInt32LE(ACCOUNTING.activeProcessesAt) > 0;
  }

  /** Ctrl-C cannot be sent to a program of another console, so it is ended. */
  interrupt(): void {
    if (this.handle) this.kernel.terminate(this.handle, 1);
  }

  async end(): Promise<boolean> {
    const hadProcesses = await this.hasProcesses();
    this.interrupt();
    // Until they are gone, they keep their files and folders from being removed.
    for (const began = performance.now(); (await this.hasProcesses()) && performance.now() - began < GIVE_UP_MS; ) {
      await sleep(5);
    }
    return hadProcesses;
  }

  release(): void {
    if (!this.handle) return;
    this.#setFlags(0);
    this.kernel.close(this.handle);
    this.handle = null;
  }

  #setFlags(flags: number): void {
    const limits = Buffer.alloc(LIMITS.bytes);
    limits.writeUInt32LE(flags, LIMITS.flagsAt);
    this.kernel.set(this.handle, LIMITS.kind, limits, limits.length);
  }
}

/** Reaches only those whose parents live. Once the program has exited, its pid may be another's. */
function byTaskkill(child: ChildProcess): ProcessTree {
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const end = async () => {
    if (!isRunning()) return false;
    spawnSync(windowsProgram("taskkill.exe"), ["/pid", String(child.pid), "/t", "/f"], { windowsHide: true });
    child.kill();
    return true;
  };
  return { hasProcesses: async () => isRunning(), interrupt: () => void end(), end, release() {} };
}
