import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import type { ToolContext } from "../../contract/tool.js";
import { type ChangeData, changeOutput, dryRunArgument, renderChange, WritingTool } from "../writing-tool.js";
import { notebookAliases } from "./aliases.js";

const parameters = z.object({
  path: z.string().min(1),
  action: z.enum(["replace", "insert", "delete"]),
  cell: z.string().optional().describe("Id, or number from 1. Insert goes after it (0 = first)."),
  source: z.string().optional(),
  cell_type: z.enum(["code", "markdown", "raw"]).optional(),
  dry_run: dryRunArgument,
});
type Input = z.infer<typeof parameters>;
type Own = { cell: number };

const DONE = { replace: "replaced", insert: "inserted", delete: "deleted" };

export class NotebookEdit extends WritingTool<Input, Own> {
  readonly definition = {
    name: "notebook_edit",
    description: "Change one cell of a Jupyter notebook.",
    parameters,
    aliases: notebookAliases,
    output: () => changeOutput({ cell: z.int() }),
    annotations: { openWorld: false },
    guide: {
      notes: [
        "file_read shows each cell's number and id. Other cells keep their bytes.",
        "replace takes a new source, a new cell_type or both, and clears the cell's outputs.",
        "insert makes a code cell unless cell_type is given, and appends it if cell is left out.",
      ],
      example: { path: "analysis.ipynb", action: "replace", cell: "2", source: "df.describe()" },
    },
  };

  protected targets({ path }: Input) {
    return [path];
  }

  protected async plan(args: Input, draft: Draft, context: ToolContext) {
    const { editNotebook } = await import("../../engines/files/notebook/edit.js");
    const { text } = await draft.text(args.path);
    const { splices, cell } = editNotebook(text, args, context.display(context.resolve(args.path)));
    await draft.splice(args.path, splices);
    return { cell };
  }

  override render(data: ChangeData & Own, { action }: Input) {
    return renderChange(data, data.files.length > 0 ? `cell ${data.cell} ${DONE[action]}` : "");
  }
}
