import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import type { Effect } from "../../contract/effects.js";
import type { ToolContext } from "../../contract/tool.js";
import { changeOutput, dryRunArgument, WritingTool } from "../writing-tool.js";

const parameters = z.object({
  path: z.string().min(1),
  recursive: z.boolean().optional().describe("For a folder that is not empty."),
  dry_run: dryRunArgument,
});
type Input = z.infer<typeof parameters>;

export class FileDelete extends WritingTool<Input> {
  readonly definition = {
    name: "file_delete",
    description: "Delete a file, symlink or folder. It can be undone, ignored files too.",
    parameters,
    commandLine: { flags: { r: "recursive", R: "recursive" } },
    output: changeOutput,
    annotations: { openWorld: false },
    guide: {
      notes: [
        "A symlink goes, not what it points to. A root and .git are never deleted.",
        "All that is deleted goes to the journal first, so one call takes at most 10,000 paths and 100 MB.",
        "A file that has changed since you last read it is a conflict.",
      ],
      example: { path: "old/notes.md" },
    },
  };

  override effects({ path, dry_run }: Input): Effect[] {
    return dry_run ? [] : [{ kind: "delete", path }];
  }

  protected targets({ path }: Input) {
    return [path];
  }

  protected async plan({ path, recursive = false }: Input, draft: Draft, context: ToolContext) {
    const { stageDelete } = await import("../../changes/delete-and-move.js");
    stageDelete(path, recursive, draft, context);
    return {};
  }
}
