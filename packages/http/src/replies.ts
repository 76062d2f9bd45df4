import type { ErrorCode, ToolResult } from "@devtools-kit/core";

// A timeout is no 5xx, since clients and proxies would run the call again.
export const STATUS: Record<ErrorCode, number> = {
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
const statusOf = (result: ToolResult): number => (result.success ? 200 : (STATUS[result.error.code] ?? 422));

export function reply(result: ToolResult, status = statusOf(result), headers: Record<string, string> = {}): Response {
  return Response.json(result, { status, headers: { ...(status === 429 && { "retry-after": "1" }), ...headers } });
}
