import type { Execution, ExecutionMiddleware, Outcome } from "./execution.js";
import { lateVerdicts } from "./late-verdicts.js";
import { recovery } from "./recovery.js";
import { trackCommands } from "./track-commands.js";

/** The first is the outermost. */
const BUILT_IN: ExecutionMiddleware[] = [lateVerdicts, recovery, trackCommands];

export function withBuiltInMiddleware(execution: Execution, execute: () => Promise<Outcome>): Promise<Outcome> {
  return BUILT_IN.reduceRight<typeof execute>((next, middleware) => () => middleware(execution, next), execute)();
}
