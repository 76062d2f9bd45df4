// The audit log says that a call failed, but not on what. While a console is open, that is noted beside it.
import path from "node:path";
import type { Effect } from "../contract/effects.js";
import type { ErrorCode } from "../contract/errors.js";
import type { ToolFailure } from "../contract/result.js";
import type { SessionFacts } from "../contract/session.js";
import { shorten, someOf } from "../contract/wording.js";
import { isConsoleOpen } from "../host/open-consoles.js";
import { appendToLog } from "./audit.js";
import type { RunningCall } from "./running-call.js";

const MAX_LENGTH = 500;

/** The messages of other failures can quote a file. */
const SAFE_TO_NOTE: ErrorCode[] = ["approval_required", "denied", "command_failed", "timeout"];

export interface FailureNote {
  /** With `session`, that of the call's line in the audit log. */
  time: string;
  session: string;
  /** The caller's own session, or null if that was one-shot. */
  owner: string | null;
  subject: string;
  message?: string;
}

export const failureNotesFile = (home: string): string => path.join(home, "consoles", "failed-calls.jsonl");

/** Never throws. */
export function noteFailure(home: string, session: SessionFacts, call: RunningCall, { error }: ToolFailure): void {
  const { judged, endTime } = call;
  if (!judged || !endTime || !isConsoleOpen(home, judged.workspace)) return;
  const { id, oneShot, parent = oneShot ? null : id } = session;
  try {
    const subject = shorten(someOf([...new Set(judged.shownEffects().flatMap(subjectOf))], 3), MAX_LENGTH);
    const message = SAFE_TO_NOTE.includes(error.code) ? shorten(withHostsOnly(error.message), MAX_LENGTH) : undefined;
    const note: FailureNote = { time: endTime, session: id, owner: parent, subject, message };
    appendToLog(failureNotesFile(home), note);
  } catch {}
}

/** Of a URL only the host is noted: the rest can hold a key. */
const hostOf = (url: string) => (URL.canParse(url) ? new URL(url).host : "a URL");
const withHostsOnly = (text: string) => text.replace(/\bhttps?:\/\/[^\s`'"]+/gi, hostOf);

function subjectOf(effect: Effect): string | [] {
  if (effect.kind === "network") return effect.url ? hostOf(effect.url) : [];
  return effect.kind === "run" ? (effect.command ?? []) : effect.path;
}
