import { compare } from "./compare.js";
import { JSON_DIALECTS } from "./read-json.js";
import { readSides } from "./read-sides.js";
import type { DiffData, DiffRequest, Format } from "./types.js";

export async function diffTexts(request: DiffRequest): Promise<{ data: DiffData; warnings: string[] }> {
  const { old, now, formats, warnings } = await readSides(request);
  const named = request.format ? { format: request.format } : formatFields(...formats);
  return { data: { ...compare(old, now, request.ignoreOrder), ...named }, warnings };
}

function formatFields(before: Format, after: Format): Pick<DiffData, "format" | "after_format"> {
  const dialects: readonly Format[] = JSON_DIALECTS;
  const [rank, nextRank] = [dialects.indexOf(before), dialects.indexOf(after)];
  if (rank >= 0 && nextRank >= 0) return { format: rank > nextRank ? before : after };
  return { format: before, ...(after !== before && { after_format: after }) };
}
