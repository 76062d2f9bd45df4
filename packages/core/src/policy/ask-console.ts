import { setTimeout as sleep } from "node:timers/promises";
import type { PlainAnswer } from "../contract/answer.js";
import type { PendingApproval } from "../contract/effects.js";
import { isConsoleOpen } from "../host/open-consoles.js";
import type { Approvals } from "./approvals.js";
import { WaitingCall, waitingCalls } from "./waiting-calls.js";

const LOOK_EVERY_MS = 100;

interface Asking {
  home: string;
  approvals: Approvals;
  signal: AbortSignal;
  /** When to give up, in milliseconds since 1970. */
  until: number;
  /** Stores the question. */
  post(): void;
}

/** Posts a question and waits. Undefined if the time ran out or the console closed; the question then stays open. */
export async function askConsole({ request: { id }, workspace }: PendingApproval, asking: Asking) {
  const { home, approvals, signal, until, post } = asking;
  // Before the question can be seen, so that no answer can miss the call.
  const call = new WaitingCall(home, id, until);
  let answer: PlainAnswer | undefined;
  try {
    post();
    while (!answer && !call.isAnswered() && Date.now() < until && isConsoleOpen(home, workspace)) {
      await sleep(Math.min(LOOK_EVERY_MS, until - Date.now()), undefined, { signal });
      answer = storedAnswer(approvals, id);
    }
  } finally {
    answer = call.leave() ?? answer;
    if (signal.aborted && !waitingCalls(home).some(({ question }) => question === id)) approvals.withdraw(id);
  }
  // The same question may have been answered in another client, for another call.
  if (!answer && !approvals.isOpen(id)) post();
  return answer;
}

/** An answer that was stored instead of handed over, as when this process stalled and was taken for dead. */
function storedAnswer(approvals: Approvals, id: string): PlainAnswer | undefined {
  if (approvals.takeGrant(id)) return { answer: "once" };
  const reason = approvals.takeRefusal(id);
  return reason === undefined ? undefined : { answer: "no", reason };
}
