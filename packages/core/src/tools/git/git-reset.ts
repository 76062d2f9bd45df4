import * as z from "zod";
import type { ToolContext } from "../../contract/tool.js";
import { onOneLine, someOf } from "../../contract/wording.js";
import { GitChangeTool, gitCommand } from "./effects.js";

export class GitReset extends GitChangeTool<object, { files: string[] }> {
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

  async execute(_args: object, context: ToolContext) {
    const { changeRepository, unstage } = await import("../../engines/git/index.js");
    return { files: await changeRepository(context, unstage) };
  }

  override render({ files }: { files: string[] }): string {
    return files.length > 0 ? `Unstaged ${someOf(files.map(onOneLine), 20)}` : "Nothing was staged.";
  }
}
