import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import type { Settings } from "../../contract/settings.js";
import type { ToolContext } from "../../contract/tool.js";
import { EDIT_FORMATS, parseOptions } from "../../engines/aider/options.js";
import { findProgram } from "../../host/process/find-program.js";
import { shellQuote } from "../../host/process/quote.js";
import { GitChangeTool, gitCommand } from "../git/effects.js";
import { shortHash } from "../git/entries.js";
import { type ChangeData, changeOutput, renderChange } from "../writing-tool.js";

const TYPICAL_MS = 30_000;

const parameters = z.object({
  message: z.string().min(1),
  files: z.array(z.string().min(1)).min(1).describe("All that it may see or change."),
  options: z.array(z.string()).optional().describe("Such as --model=gpt-4o."),
  edit_format: z.enum(EDIT_FORMATS).optional(),
  commit: z.boolean().optional(),
});
type Input = z.infer<typeof parameters>;
export type AiEditData = ChangeData & { commit: string | null };

export class AiEdit extends GitChangeTool<Input, AiEditData> {
  readonly definition = {
    name: "ai_edit",
    description: "Have Aider's model make the change that message describes, and commit it. Slow.",
    parameters,
    output: () => changeOutput({ commit: z.string().nullable() }),
    annotations: { destructive: false, openWorld: true },
    guide: {
      notes: [
        "Aider sees only `files`, and may create new ones. It has 15 minutes. If it fails, is cancelled or gets half-way, no file changes.",
        "`options` takes --model, --weak-model, --editor-model, --edit-format, --reasoning-effort, --thinking-tokens, --timeout, --chat-language, --dry-run and --no-auto-commits.",
        "`edit_format` is by default diff-fenced for a gemini model, udiff for gpt, else diff.",
        "The commit holds only the edit, and hooks run. There is none with `commit: false`, when Aider's settings turn auto-commits off, during a merge or rebase, or if the edit cannot be separated from a file's uncommitted changes.",
        "`undo` takes the edit back in the files. The commit stays.",
      ],
      example: { message: "Retry failed uploads three times", files: ["src/upload.ts"] },
    },
  };

  override available({ env }: Readonly<Settings>): boolean {
    return findProgram("aider", env) !== undefined;
  }

  override effects({ message, files, options = [], commit }: Input): Effect[] {
    const { dryRun, autoCommits } = parseOptions(options);
    const kinds = dryRun ? (["read"] as const) : (["read", "write"] as const);
    return [
      { kind: "run", command: shellQuote(["aider", ...options, "--message", message]) },
      ...(!dryRun && (commit ?? autoCommits ?? true) ? [gitCommand("commit", "-m", message)] : []),
      ...files.flatMap((path) => kinds.map((kind) => ({ kind, path }))),
    ];
  }

  override estimate() {
    return TYPICAL_MS;
  }

  async execute({ message, files, options: given = [], edit_format, commit }: Input, context: ToolContext) {
    const { proposeEdit } = await import("../../engines/aider/propose.js");
    const { prepareCommit } = await import("../../engines/aider/commit-edit.js");
    const { writeProposals } = await import("./write-proposals.js");
    const options = parseOptions(edit_format ? [...given, `--edit-format=${edit_format}`] : given);
    const { proposals, autoCommits } = await proposeEdit({ message, files, options }, context);
    const paths = proposals.map(({ path }) => path);
    const committer = !options.dryRun && (commit ?? autoCommits) ? await prepareCommit(paths, context) : undefined;
    const change = await writeProposals(proposals, options.dryRun, context);
    return { ...change, commit: (await committer?.(message)) ?? null };
  }

  override render(data: AiEditData): string {
    return renderChange(data, data.commit ? `commit ${shortHash(data.commit)}` : "not committed");
  }
}
