import * as z from "zod";
import type { Effect } from "../contract/effects.js";
import { BaseTool, type Preview, type ToolContext } from "../contract/tool.js";
import { digest } from "../host/digest.js";
import { type Action, actionOf, type Change } from "../host/write/change.js";
import { Draft } from "../host/write/draft.js";
import { type CheckData, checkChange, checkOutput, renderCheck } from "./code/check-change.js";

export const dryRunArgument = z.boolean().optional().describe("Show the diff, write nothing.");
export const expectedHashArgument = z.string().optional().describe("Refuse unless the file still has this hash.");

export interface ChangeData extends CheckData {
  change_id: string | null;
  files: { path: string; action: Action; hash: string | null }[];
  diff: string;
}

/** The `output` schema of a tool that writes, with its own fields. */
export function changeOutput(own: z.ZodRawShape = {}) {
  const file = z.object({
    path: z.string(),
    action: z.enum(["created", "modified", "deleted", "moved"]),
    hash: z.string().nullable(),
  });
  return z.object({
    change_id: z.string().nullable(),
    files: z.array(file),
    diff: z.string(),
    ...own,
    ...checkOutput(),
  });
}

/** Describes a change that is on disk, and checks it. */
export async function reportChange(
  change: Change,
  id: string | null,
  diff: string,
  context: ToolContext,
  written = true,
): Promise<ChangeData> {
  const files = change.map((file) => ({
    path: context.display(file.path),
    action: actionOf(file),
    hash: file.after ? digest(file.after) : null,
  }));
  return { change_id: id, files, diff, ...(await checkChange(written ? change : [], context)) };
}

/** For a change that another program has made already, such as Aider: records, describes and checks it. */
export async function adoptChange(change: Change, context: ToolContext): Promise<ChangeData> {
  const { changeDiff } = await import("../engines/diff/change-diff.js");
  return reportChange(change, null, await changeDiff(change, context), context);
}

export function renderChange(data: ChangeData): string {
  const summary = data.files.map(({ action, path }) => `${action} ${path}`).join("\n");
  return [summary, data.diff.trimEnd(), renderCheck(data)].filter(Boolean).join("\n");
}

/** A tool that changes files. It only plans; permission, dry run, the write, the diff and the check happen here. */
export abstract class WritingTool<Input extends { dry_run?: boolean }, Own extends object = object> extends BaseTool<
  Input,
  ChangeData & Own
> {
  constructor(protected readonly habits: { strictConflicts?: boolean } = {}) {
    super();
  }

  /** The paths that the arguments name. Empty if only planning can tell. */
  protected abstract targets(args: Input): string[];

  /** Stages the change in `draft`, and returns the tool's own fields of `data`. It may be run more than once. */
  protected abstract plan(args: Input, draft: Draft, context: ToolContext): Promise<Own>;

  override effects(args: Input): Effect[] {
    return args.dry_run ? [] : this.targets(args).map((path) => ({ kind: "write", path }));
  }

  override touches(args: Input, context: ToolContext): string[] {
    const targets = this.targets(args);
    return targets.length ? targets : [...context.roots];
  }

  override async preview(args: Input, context: ToolContext): Promise<Preview> {
    return this.#prepare(args, context);
  }

  async execute(args: Input, context: ToolContext): Promise<ChangeData & Own> {
    const { own, change, effects, diff } = await this.#prepare(args, context);
    await context.authorize({ effects, diff });
    if (!args.dry_run) (await import("../host/write/commit.js")).commitChange(change);
    return { ...(await reportChange(change, null, diff, context, !args.dry_run)), ...own };
  }

  override render(data: ChangeData & Own, _args: Input): string {
    return renderChange(data);
  }

  async #prepare(args: Input, context: ToolContext) {
    const draft = new Draft(context);
    let own: Own;
    try {
      own = await this.plan(args, draft, context);
    } catch (error) {
      // A refusal quotes the file, so it needs leave to read.
      await context.authorize({ effects: draft.consulted.map((path) => ({ kind: "read", path })) });
      throw error;
    }
    const { change } = draft;
    const { changeDiff } = await import("../engines/diff/change-diff.js");
    const effects = change.flatMap(({ path, from, before, after }): Effect[] => [
      ...(before ? [{ kind: "read", path: from ?? path } as const] : []),
      ...(args.dry_run ? [] : [{ kind: after ? "write" : "delete", path } as const]),
      ...(args.dry_run || from === undefined ? [] : [{ kind: "write", path: from, link: true } as const]),
    ]);
    return { own, change, effects, diff: await changeDiff(change, context) };
  }
}
