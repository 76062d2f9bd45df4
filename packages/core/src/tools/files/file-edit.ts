import * as z from "zod";
import { ToolError } from "../../contract/errors.js";
import type { Draft } from "../../host/write/draft.js";
import { changeOutput, dryRunArgument, expectedHashArgument, WritingTool } from "../writing-tool.js";

const parameters = z.object({
  path: z.string().min(1),
  old_string: z.string().optional(),
  new_string: z.string(),
  replace_all: z.boolean().optional(),
  expected_hash: expectedHashArgument,
  dry_run: dryRunArgument,
});
type Input = z.infer<typeof parameters>;

export class FileEdit extends WritingTool<Input, { match: string; replacements: number }> {
  readonly definition = {
    name: "file_edit",
    description: "Replace old_string with new_string in a file. Quote enough to single out one place.",
    parameters,
    output: () => changeOutput({ match: z.string(), replacements: z.int() }),
    annotations: { openWorld: false },
    guide: {
      notes: ["With no old_string it creates the file."],
      example: { path: "a.ts", old_string: "a", new_string: "b" },
    },
  };

  protected targets({ path }: Input) {
    return [path];
  }

  protected async plan({ path, old_string, new_string, replace_all }: Input, draft: Draft) {
    if (!old_string) {
      if (draft.bytes(path)) throw new ToolError("already_exists", `${path} already exists.`, "Send old_string.");
      draft.write(path, Buffer.from(new_string));
      return { match: "exact", replacements: 0 };
    }
    const { editText } = await import("../../engines/edit/edit-text.js");
    const splices = editText((await draft.text(path)).text, old_string, new_string, replace_all);
    await draft.splice(path, splices);
    return { match: "exact", replacements: splices.length };
  }
}
