import { ToolError } from "../../contract/errors.js";
import type { Middleware, MiddlewareCall } from "../../contract/middleware.js";
import type { ToolData, ToolResult } from "../../contract/result.js";
import { isRecord } from "../../contract/schema.js";
import { fromJson } from "../pipeline/forgive.js";
import { failure } from "../pipeline/results.js";

/** Passes a call through the user's middleware, the first one outermost, and then to `last`. Never rejects. */
export async function runChain(
  [first, ...rest]: readonly Middleware[],
  call: Omit<MiddlewareCall, "args">,
  sent: unknown,
  last: (args: unknown) => Promise<ToolResult>,
): Promise<ToolResult> {
  if (!first) return last(sent);
  try {
    // Arguments may come as JSON text. A middleware that guards or rewrites them must see them all the same.
    const args = (fromJson(sent, /^\s*\{/) ?? {}) as ToolData;
    const result = await first({ ...call, args }, (changes) => runChain(rest, call, changes?.args ?? args, last));
    return completed(result);
  } catch (error) {
    return failure(error);
  }
}

/** The doors rely on every field of a result, which a middleware written in JavaScript may have left out. */
function completed(result: unknown): ToolResult {
  if (isRecord(result) && typeof result.text === "string") {
    const warnings = Array.isArray(result.warnings) ? result.warnings : [];
    if (result.success === true) return { ...result, data: result.data ?? {}, warnings } as ToolResult;
    if (result.success === false && isRecord(result.error)) return { ...result, warnings } as ToolResult;
  }
  throw new ToolError(
    "internal",
    "A middleware returned no result. The tool may have run.",
    "The middleware must return what next() gave, or {success, text, data} or {success, text, error} of its own.",
  );
}
