import { sessionVerdicts } from "../../engines/code/check/session-verdicts.js";
import type { ExecutionMiddleware } from "./execution.js";

/** Adds to a reply the verdicts of checks that outlasted their own calls. */
export const lateVerdicts: ExecutionMiddleware = async ({ context }, next) => {
  const outcome = await next();
  // Nobody reads the reply to a cancelled call.
  if (!context.signal.aborted) for (const warning of context.use(sessionVerdicts).takeUnread()) context.warn(warning);
  return outcome;
};
