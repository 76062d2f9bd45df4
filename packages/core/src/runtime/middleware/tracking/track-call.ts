import { Tracker } from "../../../changes/tracking/tracker.js";
import { cancelledError } from "../../pipeline/results.js";
import type { ExecutionMiddleware } from "../execution.js";
import { planTracking } from "./plan.js";
import { addToReply, collectNews, failedNews, jobIdIn, type News } from "./reply.js";
import { trackedJobs } from "./tracked-jobs.js";

/** Tracking never keeps a call from running. If it fails, the reply says so. */
export const trackCall: ExecutionMiddleware = async (execution, next) => {
  const { context } = execution;
  let tracker: Tracker | undefined;
  const news: News[] = [];
  try {
    const request = await planTracking(execution);
    tracker = request && (await Tracker.start(request, context));
  } catch (error) {
    if (context.signal.aborted) return { error: cancelledError() };
    news.push(failedNews(error, context));
  }
  const outcome = await next();
  if (!tracker) return addToReply(outcome, news, execution);
  const jobId = jobIdIn(outcome);
  if (jobId !== undefined && (await context.use(trackedJobs).follow(jobId, tracker, context))) return outcome;
  news.push(await collectNews(tracker, context));
  await tracker.close();
  return addToReply(outcome, news, execution);
};
