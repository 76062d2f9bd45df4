import * as z from "zod";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { onOneLine, someOf } from "../../contract/wording.js";
import { gitCommand, workTreeOf } from "./effects.js";

export class GitReset extends BaseTool<object, { files: string[] }> {
  readonly definition = {
    name: "git_reset",
    description: "Unstage everything. Files and commits stay as they are.",
    parameters: z.object({}),
    output: () => z.object({ files: z.array(z.string()) }),
    annotations: { destructive: false, idempotent: true, openWorld: false },
    guide: {
      notes: [
        "A merge or rebase under way stays so, with its conflicts.",
        "Where a staged version differed from the working file, a warning says how to get it back.",
      ],
      example: {},
    },
  };

  override effects() {
    return [gitCommand("reset", "--mixed")];
  }

  override touches(_args: object, context: ToolContext) {
    return workTreeOf(context);
  }

  async execute(_args: object, context: ToolContext) {
    const { Git, unstage } = await import("../../engines/git/index.js");
    return { files: await unstage(new Git(context), context.warn) };
  }

  override render({ files }: { files: string[] }): string {
    return files.length > 0 ? `Unstaged ${someOf(files.map(onOneLine), 20)}` : "Nothing was staged.";
  }
}
