import type { Draft } from "../../changes/draft.js";
import type { ToolContext } from "../../contract/tool.js";
import { type Proposal, stageProposals } from "../../engines/aider/propose.js";
import { type ChangeData, WritingTool } from "../writing-tool.js";

type Input = { proposals: Proposal[]; dry_run: boolean };

/** The second half of ai_edit. It is never listed: being a WritingTool gives it the gate, the journal and the check. */
class WriteProposals extends WritingTool<Input> {
  readonly definition = { name: "ai_edit", description: "Write what Aider proposed.", parameters: {} };

  protected targets({ proposals }: Input) {
    return proposals.map(({ path }) => path);
  }

  protected async plan({ proposals }: Input, draft: Draft, context: ToolContext) {
    await stageProposals(draft, proposals, context);
    return {};
  }
}

export function writeProposals(proposals: Proposal[], dry_run: boolean, context: ToolContext): Promise<ChangeData> {
  // Without the diff, permission to write the named files still holds. An approval tied to one diff could never be
  // used: the repeated call would run the model again, and get another.
  const authorize: ToolContext["authorize"] = ({ effects }) => context.authorize({ effects });
  return new WriteProposals().execute({ proposals, dry_run }, { ...context, authorize });
}
