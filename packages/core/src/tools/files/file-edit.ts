import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import type { ToolContext } from "../../contract/tool.js";
import type { EditSummary } from "../../engines/files/edit/stage-edits.js";
import { dryRunArgument, expectedHashArgument, WritingTool } from "../writing-tool.js";
import { editOf, editOutput, renderEdit } from "./editing.js";

export const fileEditParameters = z.object({
  path: z.string().min(1),
  old_string: z.string().optional(),
  new_string: z.string(),
  replace_all: z.boolean().optional(),
  start_line: z.int().min(1).optional(),
  end_line: z.int().min(1).optional(),
  expected_hash: expectedHashArgument,
  dry_run: dryRunArgument,
});
type Input = z.infer<typeof fileEditParameters>;

export class FileEdit extends WritingTool<Input, EditSummary> {
  readonly definition = {
    name: "file_edit",
    description:
      "Replace old_string with new_string. Quote enough to single out one place, or narrow it by lines. Slips in white space are forgiven. With no old_string, creates the file.",
    parameters: fileEditParameters,
    output: editOutput,
    annotations: { openWorld: false },
    guide: {
      notes: [
        "Quote the lines that change and one or two around them. Several places are refused unless `replace_all` is set.",
        "If the text is not there exactly, slips in line endings, white space, curly quotes, escapes, pasted line numbers and letter case are forgiven, and `match` names the slip. Only the difference between the two strings is then applied, in the file's own indentation.",
        "Text that really differs is `no_match`, which shows the nearest passage and what differs.",
        "The reply shows the diff, so there is no need to read the file again.",
      ],
      example: { path: "src/cart.ts", old_string: "const limit = 10;", new_string: "const limit = 20;" },
    },
  };

  protected targets({ path }: Input) {
    return [path];
  }

  protected async plan(args: Input, draft: Draft, context: ToolContext) {
    const { stageEdit } = await import("../../engines/files/edit/stage-edits.js");
    return stageEdit(
      draft,
      args.path,
      { ...editOf(args), startLine: args.start_line, endLine: args.end_line },
      context,
    );
  }

  override render = renderEdit;
}
