// What the executors of the vendors' own tools have in common.
import type { CallOptions } from "../contract/session.js";

export interface ExecutorOptions extends Pick<CallOptions, "approve"> {
  /** Milliseconds that a command may take, where the model names no limit. Two minutes by default. */
  timeout?: number;
}

export const COMMAND_TIMEOUT_MS = 120_000;

/** What a model with a shell uses in place of our tools. */
export const SHELL_NAMES = { grep_search: "grep", glob_search: "find", list_dir: "ls", notebook_edit: "a script" };
