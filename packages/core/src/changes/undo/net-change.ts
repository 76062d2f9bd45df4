// Many changes as one. Only the content at the ends of each run is loaded, however many edits lie between.
import { MAX_CHANGE_BYTES, oversizeError, type Step } from "../change.js";
import type { StoredChange } from "../journal/read.js";
import type { StoredEntry, StoredStep } from "../journal/record.js";
import type { PathHistory } from "./reverse.js";

interface Link {
  change: StoredChange;
  step: StoredStep;
}

/** Steps at one path, each of which started from what the one before had left. */
interface Run {
  first: Link;
  last: Link;
}

/** A new file's mode is not recorded, as it gets the usual one. */
function isSame(a: StoredEntry | undefined, b: StoredEntry | undefined): boolean {
  if (!a || !b) return a === b;
  return a.kind === b.kind && a.hash !== undefined && a.hash === b.hash && (a.mode ?? b.mode) === (b.mode ?? a.mode);
}

/** What the changes, oldest first, did to each path in sum. */
export async function netChange(changes: readonly StoredChange[]): Promise<PathHistory[]> {
  const runsAt = runsOf(changes);
  const load = await loadEnds([...runsAt.values()].flat());
  return [...runsAt].flatMap(([path, runs]) => {
    const [newest, ...earlier] = runs
      .map(({ first, last }) => ({ path, before: load(first)?.before, after: load(last)?.after }))
      .reverse();
    return newest ? [{ ...newest, earlier, from: movedFrom(runs, runsAt) }] : [];
  });
}

function runsOf(changes: readonly StoredChange[]): Map<string, Run[]> {
  const runsAt = new Map<string, Run[]>();
  for (const change of changes) {
    for (const step of change.steps) {
      const link = { change, step };
      const runs = runsAt.get(step.path) ?? [];
      const open = runs.at(-1);
      const run = open && isSame(open.last.step.after, step.before) ? open : { first: link, last: link };
      run.last = link;
      if (run !== open) runs.push(run);
      // A run that ends where it began did nothing, and the one before it may go on.
      if (isSame(run.first.step.before, step.after)) runs.pop();
      runsAt.set(step.path, runs);
    }
  }
  return runsAt;
}

/** A move stays one if nothing else happened at either name. Any other counts as a deletion and a creation. */
function movedFrom(runs: Run[], runsAt: Map<string, Run[]>): string | undefined {
  const [run] = runs;
  const from = run?.first.step.from;
  const [source, ...more] = from === undefined ? [] : (runsAt.get(from) ?? []);
  const isPlain = runs.length === 1 && more.length === 0 && source?.last.change === run?.first.change;
  return isPlain && source?.first.step.before && run?.last.step.after ? from : undefined;
}

async function loadEnds(runs: Run[]): Promise<(link: Link) => Step | undefined> {
  const wanted = new Map<StoredChange, Set<string>>();
  for (const { change, step } of runs.flatMap(({ first, last }) => [first, last])) {
    wanted.set(change, (wanted.get(change) ?? new Set<string>()).add(step.path));
  }
  const loaded = new Map<StoredChange, Map<string, Step>>();
  let bytes = 0;
  for (const [change, paths] of wanted) {
    const steps = await change.load(paths);
    for (const { before, after } of steps) bytes += (before?.bytes.length ?? 0) + (after?.bytes.length ?? 0);
    // Each run has two ends, and each end an old and a new content.
    if (bytes > 4 * MAX_CHANGE_BYTES)
      throw oversizeError("bytes", "Undo the changes one at a time: file_history lists them.");
    loaded.set(change, new Map(steps.map((step) => [step.path, step])));
  }
  return ({ change, step }) => loaded.get(change)?.get(step.path);
}
