import { LONGEST_TIMER_MS } from "./waiting.js";

export interface TimeLimit {
  milliseconds: number;
  /** What the signal aborts with when the time is up. */
  late: unknown;
  /** The caller's own. */
  signal?: AbortSignal;
}

export interface Deadline {
  /** Aborts when the time is up, or when the caller's does. */
  signal: AbortSignal;
  /** Stops the clock, for time that a person takes to answer. */
  pausedFor(wait: () => Promise<void>): Promise<void>;
  /** Gives the whole time again, for a limit on silence. */
  renew(): void;
}

/** One time limit for all the steps of a job. */
export async function withDeadline<T>(
  { milliseconds, late, signal }: TimeLimit,
  work: (deadline: Deadline) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const cancel = () => controller.abort(signal?.reason);
  const startTimer = (left: number) => setTimeout(() => controller.abort(late), Math.min(left, LONGEST_TIMER_MS));
  let end = performance.now() + milliseconds;
  let timer = startTimer(milliseconds);
  async function pausedFor(wait: () => Promise<void>): Promise<void> {
    const left = Math.max(0, end - performance.now());
    clearTimeout(timer);
    await wait();
    end = performance.now() + left;
    timer = startTimer(left);
  }
  function renew(): void {
    clearTimeout(timer);
    end = performance.now() + milliseconds;
    timer = startTimer(milliseconds);
  }

  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  try {
    return await work({ signal: controller.signal, pausedFor, renew });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  }
}
