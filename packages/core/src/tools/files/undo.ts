import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import type { ToolContext } from "../../contract/tool.js";
import { type ChangeData, changeOutput, dryRunArgument, renderChange, WritingTool } from "../writing-tool.js";

const parameters = z.object({
  change_id: z.string().optional().describe("Default: your last change."),
  dry_run: dryRunArgument,
});
type Input = z.infer<typeof parameters>;
type Own = { undone: string };

export class Undo extends WritingTool<Input, Own> {
  readonly definition = {
    name: "undo",
    description: "Take back a change made by a file tool, keeping later edits to other lines.",
    parameters,
    output: () => changeOutput({ undone: z.string() }),
    annotations: { openWorld: false },
    guide: {
      notes: [
        "Call it again to go further back. To redo, undo the undo by its own change_id.",
        "With a change_id it works from any session, and after a restart. Later edits to the same lines are a conflict.",
        "What shell commands did is not in the journal, and cannot be undone.",
      ],
      example: {},
    },
  };

  protected targets() {
    return [];
  }

  protected async plan({ change_id }: Input, draft: Draft, context: ToolContext) {
    const { changeToUndo } = await import("../../changes/history.js");
    const { stageUndo } = await import("../../changes/undo.js");
    const change = changeToUndo(change_id, context);
    await stageUndo(change, draft, context);
    return { undone: change.id };
  }

  override render(data: ChangeData & Own) {
    return renderChange(data, `undoes ${data.undone}`);
  }
}
