import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import type { ToolContext } from "../../contract/tool.js";
import { count, onOneLine, someOf } from "../../contract/wording.js";
import type { NewCommit } from "../../engines/git/make-commit.js";
import { changedFilesOutput, trackedOutput } from "../tracked-output.js";
import { GitChangeTool, gitCommand } from "./effects.js";
import { describeHead, shortHash } from "./entries.js";

const parameters = z.object({
  message: z.string().min(1).optional().describe("Required, unless amend keeps it."),
  files: z.array(z.string().min(1)).optional(),
  staged_only: z.boolean().optional(),
  patch: z.string().min(1).optional().describe("Commit just these hunks of view_diff."),
  amend: z.boolean().optional(),
});
type Input = z.infer<typeof parameters>;

export class GitStageAndCommit extends GitChangeTool<Input, NewCommit> {
  readonly definition = {
    name: "git_stage_and_commit",
    description: "Stage files (by default every change) and commit. Hooks run.",
    parameters,
    commandLine: { flags: { m: "message" } },
    output: () =>
      z.object({
        hash: z.string(),
        branch: z.string().nullable(),
        amended: z.string().optional().describe("The commit that was replaced."),
        ...trackedOutput(),
        files: z.array(z.string()),
        changed_files: changedFilesOutput().optional().describe("What hooks changed in the work tree."),
      }),
    annotations: { destructive: false, openWorld: false },
    guide: {
      notes: [
        "`files` are literal paths of files or folders. What was staged before is committed too, with a warning.",
        "`staged_only` commits what is staged, and stages nothing. `patch` commits just its hunks, which must be among the working changes; what is staged stays staged.",
        "`amend` replaces the last commit, and asks first if that was pushed. To change only its message, add `staged_only`.",
        "An untracked secret, such as .env or a private key, is left out with a warning unless it is named.",
        "During a merge this concludes it. A file that still holds conflict markers is refused.",
        "If a hook or the signer refuses, there is no commit and the error has its output.",
      ],
      example: { message: "Fix the login time-out", files: ["src/login.ts"] },
    },
  };

  override async effects({ message, files = [], staged_only, amend }: Input, context: ToolContext): Promise<Effect[]> {
    const commit = gitCommand("commit", ...(amend ? ["--amend"] : []), ...(message ? ["-m", message] : ["--no-edit"]));
    return [
      ...(staged_only ? [] : [gitCommand("add", ...(files.length > 0 ? ["--", ...files] : ["--all"]))]),
      { ...commit, ...(amend && (await dangerOfAmending(context))) },
      ...files.map((path): Effect => ({ kind: "read", path, link: true })),
    ];
  }

  async execute(args: Input, context: ToolContext) {
    const { changeRepository, stageAndCommit } = await import("../../engines/git/index.js");
    return changeRepository(context, (git) => stageAndCommit(git, args, context.authorize));
  }

  override render({ hash, branch, files, amended }: NewCommit): string {
    const names = files.length > 0 ? `: ${someOf(files.map(onOneLine), 20)}` : "";
    const replaced = amended ? ` in place of ${shortHash(amended)}` : "";
    return `Committed ${shortHash(hash)} on ${describeHead(branch)}${replaced}, ${count(files.length, "file")}${names}`;
  }
}

async function dangerOfAmending(context: ToolContext): Promise<{ danger: string } | undefined> {
  const { Git, remoteWithHead } = await import("../../engines/git/index.js");
  const remote = await remoteWithHead(new Git(context));
  return remote ? { danger: `rewrites a commit that is already on ${remote}` } : undefined;
}
