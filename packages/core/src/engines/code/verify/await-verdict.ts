import { ToolError } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { count, shorten } from "../../../contract/wording.js";
import { settlesWithin } from "../../../host/waiting.js";
import { sessionVerdicts } from "../check/session-verdicts.js";
import type { VerifyData } from "./wording.js";

const RUN_CHECKERS = "Call code_verify without change_id, to run the project's own checkers.";

/** The verdict on one of the session's changes, once its check has ended. Anything but a pass is thrown. */
export async function awaitVerdict(changeId: string, timeout: number, context: ToolContext): Promise<VerifyData> {
  const verdicts = context.use(sessionVerdicts);
  const pending = verdicts.verdictOn(changeId);
  if (!pending) {
    throw new ToolError("not_found", `This session has no check of change ${shorten(changeId, 80)}.`, RUN_CHECKERS);
  }
  if (!(await settlesWithin(pending, timeout, context.signal))) {
    context.signal.throwIfAborted();
    throw new ToolError("timeout", `The check of change ${changeId} is still running.`, "Make the same call again.");
  }
  const verdict = await pending;
  verdicts.markRead(changeId);
  const { check, checker, diagnostics, check_note = "no checker knows its files." } = verdict;
  const errors = diagnostics.length;
  const data = { ...verdict, checkers: checker?.split("; ") ?? [], runs: [], errors, warnings: 0, truncated: false };
  if (check === "passed") return data;
  if (check !== "failed") throw new ToolError("unavailable", `Not verified: ${check_note}`, RUN_CHECKERS, { data });
  const message = `Change ${changeId} introduced ${count(errors, "error")}.`;
  const detail = verdicts.describe(changeId, verdict);
  throw new ToolError("check_failed", message, "Fix them, or undo the change.", { data, detail });
}
