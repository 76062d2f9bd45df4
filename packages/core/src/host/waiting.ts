/** The longest delay that setTimeout takes: with a longer one it fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Waits for `work`, but no longer than the time given or than `signal` allows. Says whether `work` came first. */
export function settlesWithin(work: Promise<unknown>, milliseconds: number, signal?: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (settled: boolean) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      resolve(settled);
    };
    const succeed = () => finish(true);
    // After a stall, timers fire before waiting input is read. One more turn of the loop lets that input in.
    const giveUp = () => void setImmediate(finish, false);
    const timer = setTimeout(giveUp, Math.min(milliseconds, LONGEST_TIMER_MS));
    if (signal?.aborted) giveUp();
    signal?.addEventListener("abort", giveUp);
    work.then(succeed, succeed);
  });
}

/** Rejects as soon as `signal` aborts. The work itself goes on. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

const TIME_SLICE_MS = 10;
let sliceEnd = 0;

/** Await this in each round of a long loop. Every few milliseconds it lets other calls run, and heeds `signal`. */
export async function yieldToEventLoop(signal?: AbortSignal): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await new Promise((resolve) => setImmediate(resolve));
  sliceEnd = performance.now() + TIME_SLICE_MS;
  signal?.throwIfAborted();
}
