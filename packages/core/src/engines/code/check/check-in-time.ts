import type { Change } from "../../../changes/change.js";
import { attachVerdict } from "../../../changes/journal/verdicts.js";
import type { ToolContext } from "../../../contract/tool.js";
import { withDeadline } from "../../../host/deadline.js";
import { settlesWithin } from "../../../host/waiting.js";
import { OUT_OF_TIME } from "./report-builder.js";
import { CheckRun } from "./run-check.js";
import { sessionVerdicts } from "./session-verdicts.js";
import { summarize } from "./summarize.js";
import type { CheckData } from "./verdict.js";

/** How long a check may go on after its call has answered. */
const LATE_LIMIT_MS = 5 * 60_000;
/** The part of the time limit after which a backend stops by itself, so that what it found arrives in time. */
const WORKING_SHARE = 0.9;

export interface CheckOptions {
  /** Without one, a slow check can have no late verdict. */
  changeId: string | null;
  onlyRenames: boolean;
}

/** Answers within `check_timeout`. A check that is not done by then goes on, if the session will be there to hear. */
export async function checkInTime(change: Change, context: ToolContext, options: CheckOptions): Promise<CheckData> {
  const { settings, session } = context;
  const { changeId, onlyRenames } = options;
  const verdicts = context.use(sessionVerdicts);
  const mayGoOn = changeId !== null && !session.oneShot;
  const milliseconds = settings.check_timeout + (mayGoOn ? LATE_LIMIT_MS : 0);
  const level = settings.check === "types" ? "types" : "syntax";
  const run = new CheckRun(
    change,
    { level, onlyRenames, deadline: Date.now() + milliseconds * WORKING_SHARE },
    context,
  );
  const controller = new AbortController();
  const limit = { milliseconds, late: OUT_OF_TIME, signal: controller.signal };
  const reports = withDeadline(limit, ({ signal }) => run.finish(signal));

  const isDone = await settlesWithin(reports, mayGoOn ? settings.check_timeout : Infinity, context.signal);
  if (context.signal.aborted) controller.abort();
  const verdict = reports.then((all) => summarize(all, context));
  if (isDone || !mayGoOn || context.signal.aborted) {
    if (changeId !== null) verdicts.record(changeId, await verdict);
    return verdict;
  }

  const soFar = await summarize(run.soFar, context, "unfinished");
  verdicts.recordLate(changeId, verdict, controller);
  void verdicts.verdictOn(changeId)?.then(({ check, check_level, diagnostics }) => {
    if (check === "skipped") return;
    attachVerdict(settings.home, changeId, { check, check_level, diagnostics });
    context.emit({ type: "check", change_id: changeId, check, check_level, diagnostics: structuredClone(diagnostics) });
  });
  return { ...soFar, check: "incomplete", check_pending: true, check_note: "it goes on past check_timeout." };
}
