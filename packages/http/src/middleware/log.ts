import { shorten, whenSent } from "@devtools-kit/core/doors";
import type { Context, MiddlewareHandler } from "hono";
import type { Log, LogEntry } from "../log.js";
import { type AppEnv, Refusal } from "../replies.js";

/** Logs each request when its response is over, which for a stream of events is when that ends. */
export function logRequests(log: Log, token?: string): MiddlewareHandler<AppEnv> {
  return async (context, next) => {
    const started = performance.now();
    await next();
    const { req, res, error } = context;
    const { pathname } = new URL(req.url);
    const write = () =>
      log({
        time: new Date().toISOString(),
        level: res.status === 500 ? "error" : error instanceof Refusal ? "warn" : "info",
        method: req.method,
        path: shorten(token ? pathname.replaceAll(token, "<token>") : pathname, 200),
        status: res.status,
        duration_ms: Math.round(performance.now() - started),
        ...causeOf(context),
      });
    // This stream has no end of its own, and waiting for one would buffer all that a slow reader has not taken.
    if (pathname === "/v1/events") write();
    else context.res = whenSent(res, req.raw, write);
  };
}

/** A tool's own message may quote a file, so only that of a refusal or an internal error is logged. */
function causeOf({ var: { result }, error }: Context<AppEnv>): Partial<LogEntry> {
  if (!result || result.success) return {};
  const { code, message } = result.error;
  if (error instanceof Refusal) return { code, message, remedy: error.remedy };
  return code === "internal" ? { code, message } : { code };
}
