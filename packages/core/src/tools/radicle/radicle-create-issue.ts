import * as z from "zod";
import type { ToolContext } from "../../contract/tool.js";
import { RadicleTool, radIssueCommand, STAYS_LOCAL, shortId } from "./radicle-tool.js";

const parameters = z.object({
  title: z.string().min(1),
  description: z.string().optional(),
  labels: z.array(z.string()).optional(),
});
type Input = z.infer<typeof parameters>;

export class RadicleCreateIssue extends RadicleTool<Input, { id: string }> {
  readonly definition = {
    name: "radicle_create_issue",
    description: "Open a Radicle issue.",
    parameters,
    output: () => z.object({ id: z.string() }),
    annotations: { destructive: false, openWorld: false },
    guide: {
      notes: [
        "Only a delegate may label. For anybody else the issue is opened without labels, with a warning.",
        STAYS_LOCAL,
      ],
      example: { title: "Login times out", description: "After 30 s on a slow link.", labels: ["bug"] },
    },
  };

  override effects({ title }: Input) {
    return radIssueCommand("open", "--title", title);
  }

  async execute(args: Input, context: ToolContext) {
    const { Rad, createIssue } = await import("../../engines/radicle/index.js");
    return { id: await createIssue(await Rad.open(context), args) };
  }

  override render({ id }: { id: string }): string {
    return `Opened issue ${shortId(id)}. \`rad sync\` announces it to peers.`;
  }
}
