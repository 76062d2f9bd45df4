import { messageOf, ToolError } from "../../contract/errors.js";
import type { Middleware, MiddlewareCall, Next } from "../../contract/middleware.js";
import type { ToolData, ToolResult } from "../../contract/result.js";
import { isRecord } from "../../contract/schema.js";
import { shorten, someOf } from "../../contract/wording.js";
import { fromJson } from "../pipeline/forgive.js";
import { failure } from "../pipeline/results.js";

const MAX_REASON_LENGTH = 1000;

/** Passes a call through the user's middleware, the first one outermost, and then to `last`. Never rejects. */
export async function runChain(
  [first, ...rest]: readonly Middleware[],
  call: Omit<MiddlewareCall, "args">,
  sent: unknown,
  last: (args: unknown) => Promise<ToolResult>,
): Promise<ToolResult> {
  if (!first) return last(sent);
  // Arguments may come as JSON text. A middleware that guards or rewrites them must see them all the same.
  const args = (fromJson(sent, /^\s*\{/) ?? {}) as ToolData;
  let mayHaveRun = false;
  const next: Next = async (changes) => {
    const ignored = unusableParts(changes ?? {}, call);
    if (ignored) return failure(middlewareError(`gave next ${ignored}, where it takes only {args}`, mayHaveRun));
    mayHaveRun = true;
    return runChain(rest, call, changes?.args ?? args, last);
  };
  try {
    const result = completed(await first({ ...call, args }, next));
    const expected = "what next() gave, {success, text, data} or {success, text, error: {code, message}}";
    return result ?? failure(middlewareError(`did not return ${expected}`, mayHaveRun));
  } catch (error) {
    if (error instanceof ToolError) return failure(error);
    return failure(middlewareError(`failed: ${shorten(messageOf(error), MAX_REASON_LENGTH)}`, mayHaveRun));
  }
}

/**
 * Names what `next` was given and cannot act on. Ignoring `next({dry_run: true})` or `next(error)` would run the very
 * call that the middleware meant to prevent. `next({...call, args})` is fine.
 */
function unusableParts(changes: unknown, call: Record<string, unknown>): string {
  if (changes instanceof Error) return "an error";
  if (!isRecord(changes)) return "a value that is no object";
  return someOf(Object.keys(changes).filter((name) => name !== "args" && changes[name] !== call[name]));
}

/** The caller must know whether the tool can have changed anything, or it would repeat a write. */
function middlewareError(what: string, mayHaveRun: boolean): ToolError {
  const message = `A middleware ${what.replace(/\.$/, "")}. ${mayHaveRun ? "The tool may have run" : "Nothing was run"}.`;
  const check = mayHaveRun ? " Look at what the call changed before you repeat it." : "";
  return new ToolError("internal", message, `Tell the user: the fault is in code that they passed to use().${check}`);
}

/** The doors rely on every field of a result, which a middleware written in JavaScript may have left out. */
function completed(result: unknown): ToolResult | undefined {
  if (!isRecord(result) || typeof result.text !== "string") return undefined;
  const { success, error } = result;
  const warnings = Array.isArray(result.warnings) ? result.warnings : [];
  if (success === true) return { ...result, data: result.data ?? {}, warnings } as ToolResult;
  if (success !== false || !isRecord(error) || typeof error.code !== "string") return undefined;
  return { ...result, error: { ...error, message: error.message ?? result.text }, warnings } as ToolResult;
}
