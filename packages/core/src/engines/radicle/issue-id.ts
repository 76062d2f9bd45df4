import { ToolError } from "../../contract/errors.js";
import { shorten } from "../../contract/wording.js";

export const ID_HINT = "radicle_list_issues gives the ids.";

/** The hex digits of an id as a caller wrote it. Also for effects: the policy would take `../x` for a path, and ask. */
export function idPrefix(given: string): string {
  const digits = given.trim().replace(/^#/, "").toLowerCase();
  if (/^[0-9a-f]{4,64}$/.test(digits)) return digits;
  const message = `issue_id takes 4 or more hex digits, not ${JSON.stringify(shorten(given, 80))}.`;
  throw new ToolError("invalid_arguments", message, ID_HINT);
}
