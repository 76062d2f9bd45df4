import { actionOf, reportedSteps, type StepSummary } from "../../changes/change.js";
import { changesIn, damagedError, isReversed, type StoredChange, touches } from "../../changes/journal/read.js";
import { JOURNAL_LIMITS } from "../../changes/journal/sweep.js";
import { verdictOf } from "../../changes/journal/verdicts.js";
import { type ChangeDetail, type ChangeEntry, type FileName, ONE_SHOT_SESSION } from "../../contract/console.js";
import { ToolError } from "../../contract/errors.js";
import { shorten } from "../../contract/wording.js";
import { resolvePath } from "../../host/paths.js";
import { CONSOLE_SESSION } from "./access.js";
import type { CallLog } from "./call-log.js";
import { RecordCache } from "./record-cache.js";
import type { Viewer } from "./viewer.js";

const FILES_NAMED = 3;
const LATER_CHANGES_NAMED = 5;

/** The session that a change belongs to: its own, or the one that a sub-agent or the console acted for. */
export const ownerIdOf = ({ session, parent = session }: Pick<StoredChange, "session" | "parent">) => parent;

export const sessionKeyOf = (change: Pick<StoredChange, "session" | "parent">) => ownerIdOf(change) ?? ONE_SHOT_SESSION;

const standing = ({ reversals }: StoredChange) => reversals.filter(({ idle }) => !idle);

/** The journal, as the console shows it. */
export class Changes {
  readonly #records = new RecordCache();

  constructor(
    private readonly viewer: Viewer,
    private readonly calls: CallLog,
  ) {}

  /** Newest first, down to the number `after`. */
  all(after = 0) {
    return changesIn(this.viewer.home, this.viewer.roots, after, this.#records);
  }

  find(id: string): StoredChange {
    const number = Number.parseInt(id, 10);
    for (const change of number > 0 ? this.all(number - 1) : []) {
      if (change.id === id && change.damaged) throw damagedError(id);
      if (change.id === id && !change.damaged) return change;
    }
    const hint = `The journal keeps changes for up to ${JOURNAL_LIMITS.days} days.`;
    throw new ToolError("not_found", `There is no change ${shorten(id, 80)} in this workspace.`, hint);
  }

  /** A server that is rooted higher up may have changed more than this one may show. */
  shownSteps(change: StoredChange) {
    const { covers, roots } = this.viewer;
    const steps = reportedSteps(change.steps);
    return covers(change.workspace) ? steps : steps.filter((step) => roots.some((root) => touches(step, root)));
  }

  nameOf(step: StepSummary): FileName {
    const { display } = this.viewer.place;
    return { path: display(step.path), action: actionOf(step), ...(step.from && { from: display(step.from) }) };
  }

  entries(changes: readonly StoredChange[]): ChangeEntry[] {
    // Each change that one of these undoes, directly or by way of other undos. A target is always older than its undo.
    const targets = new Map<string, StoredChange>();
    const wanted = new Set(changes.flatMap(({ undoes }) => undoes ?? []));
    for (const each of wanted.size > 0 ? this.all() : []) {
      if (!wanted.delete(each.id) || each.damaged) continue;
      targets.set(each.id, each);
      if (each.undoes) wanted.add(each.undoes);
      if (wanted.size === 0) break;
    }
    const takesBack = ({ undoes, restores }: StoredChange): boolean => {
      const target = targets.get(undoes ?? "");
      return target ? !takesBack(target) : Boolean(undoes ?? restores);
    };
    return changes.map((change) => this.#entry(change, !takesBack(change)));
  }

  detail(id: string): ChangeDetail {
    const change = this.find(id);
    const mayRead = this.viewer.readRights();
    const hidesContents = change.steps.some(({ path }) => !mayRead(path));
    // A checker's message can quote the line that it is about.
    const diagnostics = (verdictOf(this.viewer.home, id)?.diagnostics ?? []).map((each) =>
      hidesContents || !mayRead(resolvePath(change.workspace, each.path))
        ? { ...each, message: "Withheld by the permissions." }
        : each,
    );
    const [first, second] = standing(change);
    const hasOneUndo = change.undone && first && !second && this.find(first.id).undoes === id;
    return {
      ...(this.entries([change])[0] as ChangeEntry),
      command: change.command,
      branch: change.branch,
      diagnostics,
      not_undoable: change.unkept ?? [],
      doubtful: this.doubtfulFiles([change]),
      can_undo: !change.undone && change.steps.length > 0,
      undone_by: standing(change).map((reversal) => reversal.id),
      redo: hasOneUndo ? first.id : undefined,
    };
  }

  doubtfulFiles(changes: readonly StoredChange[]): string[] {
    const steps = changes.filter(({ doubtful, undone }) => doubtful && !undone).flatMap((it) => this.shownSteps(it));
    return [...new Set(steps.map(({ path }) => path))].map(this.viewer.place.display);
  }

  /** Whether one file of a change is taken back, and what can be done about it alone. */
  stateOf(change: StoredChange, step: StepSummary, filesInChange: number) {
    const reversal = standing(change).find((each) => isReversed(step, [each]));
    // The journal counts an undo as standing until all of it is undone, so one is never taken back in parts.
    const hasParts = filesInChange > 1 && !change.undoes && !change.restores;
    if (!reversal) return hasParts ? { can_undo: true as const } : {};
    return { undone: true as const, ...(hasParts && reversal.only === step.path && { redo: reversal.id }) };
  }

  /** The changes after `number` that still stand, touch one of `paths`, and are none of `except`. */
  later(number: number, paths: ReadonlySet<string>, except: (change: StoredChange) => boolean): string[] {
    return [...this.all(number)]
      .filter((each) => !each.damaged)
      .filter((each) => !each.undone && !each.undoes && !except(each) && each.steps.some(({ path }) => paths.has(path)))
      .slice(0, LATER_CHANGES_NAMED)
      .map(({ id }) => id);
  }

  forget(): void {
    this.#records.clear();
  }

  #entry(change: StoredChange, isRedo: boolean): ChangeEntry {
    const { id, number, time, tool, command, undoes, restores } = change;
    const steps = this.shownSteps(change);
    const verdict = verdictOf(this.viewer.home, id);
    const session = sessionKeyOf(change);
    return {
      kind: "change",
      id,
      number,
      time,
      session,
      door: this.calls.doorOf(session),
      tool,
      command: command && shorten(command, 200),
      by: change.session === CONSOLE_SESSION ? "console" : change.parent === undefined ? undefined : "sub-agent",
      files: steps.slice(0, FILES_NAMED).map((step) => this.nameOf(step)),
      total_files: steps.length,
      verdict: verdict && { check: verdict.check, level: verdict.check_level, errors: verdict.total },
      undone: change.undone ? "all" : standing(change).length > 0 ? "part" : undefined,
      reverses: undoes
        ? { how: isRedo ? "redo" : "undo", change_id: undoes }
        : restores && { how: "restore", checkpoint: restores.checkpoint },
    };
  }
}
