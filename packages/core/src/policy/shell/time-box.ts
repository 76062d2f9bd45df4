import { type Context, createContext, Script } from "node:vm";

const MOST_TRIES = 3;

let box: { context: Context; script: Script } | undefined;

/**
 * Runs synchronous work, and gives undefined if it had to be stopped. For work that is nearly always too short to be
 * worth a thread. It is stopped anywhere, with no `finally` run, so it must change nothing outside itself.
 */
export function withinTime<T>(milliseconds: number, work: () => T): T | undefined {
  for (let tries = 1; ; tries++) {
    const before = process.cpuUsage();
    const result = tryWithin(milliseconds, work);
    if (result !== undefined || tries === MOST_TRIES) return result;
    // On a busy machine the time may have gone to others, and that must not change the answer.
    const { user, system } = process.cpuUsage(before);
    if ((user + system) / 1000 > milliseconds / 2) return undefined;
  }
}

function tryWithin<T>(milliseconds: number, work: () => T): T | undefined {
  box ??= { context: createContext({}), script: new Script("work()") };
  box.context.work = work;
  try {
    return box.script.runInContext(box.context, { timeout: milliseconds });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  } finally {
    box.context.work = undefined;
  }
}
