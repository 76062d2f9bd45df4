import type { Draft } from "../../../changes/draft.js";
import { ToolError } from "../../../contract/errors.js";
import type { Place } from "../../../contract/tool.js";
import { count } from "../../../contract/wording.js";
import { encodeNewFile } from "../../../host/text/new-file.js";
import type { NamedEdit } from "./edit-many.js";
import type { Edit, Edited } from "./edit-text.js";
import { noChangeNote } from "./refusals.js";
import { runJob } from "./run-job.js";
import type { Match } from "./slips.js";

export interface EditSummary {
  match: Match;
  replacements: number;
}

export type EditContext = Place & { signal: AbortSignal };

const CREATED: EditSummary = { match: "exact", replacements: 0 };

/** With no old text it creates the file. */
export async function stageEdit(
  draft: Draft,
  path: string,
  edit: Edit & { startLine?: number; endLine?: number; expected?: number },
  place: EditContext,
): Promise<EditSummary> {
  const shown = place.display(place.resolve(path));
  if (!edit.old && (edit.startLine || edit.endLine)) {
    const message = "A line range only narrows the search for old_string, which is missing.";
    throw new ToolError("invalid_arguments", message, "Quote the lines to replace in old_string.");
  }
  if (!edit.old) {
    await createFile(
      draft,
      path,
      edit.new,
      place,
      "To change it, send old_string; to replace all of it, use file_write.",
    );
    return CREATED;
  }
  if (edit.old === edit.new) throw noChangeError("old_string and new_string are the same.");
  const { text } = await draft.text(path);
  const { expected, all = (expected ?? 1) > 1 } = edit;
  const edited = await runJob("editText", { ...edit, all, path: shown, text }, [edit], place.signal);
  if (expected && edited.replacements !== expected) {
    const message = `old_string matches ${count(edited.replacements, "place")} in ${shown}, not ${expected}. Nothing was changed.`;
    throw new ToolError("no_match", message, "Correct expected_replacements, or quote more.");
  }
  return stage(draft, path, edited);
}

/** Adds whole lines below the line `after`, which is 0 for the top. */
export async function stageInsertion(
  draft: Draft,
  path: string,
  { after, text: added }: { after: number; text: string },
  place: EditContext,
): Promise<EditSummary> {
  const hunks = [{ old: "", new: added.endsWith("\n") ? added : `${added}\n`, line: after + 1, anchors: [] }];
  const request = { path: place.display(place.resolve(path)), text: (await draft.text(path)).text, hunks };
  const lines = request.text.split("\n").length - Number(/(^|\n)$/.test(request.text));
  if (after > lines) {
    const message = `insert_line is ${after}, but ${request.path} has ${count(lines, "line")}. Nothing was changed.`;
    throw new ToolError("invalid_arguments", message, `To add at the end, send insert_line: ${lines}.`);
  }
  return stage(draft, path, await runJob("applyHunks", request, hunks, place.signal));
}

/** A first edit with no old text creates the file. */
export async function stageEdits(draft: Draft, path: string, all: Edit[], place: EditContext): Promise<EditSummary> {
  const named = all.map((edit, index) => ({ ...edit, name: `Edit ${index + 1}` }));
  const empty = named.slice(1).find(({ old }) => !old);
  if (empty) {
    throw new ToolError("invalid_arguments", `${empty.name} has no old_string.`, "Quote the text to replace.");
  }
  if (named[0]?.old === "") await stageEdit(draft, path, named[0], place);
  const edits = named.filter((edit) => edit.old && edit.old !== edit.new);
  if (edits.length === 0 && named[0]?.old === "") return CREATED;
  if (edits.length === 0) throw noChangeError("In every edit, old_string and new_string are the same.");
  const request = { path: place.display(place.resolve(path)), text: (await draft.text(path)).text, edits };
  noteIdleEdits(draft, request.path, named);
  return stage(draft, path, await runJob("editMany", request, edits, place.signal));
}

/** Tells of the edits whose two texts are the same, which are passed over. */
export function noteIdleEdits(draft: Draft, path: string, edits: NamedEdit[]): void {
  const idle = edits.find((edit) => edit.old && edit.old === edit.new);
  if (idle) draft.warnings.push(noChangeNote({ path, old: idle.name }));
}

export async function stage(
  draft: Draft,
  path: string,
  { splices, certain, warnings = [], ...summary }: Edited,
): Promise<EditSummary> {
  await draft.splice(path, splices, { exact: certain });
  draft.warnings.push(...warnings);
  return summary;
}

export async function createFile(
  draft: Draft,
  path: string,
  content: string | Buffer,
  place: Place,
  hint: string,
): Promise<void> {
  if (draft.bytesToReplace(path)) {
    const message = `${place.display(place.resolve(path))} already exists. Nothing was changed.`;
    throw new ToolError("already_exists", message, hint);
  }
  draft.write(path, typeof content === "string" ? await encodeNewFile(content, draft.originOf(path)) : content);
}

const noChangeError = (message: string) =>
  new ToolError("invalid_arguments", message, "Send the changed text in new_string.");
