import * as z from "zod";
import type { ToolContext } from "../../contract/tool.js";
import { idPrefix } from "../../engines/radicle/issue-id.js";
import { issueIdArgument, RadicleTool, radIssueCommand, STAYS_LOCAL, statusArgument } from "./radicle-tool.js";

const parameters = z.object({ issue_id: issueIdArgument, status: statusArgument });
type Input = z.infer<typeof parameters>;
type Output = Pick<Input, "status">;

export class RadicleSetStatus extends RadicleTool<Input, Output> {
  readonly definition = {
    name: "radicle_set_status",
    description: "Close, solve or reopen a Radicle issue.",
    parameters,
    output: () => z.object({ status: statusArgument }),
    annotations: { destructive: false, idempotent: true, openWorld: false },
    guide: {
      notes: ["Only the issue's author or a delegate may.", STAYS_LOCAL],
      example: { issue_id: "0081c3b", status: "solved" },
    },
  };

  override effects({ issue_id, status }: Input) {
    return radIssueCommand("state", idPrefix(issue_id), `--${status}`);
  }

  async execute({ issue_id, status }: Input, context: ToolContext) {
    const { Rad, setStatus } = await import("../../engines/radicle/index.js");
    await setStatus(await Rad.open(context), issue_id, status);
    return { status };
  }

  override render({ status }: Output): string {
    return `The issue is ${status}.`;
  }
}
