import * as z from "zod";
import { ToolError } from "./errors.js";
import type { Paged } from "./result.js";
import { count, head, tail } from "./wording.js";

/** A page ends at a line break, unless that would leave it shorter than this share of its room. */
const MIN_PAGE_FILL = 0.5;

/** The `offset` argument of a tool that pages by characters. */
export const offsetArgument = z.int().min(0).optional().describe("Characters to skip.");

/** The `output` fields of a tool that pages. */
export const pagedOutput = () => ({ truncated: z.boolean(), next_offset: z.int().optional() });

/** At most `room` characters from `offset` on. It never splits a character, and always holds at least one. */
export function pageOf(whole: string, offset: number, room: number): Paged & { text: string } {
  if (offset > 0 && offset >= whole.length) {
    const message = `offset ${offset} is past the end: the text has ${count(whole.length, "character")}.`;
    throw new ToolError("invalid_arguments", message, "Pass a smaller offset, or none.");
  }
  const rest = tail(whole, whole.length - offset);
  const fitting = head(rest, Math.max(2, room));
  if (fitting.length === rest.length) return { text: rest, truncated: false };
  const lineEnd = fitting.lastIndexOf("\n") + 1;
  const text = lineEnd > fitting.length * MIN_PAGE_FILL ? fitting.slice(0, lineEnd) : fitting;
  return { text, truncated: true, next_offset: whole.length - rest.length + text.length };
}

/** The sentence with which every tool names its next page: `For more, pass offset: 40.` */
export const forMore = (nextArguments: string): string => `For more, pass ${nextArguments}.`;

/** `forMore` for a result's `next_offset`. Empty on the last page. */
export const nextPageNote = ({ next_offset }: Pick<Paged, "next_offset">): string =>
  next_offset === undefined ? "" : forMore(`offset: ${next_offset}`);
