import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import type { Effect } from "../../contract/effects.js";
import type { ToolContext } from "../../contract/tool.js";
import { changeOutput, dryRunArgument, WritingTool } from "../writing-tool.js";
import { moveAliases } from "./aliases.js";

const parameters = z.object({
  path: z.string().min(1),
  destination: z.string().min(1).describe("The whole new path."),
  dry_run: dryRunArgument,
});
type Input = z.infer<typeof parameters>;

export class FileMove extends WritingTool<Input> {
  readonly definition = {
    name: "file_move",
    description: "Move or rename a file or folder. It never overwrites, and does not update imports.",
    parameters,
    aliases: moveAliases,
    output: changeOutput,
    annotations: { destructive: false, openWorld: false },
    guide: {
      notes: [
        "Missing parent folders are made. A file whose destination ends in / goes into that folder.",
        "A symlink is moved as it is. Moving a file needs permission to read it.",
        "One call takes at most 10,000 paths and 100 MB. To update imports too, use ast_edit with move_file.",
      ],
      example: { path: "notes.md", destination: "docs/notes.md" },
    },
  };

  override effects(args: Input): Effect[] {
    return args.dry_run ? [] : this.targets(args).map((path) => ({ kind: "write", path, link: true }));
  }

  protected targets({ path, destination }: Input) {
    return [path, destination];
  }

  protected async plan({ path, destination }: Input, draft: Draft, context: ToolContext) {
    const { stageMove } = await import("../../changes/delete-and-move.js");
    stageMove(path, destination, draft, context);
    return {};
  }
}
