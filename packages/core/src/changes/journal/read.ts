// Reading the journal takes no lock, so any process can do it.
import { ToolError } from "../../contract/errors.js";
import { digest } from "../../host/digest.js";
import { ancestors, contains } from "../../host/paths.js";
import { unlessGone } from "../../host/state-folder.js";
import { reportedSteps, type Step, type StepSummary } from "../change.js";
import { type RecordHeader, readHeader, readRecord } from "./record.js";
import { type RecordFile, recordFiles } from "./record-files.js";

export interface StoredChange extends RecordHeader {
  damaged?: undefined;
  number: number;
  /** All of it has been taken back. */
  undone: boolean;
  /** The undos and restores of it that still stand. One that found nothing to do is `idle`. */
  reversals: { id: string; only?: string; idle: boolean }[];
  /** Its steps with their content, or only those at `paths`. Throws if they are damaged. */
  load(paths?: ReadonlySet<string>): Promise<readonly Step[]>;
}

export interface DamagedChange {
  damaged: true;
  id: string;
  number: number;
}

/** A caller that reads the journal again and again brings its own, with caches. */
export interface RecordReader {
  list(home: string): readonly RecordFile[];
  headerOf(file: string): RecordHeader | undefined;
}

export const damagedError = (id: string, hint = "Restore its files from git or a backup.") =>
  new ToolError("io_error", `The journal's record of change ${id} is damaged. Nothing was written.`, hint);

/** Whether a step is at or below `place`. A move is if either end is. */
export const touches = ({ path, from }: StepSummary, place: string): boolean =>
  contains(place, path) || (from !== undefined && contains(place, from));

/** Whether one of these undos took the step back. */
export const isReversed = (step: StepSummary, reversals: StoredChange["reversals"]): boolean =>
  reversals.some(({ only }) => only === undefined || touches(step, only));

/**
 * The changes in or to the roots, newest first, whichever root their server had. Records are opened as they are asked
 * for, so the newest few of many thousands cost one listing of the folder. `after` ends the list at that number.
 */
export function* changesIn(
  home: string,
  roots: readonly string[],
  after = 0,
  { list, headerOf }: RecordReader = { list: recordFiles, headerOf: readHeader },
): Generator<StoredChange | DamagedChange> {
  const inRoots = (path: string) => roots.some((root) => contains(root, path));
  // A scope is known by its digest. Those above the roots can be worked out; any other is learnt from its first record.
  const isRelated = new Map(roots.flatMap((root) => [...ancestors(root)]).map((folder) => [digest(folder), true]));
  const reversalsOf = new Map<string, StoredChange["reversals"]>();
  const files = list(home);
  const learn = (scope: string) => {
    for (const { file, scope: its } of files) {
      const header = its === scope ? unlessGone(() => headerOf(file)) : undefined;
      if (header) return inRoots(header.workspace);
    }
    return false;
  };
  for (const { file, id, number, scope } of files) {
    if (number <= after) return;
    if (!isRelated.has(scope)) isRelated.set(scope, learn(scope));
    const header = isRelated.get(scope) ? unlessGone(() => headerOf(file) ?? "damaged") : undefined;
    if (header === undefined) continue;
    if (header === "damaged") {
      yield { damaged: true, id, number };
      continue;
    }
    const reversals = reversalsOf.get(id) ?? [];
    const real = reversals.filter(({ idle }) => !idle);
    const undone = real.length > 0 && reportedSteps(header.steps).every((step) => isReversed(step, real));
    // An undo that was itself undone takes nothing back.
    for (const target of undone ? [] : (header.restores?.changes ?? (header.undoes ? [header.undoes] : []))) {
      const reversal = { id, only: header.only, idle: header.steps.length === 0 };
      reversalsOf.set(target, [...(reversalsOf.get(target) ?? []), reversal]);
    }
    if (!inRoots(header.workspace) && !header.steps.some(({ path }) => inRoots(path))) continue;
    const load = async (paths?: ReadonlySet<string>) => {
      const record = await readRecord(home, file, paths);
      if (!record) throw damagedError(id);
      return record.steps;
    };
    yield { ...header, number, undone, reversals, load };
  }
}
