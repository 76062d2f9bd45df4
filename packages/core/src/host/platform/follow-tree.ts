import type { ChildProcess } from "node:child_process";
import type { ProcessTree } from "../process/process-tree.js";
import { PosixTree } from "./posix-tree.js";
import { IS_WINDOWS } from "./system.js";
import { prepareJob } from "./windows-job.js";

/** Call it before a program is spawned, and its result straight after. */
export function prepareToFollow(mark: string, mayStartDaemons: boolean): (child: ChildProcess) => ProcessTree {
  return IS_WINDOWS ? prepareJob() : (child) => new PosixTree(child.pid as number, mark, mayStartDaemons);
}
