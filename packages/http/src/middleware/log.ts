import { shorten, whenSent } from "@devtools-kit/core/doors";
import type { Context, MiddlewareHandler } from "hono";
import { type AppEnv, Refusal } from "../replies.js";

/** One line of the server's log. It never holds a token, a query string, arguments or a file's contents. */
export interface LogEntry {
  time: string;
  level: "info" | "warn" | "error";
  message?: string;
  method?: string;
  path?: string;
  status?: number;
  duration_ms?: number;
  /** The error code of a call that failed. */
  code?: string;
  /** What to do about a request that was refused. */
  remedy?: string;
}

export type Log = (entry: LogEntry) => void;

/** Logs each request when its response is over, which for a stream of events is when that ends. */
export function logRequests(log: Log, token?: string): MiddlewareHandler<AppEnv> {
  return async (context, next) => {
    const started = performance.now();
    await next();
    const { req, res, error } = context;
    const { pathname } = new URL(req.url);
    context.res = whenSent(res, req.raw, () =>
      log({
        time: new Date().toISOString(),
        level: res.status === 500 ? "error" : error instanceof Refusal ? "warn" : "info",
        method: req.method,
        path: shorten(token ? pathname.replaceAll(token, "<token>") : pathname, 200),
        status: res.status,
        duration_ms: Math.round(performance.now() - started),
        ...causeOf(context),
      }),
    );
  };
}

/** A tool's own message may quote a file, so only that of a refusal or an internal error is logged. */
function causeOf({ var: { result }, error }: Context<AppEnv>): Partial<LogEntry> {
  if (!result || result.success) return {};
  const { code, message } = result.error;
  if (error instanceof Refusal) return { code, message, remedy: error.remedy };
  return code === "internal" ? { code, message } : { code };
}

/** Writes lines for a person on a terminal, and JSON for anything else. */
export const logToStandardError: Log = (entry) => {
  process.stderr.write(`${process.stderr.isTTY ? forPerson(entry) : JSON.stringify(entry)}\n`);
};

function forPerson({ time, method, path, status, duration_ms, code, message, remedy }: LogEntry): string {
  if (!method) return message ?? "";
  const request = `${new Date(time).toTimeString().slice(0, 8)} ${method} ${path} ${status} ${duration_ms} ms`;
  const line = [request, code, message, remedy].filter(Boolean).join("  ");
  return line.replace(/\p{Cc}/gu, " ");
}
