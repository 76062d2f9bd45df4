import * as z from "zod";
import type { ToolContext } from "../../contract/tool.js";
import { idPrefix } from "../../engines/radicle/issue-id.js";
import { issueIdArgument, RadicleTool, radIssueCommand, STAYS_LOCAL, shortId } from "./radicle-tool.js";

const parameters = z.object({ issue_id: issueIdArgument, body: z.string().min(1) });
type Input = z.infer<typeof parameters>;

export class RadicleAddComment extends RadicleTool<Input, { id: string }> {
  readonly definition = {
    name: "radicle_add_comment",
    description: "Comment on a Radicle issue.",
    parameters,
    output: () => z.object({ id: z.string() }),
    annotations: { destructive: false, openWorld: false },
    guide: {
      notes: ["The text is kept exactly. `id` is the comment's.", STAYS_LOCAL],
      example: { issue_id: "0081c3b", body: "Fixed on main." },
    },
  };

  override effects({ issue_id, body }: Input) {
    return radIssueCommand("comment", idPrefix(issue_id), "--message", body);
  }

  async execute({ issue_id, body }: Input, context: ToolContext) {
    const { Rad, addComment } = await import("../../engines/radicle/index.js");
    return { id: await addComment(await Rad.open(context), issue_id, body) };
  }

  override render({ id }: { id: string }): string {
    return `Added comment ${shortId(id)}.`;
  }
}
