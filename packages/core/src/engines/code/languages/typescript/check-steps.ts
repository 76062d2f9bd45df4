// A check runs in short steps. Its caller learns what has been found so far, and a newer edit need not wait for its end.
import { ToolError } from "../../../../contract/errors.js";
import { LONGEST_TIMER_MS } from "../../../../host/waiting.js";
import type { CheckReport } from "../../check/report-builder.js";
import { ScriptCheck, type TypeCheckRequest } from "./check.js";
import type { Stage } from "./type-check.js";
import type { Workspace } from "./workspace.js";

const STEP_MS = 100;
const GRACE_MS = 60_000;

export interface CheckStep {
  report: CheckReport;
  /** Undefined when the check is done. */
  next?: Stage;
}

const unfinished = new Map<string, { check: ScriptCheck; steps: AsyncGenerator<Stage>; timer?: NodeJS.Timeout }>();

export function startCheck(request: TypeCheckRequest & { id: string }, workspace: Workspace): Promise<CheckStep> {
  const check = new ScriptCheck(request, workspace);
  unfinished.set(request.id, { check, steps: check.run() });
  return continueCheck(request.id);
}

export async function continueCheck(id: string): Promise<CheckStep> {
  const running = unfinished.get(id);
  if (!running) throw new ToolError("unavailable", "the compiler was restarted before it had finished.");
  unfinished.delete(id);
  clearTimeout(running.timer);
  const { check, steps } = running;
  const [started, found, stage] = [performance.now(), check.errorCount, check.stage];
  for (let step = await steps.next(); !step.done; step = await steps.next()) {
    const next = step.value;
    if (next === stage && check.errorCount === found && performance.now() - started < STEP_MS) continue;
    // A caller that has given up does not say so.
    const wait = Math.min(LONGEST_TIMER_MS, Math.max(0, check.request.deadline - Date.now()) + GRACE_MS);
    unfinished.set(id, { check, steps, timer: setTimeout(() => unfinished.delete(id), wait).unref() });
    return { report: check.report(), next };
  }
  return { report: check.report() };
}
