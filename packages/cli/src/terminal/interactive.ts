import type { Approver, Session } from "@devtools-kit/core";
import { isInsideTool } from "@devtools-kit/core/doors";
import type { FlagValues } from "../argv.js";
import { onStopSignal } from "../lifetime.js";
import { printResult } from "./print.js";
import { ProgressDisplay } from "./progress.js";

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY) && !isInsideTool();

/** Calls a tool with progress, questions and Ctrl-C at the terminal. Prints the result, and gives the exit code. */
export async function callInTerminal(session: Pick<Session, "call">, tool: string, args: unknown, flags: FlagValues) {
  const controller = new AbortController();
  const display = new ProgressDisplay();
  const ask: Approver = async (request) => {
    display.clear();
    display.paused = true;
    const answer = await (await import("./question.js")).askAtTerminal(request);
    display.paused = false;
    return answer;
  };
  // One at a time: calls that run side by side must not share one keypress.
  let lastAnswer: ReturnType<Approver>;
  const askInTurn: Approver = (request) => (lastAnswer = Promise.resolve(lastAnswer).then(() => ask(request)));

  const stopListening = onStopSignal(() => controller.abort());
  // With no approver, a question waits in the console, if one is open.
  const approve = flags.yes ? () => true : canAsk() ? askInTurn : undefined;
  const result = await session.call(tool, args, { signal: controller.signal, onProgress: display.show, approve });
  stopListening();
  display.clear();
  // The display is paused while a question is open, and that would keep the process alive.
  if (display.paused) process.stdin.destroy();
  return printResult(result, flags.json === true);
}
