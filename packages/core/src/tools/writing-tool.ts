import * as z from "zod";
import { changeOf, describeFiles } from "../changes/change.js";
import { summariseDiff } from "../changes/diff/short-diff.js";
import type { Draft } from "../changes/draft.js";
import type { ChangeRequest } from "../changes/plan-change.js";
import { seenFiles } from "../changes/seen-files.js";
import { unreadLines } from "../changes/unread-lines.js";
import type { Effect } from "../contract/effects.js";
import { MAX_FILE_BYTES } from "../contract/limits.js";
import type { ChangedFile } from "../contract/result.js";
import { BaseTool, type Preview, type ToolContext } from "../contract/tool.js";
import { count, someOf } from "../contract/wording.js";
import { type CheckData, checkChange, checkOutput, renderCheck } from "../engines/code/check/check-change.js";
import { changedFilesOutput } from "./tracked-output.js";

export { actionOutput } from "./tracked-output.js";

export const dryRunArgument = z.boolean().optional().describe("Show the diff, write nothing.");
export const expectedHashArgument = z.string().optional().describe("Refuse unless the file still has this hash.");

const MAX_FILES_SHOWN = 20;

export interface ChangeData extends CheckData {
  /** Null if nothing was written. */
  change_id: string | null;
  files: ChangedFile[];
  diff: string;
  dry_run?: true;
}

/** The `output` schema of a tool that writes, with its own fields. */
export function changeOutput(own: z.ZodRawShape = {}) {
  return z.object({
    change_id: z.string().nullable(),
    files: changedFilesOutput(),
    diff: z.string(),
    dry_run: z.boolean().optional(),
    ...own,
    ...checkOutput(),
  });
}

export function renderFile({ action, path, from }: Omit<ChangeData["files"][number], "hash">): string {
  return `${action} ${from === undefined ? "" : `${from} to `}${path}`;
}

/** What was done, and a short diff. `note` goes on the first line. */
export function renderChange(data: ChangeData, note = ""): string {
  const { files, diff, change_id, dry_run } = data;
  const lines = files.slice(0, MAX_FILES_SHOWN).map(renderFile);
  if (files.length > lines.length) lines.push(`and ${count(files.length - lines.length, "more file")}`);
  const { stat, excerpt } = summariseDiff(diff, { named: files.length > 1 });
  // Past this length the diff only names its files, so a count of its lines would be too low.
  const counted = diff.length < MAX_FILE_BYTES ? stat : "too many lines to count";
  const facts = [note, counted, change_id && `change ${change_id}`].filter(Boolean).join(", ");
  const title =
    files.length === 0 ? "No file needed changing" : files.length === 1 ? lines.pop() : count(files.length, "file");
  return [
    dry_run && "Dry run: nothing was written. The call would give:",
    facts ? `${title} (${facts})` : title,
    ...lines,
    excerpt,
    renderCheck(data),
  ]
    .filter(Boolean)
    .join("\n");
}

/** For taking back many files at once, where the first lines of the diff would tell nothing. A dry run still shows them. */
export function renderReversal(data: ChangeData, note: string): string {
  const { files, diff, change_id, dry_run } = data;
  if (dry_run || files.length < 2) return renderChange(data, note);
  const { stat } = summariseDiff(diff, { named: false });
  const facts = [note, diff.length < MAX_FILE_BYTES && stat, `change ${change_id}`].filter(Boolean).join(", ");
  const names = files.map(({ path, action }) => (action === "modified" ? path : `${path} (${action})`)).sort();
  return [`${count(files.length, "file")} (${facts}): ${someOf(names, 3)}`, renderCheck(data)]
    .filter(Boolean)
    .join("\n");
}

export interface WritingOptions {
  /** Even an exact edit is a conflict if the file has changed since the session saw it. */
  strictConflicts?: boolean;
}

interface WritingInput {
  dry_run?: boolean;
  /** Of the first target. */
  expected_hash?: string;
}

/** A tool that changes files. It only plans; permission, dry run, the write, the diff and the check happen here. */
export abstract class WritingTool<Input extends WritingInput & object, Own extends object = object> extends BaseTool<
  Input,
  ChangeData & Own
> {
  constructor(private readonly options: WritingOptions = {}) {
    super();
  }

  /** The paths that the arguments name. Empty if only planning can tell. */
  protected abstract targets(args: Input): string[];

  /** Stages the change in `draft`, and returns the tool's own fields of `data`. It may be run more than once. */
  protected abstract plan(args: Input, draft: Draft, context: ToolContext): Promise<Own>;

  /** Whether the change alters names alone, so that an old error stays on its line but may be worded anew. */
  protected onlyRenames(_args: Input): boolean {
    return false;
  }

  override effects(args: Input): Effect[] {
    return args.dry_run ? [] : this.targets(args).map((path) => ({ kind: "write", path }));
  }

  override touches(args: Input, context: ToolContext): string[] {
    const targets = this.targets(args);
    return targets.length ? targets : [...context.roots];
  }

  override async preview(args: Input, context: ToolContext): Promise<Preview> {
    const { planChange } = await import("../changes/plan-change.js");
    const { effects, diff } = await planChange(this.#request(args, context), context);
    return { effects, diff };
  }

  async execute(args: Input, context: ToolContext): Promise<ChangeData & Own> {
    const { makeChange } = await import("../changes/plan-change.js");
    const { id, steps, diff, own } = await makeChange(this.#request(args, context), context);
    const files = describeFiles(steps, context);
    if (id !== null) context.emit({ type: "change", change_id: id, files: structuredClone(files) });
    const options = { changeId: id, onlyRenames: this.onlyRenames(args) };
    const check = await checkChange(args.dry_run ? [] : changeOf(steps), context, options);
    if (id !== null && check.check !== "skipped") {
      const { attachVerdict } = await import("../changes/journal/verdicts.js");
      attachVerdict(context.settings.home, id, { ...check, check: check.check });
    }
    return { change_id: id, files, diff, ...(args.dry_run && { dry_run: true }), ...own, ...check };
  }

  override render(data: ChangeData & Own, _args: Input): string {
    return renderChange(data);
  }

  #request(args: Input, context: ToolContext): ChangeRequest<Own> {
    const [path] = args.expected_hash ? this.targets(args) : [];
    return {
      plan: (draft) => this.plan(args, draft, context),
      seen: context.use(seenFiles),
      unread: context.use(unreadLines),
      dryRun: args.dry_run ?? false,
      expected: path && args.expected_hash ? { path, hash: args.expected_hash } : undefined,
      strictConflicts: this.options.strictConflicts ?? false,
    };
  }
}
