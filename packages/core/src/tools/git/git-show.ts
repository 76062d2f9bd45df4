import { join } from "node:path";
import * as z from "zod";
import { nextPageNote, offsetArgument, pageOf } from "../../contract/paging.js";
import type { Paged } from "../../contract/result.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { shorten } from "../../contract/wording.js";
import type { Commit } from "../../engines/git/history.js";
import { findRepository } from "../../engines/git/repository.js";
import { type DiffPage, diffOutput, diffPage, renderDiffPage, warnOfWithheld } from "./diff-view.js";
import { readEffects } from "./effects.js";
import { commitOutput } from "./entries.js";

const parameters = z.object({
  revision: z.string().min(1),
  path: z.string().optional(),
  offset: offsetArgument,
  limit: z.int().min(1).optional().describe("Lines."),
});
type Input = z.infer<typeof parameters>;
export type ShowData = (DiffPage & { commit: Commit }) | (Paged & { content: string });

export class GitShow extends BaseTool<Input, ShowData> {
  readonly definition = {
    name: "git_show",
    description: "Show a commit with its diff or, with path, that file as it was there.",
    parameters,
    pastPaths: true,
    output: () =>
      z
        .object({ commit: commitOutput(), ...diffOutput(), content: z.string() })
        .partial()
        .required({ truncated: true }),
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: [
        "A merge is compared with its first parent. Large diffs and withheld files are as in view_diff.",
        "`limit` ends a page after that many lines. `offset` counts characters: pass the `next_offset` of the last page.",
        "A folder as `path` lists what it held. `HEAD~1:src/a.ts` is read as that revision and that path.",
      ],
      example: { revision: "HEAD~1", path: "package.json" },
    },
  };

  override effects(args: Input, context: ToolContext) {
    return readEffects(splitRevision(args, context).path);
  }

  async execute(args: Input, context: ToolContext): Promise<ShowData> {
    const { Git, readCommit, readContent, readDiff } = await import("../../engines/git/index.js");
    const { revision, path } = splitRevision(args, context);
    const { offset = 0, limit } = args;
    const git = new Git(context);
    if (path !== undefined) {
      const content = await readContent(git, revision, path);
      const { text, ...paged } = pageOf(
        content,
        offset,
        Math.min(context.budget, lengthOfLines(content, offset, limit)),
      );
      return { content: text, ...paged };
    }
    const commit = await readCommit(git, revision);
    const diff = await readDiff(git, { type: commit.hash });
    warnOfWithheld(diff, context);
    const room = context.budget - heading(commit, offset, context).length;
    return { commit, ...diffPage(diff, offset, room, lengthOfLines(diff.diff, offset, limit)) };
  }

  override render(data: ShowData, { offset = 0 }: Input, context: ToolContext): string {
    if ("content" in data) return [data.content || "The file is empty.", nextPageNote(data)].filter(Boolean).join("\n");
    const opening = heading(data.commit, offset, context);
    return (opening + renderDiffPage(data, offset, context.budget - opening.length)).replace(/\n+$/, "");
  }
}

/** How many characters that many lines take, from `offset` on. */
function lengthOfLines(text: string, offset: number, lines = Infinity): number {
  let end = offset;
  for (let left = lines; left > 0 && end < text.length; left--) end = text.indexOf("\n", end) + 1 || text.length;
  return end - offset;
}

/** Splits git's `revision:path`, so that permissions apply to the path. It is relative to the repository's top. */
function splitRevision({ revision, path }: Input, { cwd }: ToolContext): { revision: string; path?: string } {
  const [, before, after = ""] = (path === undefined && /^([^:{]+):(.*)$/s.exec(revision)) || [];
  if (!before) return { revision, path };
  const start = /^\.\.?\//.test(after) ? cwd : (findRepository(cwd)?.top ?? cwd);
  return { revision: before, path: join(start, after) };
}

function heading({ hash, author, email, date, message }: Commit, offset: number, { budget }: ToolContext): string {
  return offset > 0 ? "" : `commit ${hash}\n${author} <${email}> ${date}\n\n${shorten(message, budget / 4)}\n\n`;
}
