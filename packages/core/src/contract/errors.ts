export type ErrorCode =
  | "invalid_arguments"
  | "unknown_tool"
  | "approval_required"
  | "denied"
  | "not_found"
  | "conflict"
  | "already_exists"
  | "too_large"
  | "no_match"
  | "ambiguous_match"
  | "invalid_patch"
  | "parse_error"
  | "binary_file"
  | "unsupported"
  | "io_error"
  | "command_failed"
  | "check_failed"
  | "unavailable"
  | "busy"
  | "timeout"
  | "cancelled"
  | "internal";

export interface ErrorExtras {
  /** For programs: becomes the result's `data`. */
  data?: object;
  /** For the reader: shown between the message and the hint, and the first thing cut when the reply is too long. */
  detail?: string;
}

/** A failure that the caller can act on. `message` says what happened, `hint` what to send next. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly data?: object;
  readonly detail?: string;

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly hint?: string,
    extras: ErrorExtras = {},
  ) {
    super(message);
    this.data = extras.data;
    this.detail = extras.detail;
  }
}

/** The `code` of a system error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && !(error instanceof ToolError) ? (error as NodeJS.ErrnoException).code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
