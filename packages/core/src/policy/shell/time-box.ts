import { type Context, createContext, Script } from "node:vm";

let box: { context: Context; script: Script } | undefined;

/**
 * Runs synchronous work, and gives undefined if it had to be stopped. For work that is nearly always too short to be
 * worth a thread. It is stopped anywhere, with no `finally` run, so it must change nothing outside itself.
 */
export function withinTime<T>(milliseconds: number, work: () => T): T | undefined {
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
