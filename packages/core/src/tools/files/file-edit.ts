import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import { unlisted } from "../../contract/aliases.js";
import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import type { EditSummary } from "../../engines/files/edit/stage-edits.js";
import { encodingArgument } from "../encoding-argument.js";
import { dryRunArgument, expectedHashArgument, WritingTool } from "../writing-tool.js";
import { editAliases } from "./aliases.js";
import { editOf, editOutput, editsArgument, renderEdit } from "./editing.js";

export const fileEditParameters = z.object({
  path: z.string().min(1),
  old_string: z.string().optional(),
  new_string: z.string(),
  replace_all: z.boolean().optional(),
  start_line: z.int().min(1).optional(),
  end_line: z.int().min(1).optional(),
  expected_hash: expectedHashArgument,
  dry_run: dryRunArgument,
  encoding: encodingArgument,
  edits: unlisted(editsArgument),
  expected_replacements: unlisted(z.int().min(1)),
  insert_line: unlisted(z.int().min(0)),
});
type Input = z.infer<typeof fileEditParameters>;

export class FileEdit extends WritingTool<Input, EditSummary> {
  readonly definition = {
    name: "file_edit",
    description:
      "Replace old_string with new_string. Quote enough to single out one place, or narrow it by lines. Slips in white space are forgiven. With no old_string, creates the file.",
    parameters: fileEditParameters,
    aliases: editAliases,
    output: editOutput,
    annotations: { openWorld: false },
    guide: {
      notes: [
        "Quote the lines that change and one or two around them. Several places are refused unless `replace_all` is set.",
        "If the text is not there exactly, slips in line endings, white space, quotes, escapes, pasted line numbers, letter case and where lines break are forgiven, and `match` names the slip. Only the difference between the two strings is then applied, in the file's own indentation.",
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
    const { stageEdit, stageEdits, stageInsertion } = await import("../../engines/files/edit/stage-edits.js");
    const {
      path,
      edits,
      insert_line,
      start_line: startLine,
      end_line: endLine,
      expected_replacements: expected,
    } = args;
    draft.nameEncoding(path, args.encoding);
    if (!edits && insert_line === undefined) {
      return stageEdit(draft, path, { ...editOf(args), startLine, endLine, expected }, context);
    }
    if (
      args.old_string ||
      args.replace_all ||
      startLine ||
      endLine ||
      expected ||
      (edits && insert_line !== undefined)
    ) {
      const message = `${edits ? "edits" : "insert_line"} does not go with old_string and its options.`;
      throw new ToolError("invalid_arguments", message, "Send one or the other.");
    }
    if (edits) return stageEdits(draft, path, edits.map(editOf), context);
    return stageInsertion(draft, path, { after: insert_line ?? 0, text: args.new_string }, context);
  }

  override render = renderEdit;
}
