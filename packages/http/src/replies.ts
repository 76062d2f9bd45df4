import { type ErrorCode, ToolError, type ToolResult } from "@devtools-kit/core";
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";

/** What is kept on a request's context: its parsed body for the route, and its result for the log. */
export type AppEnv = { Variables: { body: unknown; result?: ToolResult } };

/** A request that is turned away. The hint goes to the client, and the remedy to the server's log. */
export class Refusal extends ToolError {
  constructor(
    readonly status: 401 | 403,
    message: string,
    hint: string,
    readonly remedy = hint,
  ) {
    super("denied", message, hint);
  }
}

// A timeout is no 5xx, since clients and proxies would run the call again.
export const STATUS: Record<ErrorCode, ContentfulStatusCode> = {
  invalid_arguments: 400,
  approval_required: 403,
  denied: 403,
  unknown_tool: 404,
  not_found: 404,
  conflict: 409,
  already_exists: 409,
  too_large: 413,
  no_match: 422,
  ambiguous_match: 422,
  invalid_patch: 422,
  parse_error: 422,
  binary_file: 422,
  unsupported: 422,
  io_error: 422,
  command_failed: 422,
  check_failed: 422,
  timeout: 422,
  cancelled: 422,
  busy: 429,
  internal: 500,
  unavailable: 503,
};

/** A registered tool may fail with a code of its own. */
const statusOf = (result: ToolResult) => (result.success ? 200 : (STATUS[result.error.code] ?? 422));

export function reply(context: Context<AppEnv>, result: ToolResult, status = statusOf(result)): Response {
  context.set("result", result);
  if (status === 429) context.header("retry-after", "1");
  return context.json<object>(result, status);
}
