import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import type { ToolContext } from "../../contract/tool.js";
import type { EditSummary } from "../../engines/files/edit/stage-edits.js";
import { dryRunArgument, expectedHashArgument, WritingTool } from "../writing-tool.js";
import { multiEditAliases } from "./aliases.js";
import { editOf, editOutput, editsArgument, renderEdit } from "./editing.js";

const parameters = z.object({
  path: z.string().min(1),
  edits: editsArgument,
  expected_hash: expectedHashArgument,
  dry_run: dryRunArgument,
});
type Input = z.infer<typeof parameters>;

export class MultiEdit extends WritingTool<Input, EditSummary> {
  readonly definition = {
    name: "multi_edit",
    description: "Make several file_edit replacements in one file, all or none. They must not overlap.",
    parameters,
    aliases: multiEditAliases,
    output: editOutput,
    annotations: { openWorld: false },
    guide: {
      notes: [
        "An edit may quote the original file, or text that an earlier edit of the call has written.",
        "Slips are forgiven as in file_edit; `match` names the loosest step that was needed.",
        "1,000 edits at most. For several files use apply_patch.",
      ],
      example: {
        path: "src/cart.ts",
        edits: [
          { old_string: "const limit = 10;", new_string: "const limit = 20;" },
          { old_string: "getTotal", new_string: "total", replace_all: true },
        ],
      },
    },
  };

  protected targets({ path }: Input) {
    return [path];
  }

  protected async plan({ path, edits }: Input, draft: Draft, context: ToolContext) {
    const { stageEdits } = await import("../../engines/files/edit/stage-edits.js");
    return stageEdits(draft, path, edits.map(editOf), context);
  }

  override render = renderEdit;
}
