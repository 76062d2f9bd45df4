import * as z from "zod";
import type { ToolContext } from "../../contract/tool.js";
import { GitChangeTool, gitCommand, operand, switchEffects } from "./effects.js";

const parameters = z.object({ branch_name: z.string().min(1) });
type Input = z.infer<typeof parameters>;
type Output = { branch: string | null };

export class GitCheckout extends GitChangeTool<Input, Output> {
  readonly definition = {
    name: "git_checkout",
    description: "Switch to a branch. Never discards work.",
    parameters,
    output: () => z.object({ branch: z.string().nullable() }),
    annotations: { destructive: false, idempotent: true, openWorld: false },
    guide: {
      notes: [
        "Uncommitted changes come along. If one would be overwritten, an ignored file included, the call is a `conflict`.",
        "A branch that only a remote has is created to track it. A tag or hash detaches HEAD, and `branch` is null.",
        "The name is never taken for a file, so this cannot restore one.",
      ],
      example: { branch_name: "main" },
    },
  };

  override effects({ branch_name }: Input, context: ToolContext) {
    // The trailing -- tells the policy that the name is never taken for a file.
    return [gitCommand("checkout", operand(branch_name), "--"), ...switchEffects(context)];
  }

  async execute({ branch_name }: Input, context: ToolContext) {
    const { changeRepository, switchBranch } = await import("../../engines/git/index.js");
    return { branch: await changeRepository(context, (git) => switchBranch(git, branch_name)) };
  }

  override render({ branch }: Output, { branch_name }: Input): string {
    if (branch !== null) return `Now on ${branch}.`;
    return `HEAD is detached at ${branch_name}. Before you commit, use git_create_branch with switch: true.`;
  }
}
