import { type ErrorCode, messageOf, systemCode, ToolError } from "../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../contract/limits.js";
import type { Image, ToolData, ToolFailure, ToolResult, ToolSuccess } from "../../contract/result.js";
import { isRecord } from "../../contract/schema.js";
import { groupDigits, head, tail } from "../../contract/wording.js";

const FALLBACK_HINTS: Partial<Record<ErrorCode, string>> = {
  cancelled: "Make the call again if it is still wanted.",
  internal: "This is a fault in the tool, not in the call. Try another way, and report it.",
  busy: "Try again shortly.",
};

const SYSTEM_ERRORS: Record<string, [ErrorCode, string, string]> = {
  ENOENT: ["not_found", "does not exist", "Check the path with list_dir or glob_search."],
  ENOTDIR: ["not_found", "has a file where a folder should be", "Check the path with list_dir."],
  EISDIR: ["io_error", "is a folder", "Name a file in it."],
  EACCES: ["io_error", "is not accessible: permission denied", "Ask the user to change its permissions."],
  EPERM: ["io_error", "is not accessible: operation not permitted", "Ask the user to change its permissions."],
  EROFS: ["io_error", "is on a read-only file system", "Write somewhere else."],
  ENOSPC: ["io_error", "cannot be written: the disk is full", "Free some space, then try again."],
  ELOOP: ["io_error", "is a loop of symlinks", "Repair or remove the link."],
  ENAMETOOLONG: ["invalid_arguments", "is too long a name", "Use a shorter path."],
};

/** Anything that was thrown, as an error that a caller can act on. `display` spells a path for the caller. */
export function toToolError(error: unknown, display = (path: string) => path): ToolError {
  if (error instanceof ToolError) return error;
  const { path, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  const known = SYSTEM_ERRORS[systemCode(error) ?? ""];
  if (known && path) return new ToolError(known[0], `${head(display(path), 300)} ${known[1]}.`, known[2]);
  if (syscall)
    return new ToolError("io_error", `${messageOf(error)}.`, known?.[2] ?? "Try again; if it persists, tell the user.");
  return new ToolError("internal", messageOf(error));
}

export const cancelledError = () => new ToolError("cancelled", "The call was cancelled.");

/** What a tool returned, as `data`. */
export function toData(output: unknown): ToolData {
  return isRecord(output) ? output : output === undefined ? {} : { output };
}

export interface Extras {
  warnings: string[];
  /** The most characters of `text`. */
  limit: number;
}

export function success(data: ToolData, body: string, images: Image[], { warnings, limit }: Extras): ToolSuccess {
  const text = compose("", body, warningLines(warnings), limit);
  return { success: true, data: capped(data), text, warnings, ...(images.length > 0 && { images }) };
}

/** The result of something that is not a tool's call, such as a command of the CLI. */
export const done = (data: ToolData, text: string): ToolSuccess => ({ success: true, data, text, warnings: [] });

export function failure(thrown: unknown, { warnings, limit }: Extras = { warnings: [], limit: Infinity }): ToolFailure {
  const { code, message, data, detail, hint: ownHint } = toToolError(thrown);
  const hint = ownHint || FALLBACK_HINTS[code] || "Correct the call and try again.";
  const text = compose(
    `Error (${code}): ${message}`,
    detail ?? "",
    [...warningLines(warnings), `Hint: ${hint}`],
    limit,
  );
  return { success: false, error: { code, message, hint }, ...(data && { data: capped(data) }), text, warnings };
}

/** A finished result with one more warning. */
export const withWarning = (result: ToolResult, warning: string): ToolResult => ({
  ...result,
  warnings: [...result.warnings, warning],
  text: [result.text, ...warningLines([warning])].join("\n"),
});

const warningLines = (warnings: string[]) => warnings.map((warning) => `Warning: ${warning}`);

/** The body gives way first, so that the error, the warnings and the hint survive a cut. */
function compose(lead: string, body: string, closing: string[], limit: number): string {
  const join = (...parts: string[]) => parts.filter(Boolean).join("\n");
  const whole = join(lead, body, ...closing);
  if (whole.length <= limit) return whole;
  const start = cut(lead, Math.floor(limit / (body ? 4 : 2)));
  const end = cut(join(...closing), Math.max(Math.floor(limit / 3), limit - start.length - body.length - 2));
  return join(start, cut(body, limit - start.length - end.length - 2), end);
}

/** Keeps the start and the end of a text, in whole lines where it has them, and says how much is missing. */
export function cut(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const note = (missing: number) =>
    `\n[… ${groupDigits(missing)} characters cut: narrow the call, or raise max_output …]\n`;
  const room = limit - note(text.length).length;
  if (room <= 0) return head(text, limit);
  const start = head(text, Math.ceil(room * 0.75)).replace(/\n[^\n]{0,200}$/, "");
  const end = tail(text, Math.floor(room * 0.25)).replace(/^[^\n]{0,200}\n/, "");
  return start + note(text.length - start.length - end.length) + end;
}

function capped(data: ToolData): ToolData {
  const isLong = (value: unknown) => typeof value === "string" && value.length > MAX_FILE_BYTES;
  if (!Object.values(data).some(isLong)) return data;
  const long = Object.entries(data).filter(([, value]) => isLong(value));
  return {
    ...data,
    ...Object.fromEntries(long.map(([name, value]) => [name, head(value, MAX_FILE_BYTES)])),
    truncated: true,
  };
}
