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
