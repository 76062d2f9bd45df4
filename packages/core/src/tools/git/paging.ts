import * as z from "zod";
import { ToolError } from "../../contract/errors.js";
import type { Paged } from "../../contract/result.js";
import { groupDigits, head } from "../../contract/wording.js";

export const offsetArgument = z.int().min(0).optional().describe("Characters to skip.");

/** At most `room` characters from `offset` on, in whole lines unless one line fills half the page. */
export function pageOf(whole: string, offset: number, room: number): Paged & { text: string } {
  if (offset > 0 && offset >= whole.length) {
    const message = `offset is ${groupDigits(offset)}, but there are only ${groupDigits(whole.length)} characters.`;
    throw new ToolError("invalid_arguments", message, "Start again without offset.");
  }
  const rest = whole.slice(offset);
  if (rest.length <= room) return { text: rest, truncated: false };
  const most = head(rest, Math.max(2, room));
  const lineEnd = most.lastIndexOf("\n") + 1;
  const text = lineEnd > most.length / 2 ? most.slice(0, lineEnd) : most;
  return { text, truncated: true, next_offset: offset + text.length };
}

export function nextPageNote({ next_offset }: Paged, otherwise = ""): string {
  return next_offset === undefined ? "" : `For the rest, repeat the call with offset: ${next_offset}${otherwise}.`;
}
