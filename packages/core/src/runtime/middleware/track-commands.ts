import type { ExecutionMiddleware } from "./execution.js";
import { trackedJobs } from "./tracking/tracked-jobs.js";

/** Journals what changes on disk during a call that runs a program, or that writes files by itself. */
export const trackCommands: ExecutionMiddleware = async (execution, next) => {
  const { tool, effects, context } = execution;
  const jobs = context.use(trackedJobs);
  const mayChangeFiles = effects.some(({ kind }) => kind !== "read" && kind !== "network");
  if (mayChangeFiles || tool.touches) await jobs.catchUpAll(execution);
  const outcome = mayChangeFiles
    ? await (await import("./tracking/track-call.js")).trackCall(execution, next)
    : await next();
  return jobs.addNews(outcome, execution);
};
