// What the executors of the vendors' own tools have in common.
import type { CallOptions } from "../contract/session.js";

export interface ExecutorOptions extends Pick<CallOptions, "approve"> {
  /** Milliseconds that a command may take, where the model names no limit. Two minutes by default. */
  timeout?: number;
}

export const COMMAND_TIMEOUT_MS = 120_000;

/** Runs work in the order given. A model that sends an edit and a test run at once expects them in that order. */
export function inOrder(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}
