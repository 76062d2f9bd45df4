import * as z from "zod";
import type { ToolContext } from "../../contract/tool.js";
import type { NewBranch } from "../../engines/git/branches.js";
import { GitChangeTool, gitCommand, operand, switchEffects } from "./effects.js";
import { describeHead } from "./entries.js";

const parameters = z.object({
  branch_name: z.string().min(1),
  base_branch: z.string().optional(),
  switch: z.boolean().optional(),
});
type Input = z.infer<typeof parameters>;

export class GitCreateBranch extends GitChangeTool<Input, NewBranch> {
  readonly definition = {
    name: "git_create_branch",
    description: "Create a branch from HEAD or base_branch. With switch, also go to it.",
    parameters,
    output: () => z.object({ branch: z.string(), base: z.string(), current: z.string().nullable() }),
    annotations: { destructive: false, openWorld: false },
    guide: {
      notes: [
        "`base_branch` may be any revision. An existing branch is never moved.",
        "`current` is the branch that is checked out afterwards. Like git_checkout, switching never discards work.",
      ],
      example: { branch_name: "fix/login-timeout", switch: true },
    },
  };

  override effects({ branch_name, base_branch, switch: switchTo }: Input, context: ToolContext) {
    const names = (base_branch === undefined ? [branch_name] : [branch_name, base_branch]).map(operand);
    return [
      gitCommand("branch", ...names),
      ...(switchTo ? [gitCommand("checkout", "-b", ...names)] : []),
      ...(switchTo && base_branch !== undefined ? switchEffects(context) : []),
    ];
  }

  async execute({ branch_name, base_branch, switch: switchTo = false }: Input, context: ToolContext) {
    const { changeRepository, createBranch } = await import("../../engines/git/index.js");
    return changeRepository(context, (git) => createBranch(git, { name: branch_name, base: base_branch, switchTo }));
  }

  override render({ branch, base, current }: NewBranch): string {
    const where =
      current === branch ? `Now on ${branch}.` : `Still on ${describeHead(current)}; git_checkout switches.`;
    return `Created ${branch} from ${base}. ${where}`;
  }
}
