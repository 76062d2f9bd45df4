import { runInNewContext } from "node:vm";

/**
 * Runs synchronous work, and gives undefined if it had to be stopped.
 * It may be stopped anywhere, with no `finally` run, so it must change nothing outside itself.
 */
export function withinTime<T>(milliseconds: number, work: () => T): T | undefined {
  try {
    return runInNewContext("work()", { work }, { timeout: milliseconds });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  }
}

/** However busy the machine, a second try gets no more than this many times the limit. */
const MAX_SLOWDOWN = 15;

/** Like `withinTime`, but time that went to other programs does not count: a busy machine must not change the answer. */
export function withinCpuTime<T>(milliseconds: number, work: () => T): T | undefined {
  const before = process.cpuUsage();
  const result = withinTime(milliseconds, work);
  if (result !== undefined) return result;
  const { user, system } = process.cpuUsage(before);
  const slowdown = milliseconds / ((user + system) / 1000);
  return slowdown < 2 ? undefined : withinTime(Math.round(milliseconds * Math.min(slowdown, MAX_SLOWDOWN)), work);
}
