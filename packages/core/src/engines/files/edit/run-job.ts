import { inWorkerIfLarge } from "../../../host/worker.js";
import { type Jobs, jobs } from "./jobs.js";

/** Characters to search, above which a job could keep the server from answering. */
const THREAD_ABOVE = 500_000;

/** A character of an edit is compared and carried over, which costs about this many searched ones. */
const SENT_WEIGHT = 10;

const run = inWorkerIfLarge("match", jobs);

/** Runs a job of the engine. A large one gets a thread of its own, which `signal` can stop. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  request: Parameters<Jobs[Name]>[0],
  edits: readonly { old: string; new: string }[],
  signal: AbortSignal,
) {
  const work = edits.reduce(
    (sum, edit) => sum + request.text.length + (edit.old.length + edit.new.length) * SENT_WEIGHT,
    0,
  );
  return run(name, request, { large: work > THREAD_ABOVE, signal });
}
