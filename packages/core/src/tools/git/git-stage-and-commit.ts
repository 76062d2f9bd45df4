import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import type { ToolContext } from "../../contract/tool.js";
import { count, onOneLine, someOf } from "../../contract/wording.js";
import type { NewCommit } from "../../engines/git/commit.js";
import { GitChangeTool, gitCommand } from "./effects.js";
import { describeHead, shortHash } from "./entries.js";

const parameters = z.object({ message: z.string().min(1), files: z.array(z.string().min(1)).optional() });
type Input = z.infer<typeof parameters>;

export class GitStageAndCommit extends GitChangeTool<Input, NewCommit> {
  readonly definition = {
    name: "git_stage_and_commit",
    description: "Stage files (by default every change) and commit. Hooks run.",
    parameters,
    commandLine: { flags: { m: "message" } },
    output: () => z.object({ hash: z.string(), branch: z.string().nullable(), files: z.array(z.string()) }),
    annotations: { destructive: false, openWorld: false },
    guide: {
      notes: [
        "`files` are literal paths of files or folders. What was staged before is committed too, with a warning.",
        "An untracked secret, such as .env or a private key, is left out with a warning unless it is named.",
        "During a merge this concludes it. A file that still holds conflict markers is refused.",
        "If a hook or the signer refuses, there is no commit and the error has its output.",
      ],
      example: { message: "Fix the login time-out", files: ["src/login.ts"] },
    },
  };

  override effects({ message, files = [] }: Input): Effect[] {
    return [
      gitCommand("add", ...(files.length > 0 ? ["--", ...files] : ["--all"])),
      gitCommand("commit", "-m", message),
      ...files.map((path): Effect => ({ kind: "read", path, link: true })),
    ];
  }

  async execute(args: Input, context: ToolContext) {
    const { Git, stageAndCommit } = await import("../../engines/git/index.js");
    return stageAndCommit(new Git(context), args);
  }

  override render({ hash, branch, files }: NewCommit): string {
    const names = files.length > 0 ? `: ${someOf(files.map(onOneLine), 20)}` : "";
    return `Committed ${shortHash(hash)} on ${describeHead(branch)}, ${count(files.length, "file")}${names}`;
  }
}
