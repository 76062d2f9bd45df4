// The journal's door for changes that did not take the write path, such as what a command did.
import type { ChangedFile } from "../contract/result.js";
import { shorten } from "../contract/wording.js";
import { authorshipOf } from "./authorship.js";
import { describeFiles, MAX_CHANGE_BYTES, MAX_CHANGE_PATHS, type Step } from "./change.js";
import { type Writer, withJournal, writeFailure } from "./commit.js";
import { sameEntry } from "./entry.js";
import { changesIn } from "./journal/read.js";

export interface RecordedChange {
  /** Null if nothing was kept. */
  change_id: string | null;
  /** What the change holds. */
  files: ChangedFile[];
  /** The paths, as shown to the caller, that did not fit within the limits of one change. */
  not_undoable: string[];
}

/** The most of a command, and of the names that were not kept, that a record holds. */
const MAX_COMMAND = 2000;
const MAX_UNKEPT = 100;

export interface OutsideFacts {
  command?: string;
  /** Other paths that changed and have no step, as shown to the caller. An undo names them. */
  unkept?: readonly string[];
  doubtful?: true;
}

/**
 * Journals steps that have already happened, as one change of `writer`'s tool and session. With `command` it is a
 * command's change, which `undo` takes only by its id; without, it counts as a file tool's. Folders that came or went
 * are steps too. It also works for a cancelled call, and throws `io_error` if the journal cannot be written.
 */
export async function recordOutside(
  steps: readonly Step[],
  { command, unkept = [], doubtful }: OutsideFacts,
  writer: Writer,
): Promise<RecordedChange> {
  const { kept, left } = withinLimits(steps.filter(({ before, after }) => !sameEntry(before, after)));
  const not_undoable = left.map(({ path }) => writer.display(path));
  const lost = [...unkept, ...not_undoable].slice(0, MAX_UNKEPT);
  // With no step there is nothing to undo, but a checkpoint must still know what it cannot restore.
  if (kept.length + lost.length === 0) return { change_id: null, files: [], not_undoable };
  const facts = { command: command && shorten(command, MAX_COMMAND), ...(lost.length > 0 && { unkept: lost }) };
  const change = { ...authorshipOf(writer), ...facts, doubtful, steps: kept };
  const change_id = await withJournal(writer, (journal) => journal.add(change), { cancellable: false }).catch(
    (error) => {
      throw writeFailure(`The journal in ${writer.settings.home}`, error, "The change is not recorded.");
    },
  );
  return { change_id: kept.length > 0 ? change_id : null, files: describeFiles(kept, writer), not_undoable };
}

/** Where not all fit, old content comes first, as it may be the only copy, and then the smallest. */
function withinLimits(steps: readonly Step[]): { kept: Step[]; left: Step[] } {
  const size = ({ before, after }: Step) => Math.max(before?.bytes.length ?? 0, after?.bytes.length ?? 0);
  const fitting = new Set<Step>();
  let bytes = 0;
  for (const step of steps.toSorted((a, b) => Number(!a.before) - Number(!b.before) || size(a) - size(b))) {
    if (fitting.size === MAX_CHANGE_PATHS || bytes + size(step) > MAX_CHANGE_BYTES) continue;
    bytes += size(step);
    fitting.add(step);
  }
  return { kept: steps.filter((step) => fitting.has(step)), left: steps.filter((step) => !fitting.has(step)) };
}

/** The journal's present end, for `changedSince`. A change that is being written is waited for. */
export function journalMark(writer: Writer): Promise<number> {
  return withJournal(writer, (journal) => journal.last());
}

export interface JournalledStep extends Step {
  change_id: string;
  /** Set if the step was put down to a command. */
  command?: string;
}

/** What any session or process has journalled in the roots since `mark`: each real path's steps, oldest first. */
export function changedSince(mark: number, writer: Writer): Promise<Map<string, JournalledStep[]>> {
  return withJournal(
    writer,
    async (journal) => {
      const byPath = new Map<string, JournalledStep[]>();
      const changes = journal.last() === mark ? [] : [...changesIn(writer.settings.home, writer.roots, mark)];
      for (const { id, command, load } of changes.reverse().filter((change) => !change.damaged)) {
        for (const step of await load()) {
          byPath.set(step.path, [...(byPath.get(step.path) ?? []), { ...step, change_id: id, command }]);
        }
      }
      return byPath;
    },
    { cancellable: false },
  );
}
