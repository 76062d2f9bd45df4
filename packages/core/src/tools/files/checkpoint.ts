import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import type { listCheckpoints } from "../../changes/undo/checkpoint.js";
import type { Effect } from "../../contract/effects.js";
import { nextPageNote, offsetArgument, pageOf } from "../../contract/paging.js";
import { BaseTool, type Preview, type ToolContext } from "../../contract/tool.js";
import { count, someOf } from "../../contract/wording.js";
import {
  type ChangeData,
  changeOutput,
  dryRunArgument,
  renderFile,
  renderReversal,
  WritingTool,
} from "../writing-tool.js";

const parameters = z.object({
  action: z.enum(["create", "list", "diff", "restore"]),
  name: z.string().min(1).max(100).optional().describe("Default: the newest."),
  offset: offsetArgument,
  dry_run: dryRunArgument,
});
type Input = z.infer<typeof parameters>;

type Named = { name: string };
type Output =
  | (Named & { dry_run?: true })
  | { checkpoints: ReturnType<typeof listCheckpoints> }
  | (Named & Pick<ChangeData, "files" | "diff">)
  | (Named & ChangeData);

const definition = {
  name: "checkpoint",
  description:
    "Mark the start of a task; later see all that you changed since, by tools and commands, or take it all back.",
  parameters,
  output: () => {
    const listed = z.object({ name: z.string(), time: z.string(), changes: z.int(), expired: z.boolean().optional() });
    return changeOutput({ name: z.string(), checkpoints: z.array(listed) }).partial();
  },
  annotations: { openWorld: false },
  guide: {
    notes: [
      "A checkpoint belongs to the session, and covers its sub-agents. With no name, create makes one up. Creating a name that exists replaces the older checkpoint.",
      "restore is one change, which undo takes back. What others changed is kept; where that cannot be done it is a conflict, and nothing changes.",
      "offset pages the text of diff.",
    ],
    example: { action: "create", name: "before-refactor" },
  },
};

const engine = () => import("../../changes/undo/checkpoint.js");

class Restore extends WritingTool<Input, Named> {
  readonly definition = definition;

  protected targets() {
    return [];
  }

  protected async plan({ name }: Input, draft: Draft, context: ToolContext) {
    return { name: await (await engine()).stageRestore(name, draft, context) };
  }
}

export class Checkpoint extends BaseTool<Input, Output> {
  readonly definition = definition;
  readonly #restore = new Restore();

  override effects(): Effect[] {
    return [];
  }

  /** Every action waits for the session's earlier changes, and later ones wait for it. */
  override touches(_args: Input, context: ToolContext): string[] {
    return [...context.roots];
  }

  override async preview(args: Input, context: ToolContext): Promise<Preview> {
    return args.action === "restore" ? this.#restore.preview(args, context) : { effects: [] };
  }

  async execute(args: Input, context: ToolContext): Promise<Output> {
    if (args.action === "restore") return this.#restore.execute(args, context);
    await context.authorize({ effects: [] });
    const { createCheckpoint, diffCheckpoint, listCheckpoints } = await engine();
    if (args.action === "list") return { checkpoints: listCheckpoints(context) };
    if (args.action === "diff") return diffCheckpoint(args.name, context);
    return args.dry_run
      ? { name: args.name ?? "", dry_run: true }
      : { name: await createCheckpoint(args.name, context) };
  }

  override render(data: Output, { offset = 0 }: Input, { budget }: ToolContext): string {
    if ("checkpoints" in data) {
      const lines = data.checkpoints.map(
        ({ name, time, changes, expired }) =>
          `${name}  ${time.slice(0, 19)}Z  ${expired ? "too old to restore" : `${count(changes, "change")} since`}`,
      );
      return lines.join("\n") || "This session has no checkpoint.";
    }
    if ("change_id" in data) return renderReversal(data, `restores ${data.name}`);
    if (!("diff" in data)) return data.dry_run ? "Dry run: no checkpoint was set." : `Checkpoint ${data.name} is set.`;
    if (data.files.length === 0)
      return `The journal has no change by this session since ${data.name}, or they cancel out.`;
    const title = `Since ${data.name}: ${someOf(data.files.map(renderFile), 20)}`;
    const page = pageOf(data.diff, offset, budget - title.length);
    return [title, page.text.trimEnd(), nextPageNote(page)].filter(Boolean).join("\n");
  }
}
