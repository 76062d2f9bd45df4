import type { Effect } from "../contract/effects.js";
import { ToolError } from "../contract/errors.js";
import type { ToolContext } from "../contract/tool.js";
import { realLocation } from "../host/paths.js";
import { encodingWarning } from "../host/text/decode.js";
import type { Step } from "./change.js";
import { commitSteps, type Writer } from "./commit.js";
import { changeDiff } from "./diff/change-diff.js";
import { Draft } from "./draft.js";
import type { Reversal } from "./journal/record.js";
import { OutsideChanges, rememberSteps } from "./outside-changes.js";
import type { SeenFiles } from "./seen-files.js";
import type { UnreadLines } from "./unread-lines.js";
import { refuseUnwritable } from "./writable.js";

export interface ChangeRequest<Own> {
  plan(draft: Draft): Promise<Own>;
  seen: SeenFiles;
  unread: UnreadLines;
  dryRun: boolean;
  expected?: { path: string; hash: string };
  /** Even an exact edit is a conflict if the file has changed since the session saw it. */
  strictConflicts: boolean;
}

export interface PlannedChange<Own> {
  own: Own;
  steps: Step[];
  effects: Effect[];
  diff: string;
  warnings: string[];
  reversal?: Reversal;
}

type Caller = Writer & Pick<ToolContext, "cwd" | "resolve" | "authorize">;

/** A call that keeps losing to other writers gives up after this long, but not before this many tries. */
const RETRY = { ms: 30_000, tries: 5 };

/** Plans, asks and writes. No lock is held until the write, so if another writer got in between, it starts again. */
export async function makeChange<Own>(request: ChangeRequest<Own>, caller: Caller) {
  const deadline = Date.now() + RETRY.ms;
  for (let tries = 0; tries < RETRY.tries || Date.now() < deadline; tries++) {
    const planned = await planChange(request, caller);
    const { steps, reversal, effects, diff } = planned;
    await caller.authorize({ effects, diff });
    // An undo with nothing left to do is recorded too, so that the next one goes further back.
    const writes = !request.dryRun && (steps.length > 0 || reversal?.undoes !== undefined);
    const id = writes ? await commitSteps(steps, reversal, caller) : null;
    if (id === undefined) continue;
    if (writes) request.unread.noteChange(steps, request.seen);
    if (writes) await rememberSteps(request.seen, steps);
    for (const warning of planned.warnings) caller.warn(warning);
    return { id, ...planned };
  }
  throw new ToolError(
    "conflict",
    "Something else keeps changing the files. Nothing was written.",
    "Try again when it has stopped.",
  );
}

export async function planChange<Own>(request: ChangeRequest<Own>, caller: Caller): Promise<PlannedChange<Own>> {
  const draft = new Draft(caller);
  const outside = new OutsideChanges(request.seen, caller);
  try {
    const own = await stage(request, draft, outside, caller);
    const { steps, writes } = draft.finish();
    const warnings = await outside.review(steps, (real) => !request.strictConflicts && draft.isExact(real));
    refuseUnwritable(steps, caller);
    for (const [path, file] of draft.texts) {
      const warning = encodingWarning(file, caller.display(path));
      if (warning) warnings.push(warning);
    }
    const effects = request.dryRun ? draft.reads : [...draft.reads, ...writes];
    const diff = await changeDiff(steps, caller, draft.encodings);
    return { own, steps, effects, diff, warnings: [...draft.warnings, ...warnings], reversal: draft.reversal };
  } catch (error) {
    // An error message can reveal what is in the files, so it needs permission to read them.
    await caller.authorize({ effects: draft.consulted });
    throw error;
  }
}

async function stage<Own>(
  { plan, expected }: ChangeRequest<Own>,
  draft: Draft,
  outside: OutsideChanges,
  caller: Caller,
) {
  if (expected) {
    await outside.expectHash(
      realLocation(caller.resolve(expected.path)),
      draft.bytesToReplace(expected.path),
      expected.hash,
    );
  }
  try {
    return await plan(draft);
  } catch (error) {
    // If the text is missing because the file has changed, that is what the caller needs to hear.
    const missed = error instanceof ToolError && (error.code === "no_match" || error.code === "ambiguous_match");
    if (missed) await outside.review(draft.filesRead, () => false);
    throw error;
  }
}
