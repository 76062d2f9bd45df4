import type { Approver, CallOptions } from "@devtools-kit/core";
import { isInsideTool, Queue } from "@devtools-kit/core/doors";
import { onStopSignal } from "../lifetime.js";
import { ProgressDisplay } from "./progress.js";

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY) && !isInsideTool();

/** Runs work with the person at the terminal: it shows progress, puts questions, and cancels on Ctrl-C. */
export async function attend<T>(work: (options: CallOptions) => Promise<T>, { yes }: { yes: boolean }): Promise<T> {
  const controller = new AbortController();
  const display = new ProgressDisplay();
  const questions = new Queue();
  let asking = false;
  const ask: Approver = async (request) => {
    if (!canAsk()) return undefined;
    display.clear();
    display.paused = asking = true;
    const answer = await (await import("./question.js")).askAtTerminal(request);
    display.paused = asking = false;
    return answer;
  };
  // One at a time: calls that run side by side must not share one keypress.
  const askInTurn: Approver = (request) => questions.run(() => ask(request));

  const stopListening = onStopSignal(() => controller.abort());
  try {
    return await work({ signal: controller.signal, onProgress: display.show, approve: yes ? undefined : askInTurn });
  } finally {
    stopListening();
    display.clear();
    // An open question would keep the process alive.
    if (asking) process.stdin.destroy();
  }
}
