import * as z from "zod";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { shorten } from "../../contract/wording.js";
import type { Commit } from "../../engines/git/history.js";
import { readEffects } from "./effects.js";
import { commitOutput, shortHash } from "./entries.js";

const MAX_COMMITS = 10_000;

const parameters = z.object({
  max_count: z.int().min(1).max(MAX_COMMITS).default(10),
  revision: z.string().optional().describe("Where to start, or a..b."),
  path: z.string().optional(),
});
type Input = z.infer<typeof parameters>;

export class GitLog extends BaseTool<Input, { commits: Commit[] }> {
  readonly definition = {
    name: "git_log",
    description: "List commits, newest first.",
    parameters,
    pastPaths: true,
    commandLine: { flags: { n: "max_count" } },
    output: () => z.object({ commits: z.array(commitOutput()) }),
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: [
        "The text has one line a commit. The data has whole messages, and git_show has the diff.",
        "`path` keeps the commits that changed a file or folder. For older commits, pass the last hash as `revision`.",
      ],
      example: { max_count: 5, revision: "main..HEAD" },
    },
  };

  override effects({ path }: Input) {
    return readEffects(path);
  }

  async execute({ max_count, revision, path }: Input, context: ToolContext) {
    const { Git, readLog } = await import("../../engines/git/index.js");
    return { commits: await readLog(new Git(context), { count: max_count, revision, path }) };
  }

  override render({ commits }: { commits: Commit[] }): string {
    const line = ({ hash, date, author, message }: Commit) =>
      `${shortHash(hash)} ${date.slice(0, 10)} ${author}: ${shorten(message.split("\n", 1).join(), 200)}`;
    return commits.map(line).join("\n") || "No commits.";
  }
}
