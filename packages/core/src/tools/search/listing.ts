import * as z from "zod";
import { forMore, pagedOutput } from "../../contract/paging.js";
import { groupDigits } from "../../contract/wording.js";
import { entryLine, ignoredLine, type Listing } from "../../engines/search/text/entry-line.js";
import { PAST_THE_END } from "./paging.js";

export const listingOutput = () =>
  z.object({
    entries: z.array(
      z.object({
        name: z.string(),
        type: z.enum(["file", "directory", "symlink"]),
        size: z.int(),
        target: z.string().optional(),
      }),
    ),
    total: z.int(),
    ignored: z.object({ total: z.int(), names: z.array(z.string()) }).optional(),
    ...pagedOutput(),
  });

export function showListing({ entries, total, next_offset, ignored }: Listing): string {
  if (total === 0) return ignoredLine(ignored) || "The folder is empty.";
  if (entries.length === 0) return PAST_THE_END;
  const more = next_offset && `[${groupDigits(total)} entries. ${forMore(`offset: ${next_offset} to list_dir`)}]`;
  return [...entries.map(entryLine), ignoredLine(ignored), more].filter(Boolean).join("\n");
}
