// What the tools that replace quoted text have in common.
import * as z from "zod";
import { count } from "../../contract/wording.js";
import { describeMatch, MATCH_NAMES } from "../../engines/files/edit/slips.js";
import type { EditSummary } from "../../engines/files/edit/stage-edits.js";
import { type ChangeData, changeOutput, renderChange } from "../writing-tool.js";

const MAX_EDITS = 1000;

export const editsArgument = z
  .array(z.object({ old_string: z.string(), new_string: z.string(), replace_all: z.boolean().optional() }))
  .min(1)
  .max(MAX_EDITS);

export const matchOutput = () => z.enum(MATCH_NAMES);
export const editOutput = () => changeOutput({ match: matchOutput(), replacements: z.int() });

export function editOf(sent: { old_string?: string; new_string?: string; replace_all?: boolean }) {
  return { old: sent.old_string ?? "", new: sent.new_string ?? "", all: sent.replace_all };
}

export function renderEdit(data: ChangeData & Pick<EditSummary, "match"> & Partial<EditSummary>): string {
  const { match, replacements = 1 } = data;
  const notes = [
    replacements > 1 && count(replacements, "replacement"),
    match !== "exact" && `matched ${describeMatch(match)}`,
  ];
  return renderChange(data, notes.filter(Boolean).join(", "));
}
