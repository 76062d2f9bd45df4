import { ToolError } from "../../contract/errors.js";
import type { Splice } from "../../host/text/splice.js";

export function editText(text: string, old: string, replacement: string, all = false): Splice[] {
  const splices: Splice[] = [];
  for (let at = text.indexOf(old); at >= 0; at = text.indexOf(old, at + old.length)) {
    splices.push({ start: at, end: at + old.length, text: replacement });
  }
  if (splices.length === 0) throw new ToolError("no_match", "old_string is not in the file.", "Read the file again.");
  if (splices.length > 1 && !all) {
    throw new ToolError("ambiguous_match", `old_string occurs ${splices.length} times.`, "Add a neighbouring line.");
  }
  return splices;
}
