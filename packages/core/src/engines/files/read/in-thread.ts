import { ToolError } from "../../../contract/errors.js";
import { withDeadline } from "../../../host/deadline.js";
import { type Handlers, StoppableWorker } from "../../../host/worker.js";

const TIME_LIMIT_MS = 45_000;

/** Reads a document in a thread of its own, which gives back the parser's memory and can be stopped alone. */
export function extractInThread<Methods extends Handlers & { extract: Handlers[string] }>(
  worker: "pdf" | "office",
  input: Parameters<Methods["extract"]>[0],
  { name, hintIfLate, signal }: { name: string; hintIfLate: string; signal: AbortSignal },
) {
  const thread = new StoppableWorker<Methods>(worker, { maxOldGenerationSizeMb: 1024 });
  const late = new ToolError("timeout", `${name} was not read in ${TIME_LIMIT_MS / 1000} s.`, hintIfLate);
  return withDeadline({ milliseconds: TIME_LIMIT_MS, late, signal }, (deadline) =>
    thread.callOnce("extract", input, deadline.signal),
  );
}
