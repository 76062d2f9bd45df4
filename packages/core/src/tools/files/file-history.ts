import * as z from "zod";
import type { listChanges } from "../../changes/history.js";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { shorten, someOf } from "../../contract/wording.js";
import { actionOutput, renderFile } from "../writing-tool.js";

const parameters = z.object({
  path: z.string().optional(),
  limit: z.int().min(1).default(20),
});
type Input = z.infer<typeof parameters>;
type Output = ReturnType<typeof listChanges>;

export class FileHistory extends BaseTool<Input, Output> {
  readonly definition = {
    name: "file_history",
    description: "List the changes that file tools and commands made, newest first, with ids for undo.",
    parameters,
    pastPaths: true,
    output: () => {
      const file = z.object({ path: z.string(), action: actionOutput(), from: z.string().optional() });
      const change = z.object({
        change_id: z.string(),
        time: z.string(),
        tool: z.string(),
        session: z.string().nullable(),
        command: z.string().optional(),
        files: z.array(file),
        undoes: z.string().optional(),
        restores: z.string().optional(),
        undone: z.boolean().optional(),
      });
      return z.object({ changes: z.array(change), truncated: z.boolean() });
    },
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: [
        "It lists the changes of every session in the roots. path narrows them to a file or a folder. session is null for a one-shot call.",
        "To see what a change did, call undo with its change_id and dry_run.",
      ],
      example: { path: "src/cart.ts" },
    },
  };

  override effects({ path = "." }: Input): Effect[] {
    return [{ kind: "read", path }];
  }

  async execute({ path, limit }: Input, context: ToolContext) {
    const { listChanges } = await import("../../changes/history.js");
    return listChanges(path, limit, context);
  }

  override render({ changes, truncated }: Output) {
    const lines = changes.map(({ change_id, time, tool, command, files, undoes, restores, undone }) => {
      const what = someOf(files.map(renderFile), 3) || "no file changed";
      const target = undoes ? ` of ${undoes}` : restores ? ` restore of ${restores}` : "";
      const ran = command ? ` (${shorten(command.replace(/\s+/g, " "), 60)})` : "";
      return `${change_id}  ${time.slice(0, 19)}Z  ${tool}${target}${ran}: ${what}${undone ? " (undone)" : ""}`;
    });
    if (truncated) lines.push("For older changes, raise limit.");
    return lines.join("\n") || "No change is recorded.";
  }
}
