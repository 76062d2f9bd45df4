import * as z from "zod";
import type { ToolContext } from "../../contract/tool.js";
import { idPrefix } from "../../engines/radicle/issue-id.js";
import { issueIdArgument, RadicleTool, radIssueCommand, STAYS_LOCAL } from "./radicle-tool.js";

const parameters = z.object({ issue_id: issueIdArgument, labels: z.array(z.string()).min(1) });
type Input = z.infer<typeof parameters>;

export class RadicleAddLabels extends RadicleTool<Input, { labels: string[] }> {
  readonly definition = {
    name: "radicle_add_labels",
    description: "Add labels to a Radicle issue.",
    parameters,
    output: () => z.object({ labels: z.array(z.string()) }),
    annotations: { destructive: false, idempotent: true, openWorld: false },
    guide: {
      notes: ["A label has no white space. Only a delegate may label. The result has all the labels.", STAYS_LOCAL],
      example: { issue_id: "0081c3b", labels: ["bug", "good-first-issue"] },
    },
  };

  override effects({ issue_id }: Input) {
    // Without the labels: one such as .env would be judged as a file.
    return radIssueCommand("label", idPrefix(issue_id));
  }

  async execute({ issue_id, labels }: Input, context: ToolContext) {
    const { Rad, addLabels } = await import("../../engines/radicle/index.js");
    return { labels: await addLabels(await Rad.open(context), issue_id, labels) };
  }

  override render({ labels }: { labels: string[] }): string {
    return `Labels are now: ${labels.join(" ")}`;
  }
}
