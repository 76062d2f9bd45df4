import * as z from "zod";
import type { ToolContext } from "../../contract/tool.js";
import type { IssueSummary } from "../../engines/radicle/read-issues.js";
import { issueLine, issueOutput, RadicleTool, statusArgument } from "./radicle-tool.js";

const parameters = z.object({ status: z.enum([...statusArgument.options, "all"]).default("all") });
type Input = z.infer<typeof parameters>;
type Output = { issues: IssueSummary[] };

export class RadicleListIssues extends RadicleTool<Input, Output> {
  readonly definition = {
    name: "radicle_list_issues",
    description: "List the repository's Radicle issues, newest first.",
    parameters,
    output: () => z.object({ issues: z.array(issueOutput()) }),
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: ["`closed` includes solved issues.", "It reads local storage. `rad sync` fetches what peers have."],
      example: { status: "open" },
    },
  };

  async execute({ status }: Input, context: ToolContext) {
    const { Rad, listIssues } = await import("../../engines/radicle/index.js");
    return { issues: await listIssues(await Rad.open(context), status) };
  }

  override render({ issues }: Output, { status }: Input): string {
    return issues.map(issueLine).join("\n") || (status === "all" ? "No issues." : `No ${status} issues.`);
  }
}
