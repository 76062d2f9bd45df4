import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import type { ToolContext } from "../../contract/tool.js";
import {
  type ChangeData,
  changeOutput,
  dryRunArgument,
  renderChange,
  renderReversal,
  WritingTool,
} from "../writing-tool.js";

const parameters = z.object({
  change_id: z.string().optional().describe("Default: your last change by a file tool."),
  dry_run: dryRunArgument,
  path: z.string().min(1).optional().describe("Only this file or folder."),
});
type Input = z.infer<typeof parameters>;
type Own = { undone: string; command?: string };

export class Undo extends WritingTool<Input, Own> {
  readonly definition = {
    name: "undo",
    description: "Take back a change made by a file tool or a command, keeping later edits to other lines.",
    parameters,
    pastPaths: true,
    output: () =>
      changeOutput({ undone: z.string(), command: z.string().optional().describe("That made the undone change.") }),
    annotations: { openWorld: false },
    guide: {
      notes: [
        "Call it again to go further back. To redo, undo the undo by its own change_id.",
        "With a change_id it works from any session, and after a restart. It is a conflict if the same lines were edited later, or can no longer be told from similar ones.",
        "A command's change is taken back only by its change_id, which may be cut to its number.",
      ],
      example: {},
    },
  };

  protected targets({ path }: Input) {
    return path === undefined ? [] : [path];
  }

  /** Which change is the last depends on every call before this one, whatever `path` is. */
  override touches(_args: Input, context: ToolContext): string[] {
    return [...context.roots];
  }

  protected async plan({ change_id, path }: Input, draft: Draft, context: ToolContext) {
    const { stageUndo } = await import("../../changes/undo/undo.js");
    const { id, command } = await stageUndo({ id: change_id, path }, draft, context);
    return { undone: id, ...(command !== undefined && { command }) };
  }

  override render(data: ChangeData & Own, { path }: Input) {
    const part = path === undefined ? "" : ` in ${path}`;
    const render = data.command === undefined ? renderChange : renderReversal;
    return render(data, `${data.files.length > 0 ? "undoes" : "nothing left to undo of"} ${data.undone}${part}`);
  }
}
