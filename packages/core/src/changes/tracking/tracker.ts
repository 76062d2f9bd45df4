import { Queue } from "../../contract/queue.js";
import type { ToolContext } from "../../contract/tool.js";
import { withLock } from "../../host/lock.js";
import { ancestors, contains } from "../../host/paths.js";
import type { Repository } from "../../host/repository.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import { MAX_CHANGE_BYTES, MAX_CHANGE_PATHS, type Step } from "../change.js";
import {
  changedSince,
  type JournalledStep,
  journalMark,
  type RecordedChange,
  recordOutside,
} from "../record-outside.js";
import { Baseline, type Coverage } from "./baseline.js";
import { byTopmost } from "./candidates.js";
import { describeHead } from "./head.js";
import type { Found, State } from "./named-paths.js";
import { unexplained } from "./unexplained.js";

export interface TrackRequest extends Pick<Coverage, "scanned" | "written" | "mentioned" | "isAtRisk"> {
  /** Left out for a tool that only writes, whose change counts as a file tool's. */
  command?: string;
}

export interface TrackedChange extends RecordedChange {
  steps: Step[];
  movedHeads: { top: string; from: string; to: string }[];
  /** Another session's command is running in the same files, and may have made some of the steps. */
  isShared?: boolean;
}

type Journalled = Map<string, JournalledStep[]>;

/** Those of every session in this process. */
const openTrackers = new Set<Tracker>();

/** Finds what changes on disk from its start on, and journals what no other change explains. */
export class Tracker {
  /** Set once the command has become a job, which may run for as long as a person works beside it. */
  followsJob = false;
  readonly #queue = new Queue();
  readonly #heads: Map<Repository, string>;
  readonly #written: Set<string>;
  /** The journal's changes that the baseline has taken in. */
  readonly #counted = new Set<string>();
  /** What has been reported as not undoable, which is said once. */
  readonly #lost = new Set<string>();

  private constructor(
    private readonly request: TrackRequest,
    private readonly context: ToolContext,
    private readonly baseline: Baseline,
    private mark: number,
  ) {
    const repositories = baseline.snapshots.flatMap(({ repositories }) => repositories);
    this.#heads = new Map(repositories.map((repository) => [repository, describeHead(repository)]));
    this.#written = new Set(request.written);
    openTrackers.add(this);
  }

  static async start(request: TrackRequest, context: ToolContext): Promise<Tracker> {
    const { roots, settings, signal } = context;
    const mark = await journalMark(context);
    return new Tracker(request, context, await Baseline.take({ ...request, roots, home: settings.home, signal }), mark);
  }

  /** Journals what has changed since the last call as one change. With `only`, it looks at no other paths. */
  collect(only?: readonly string[]): Promise<TrackedChange> {
    return this.#queue.run(async () => {
      const { paths, unknown } = await this.baseline.candidates(only);
      // Under a lock, or two commands that end together would both claim a file.
      const record = () => this.#record(paths, unknown, only !== undefined);
      const isEmpty = paths.length + unknown.length === 0;
      return isEmpty ? NOTHING : withLock(this.context.settings.home, "tracking", record);
    });
  }

  close(): Promise<void> {
    openTrackers.delete(this);
    return this.#queue.run(() => this.baseline.close());
  }

  async #record(candidates: string[], unknown: string[], isPartial: boolean): Promise<TrackedChange> {
    const { baseline, context } = this;
    const mark = await journalMark(context);
    const journalled = await this.#journalledSince(this.mark);
    const seen = new Set(candidates);
    const others = [...journalled.keys()].filter((path) => !seen.has(path) && baseline.covers(path));
    const lost = [...unknown];
    const current = await this.#readChanged([...candidates, ...others], journalled, lost);
    // One of our tools may have written while the files were read.
    for (const [path, steps] of await this.#journalledSince(mark)) {
      if (!current.has(path) && !baseline.covers(path)) continue;
      journalled.set(path, [...(journalled.get(path) ?? []), ...steps]);
      current.set(path, steps.at(-1)?.after);
    }

    const steps: Step[] = [];
    for (const [path, start] of await baseline.states([...current.keys()])) {
      await yieldToEventLoop();
      const isUntouched = !isPartial && !seen.has(path) && start !== undefined;
      const gaps = isUntouched ? [] : unexplained(start, journalled.get(path) ?? [], current.get(path));
      const { before, after } = gaps.at(-1) ?? {};
      if (gaps.length > 0 && this.#isNamedByAnother(path, before)) {
        current.delete(path);
        continue;
      }
      // A change holds one step for a path.
      if (gaps.length > 1) lost.push(path);
      if (before?.kind === "unkept" || after?.kind === "unkept") lost.push(path);
      else if (gaps.length > 0) steps.push(stepOf(path, before, after));
    }
    const unkept = this.#newlyLost(lost).map(context.display);
    const { command } = this.request;
    const hasUnnamed = command !== undefined && steps.some(({ path }) => !this.#names(path));
    const isShared = hasUnnamed && (await this.#isBesideAnotherSession());
    const doubtful = isShared || (hasUnnamed && this.followsJob) || undefined;
    const recorded = await recordOutside(steps, { command, unkept, doubtful }, context);
    for (const [path, state] of current) baseline.update(path, state);
    if (recorded.change_id) this.#counted.add(recorded.change_id);
    this.mark = mark;
    const not_undoable = [...unkept, ...recorded.not_undoable];
    const isEmpty = steps.length + not_undoable.length === 0;
    return { ...recorded, not_undoable, steps, isShared, movedHeads: isEmpty ? [] : this.#movedHeads() };
  }

  async #journalledSince(mark: number): Promise<Journalled> {
    const all = [...(await changedSince(mark, this.context))];
    const fresh = all.map(
      ([path, steps]) => [path, steps.filter((step) => !this.#counted.has(step.change_id))] as const,
    );
    for (const [, steps] of fresh) for (const { change_id } of steps) this.#counted.add(change_id);
    return new Map(fresh.filter(([, steps]) => steps.length > 0));
  }

  /** Reads as much as one change can hold: first what existed, whose old content may be the only copy, then what is new. */
  async #readChanged(paths: string[], journalled: Journalled, lost: string[]): Promise<Map<string, State>> {
    const { baseline } = this;
    const current = new Map<string, State>();
    let room = MAX_CHANGE_BYTES;
    let places = MAX_CHANGE_PATHS;
    const read = async (path: string) => {
      await yieldToEventLoop();
      const state = baseline.current(path);
      if (journalled.has(path)) return void current.set(path, state);
      if (baseline.isAt(path, state)) return;
      const size = Math.max(baseline.sizeOf(path), state?.kind === "file" ? state.bytes.length : 0);
      if (size > room || places === 0) return void lost.push(path);
      room -= size;
      places--;
      current.set(path, state);
    };
    const isOld = (path: string) => baseline.existed(path) || journalled.has(path);
    for (const path of paths.filter(isOld)) await read(path);
    for (const group of byTopmost(paths.filter((path) => !isOld(path)))) {
      // Half of a new node_modules would be of use to nobody.
      if (group.length > places) lost.push(...group.slice(0, 1));
      else for (const path of group) await read(path);
    }
    return current;
  }

  /** Of two commands that run at once, the one that names a file as written is taken to have changed it. */
  #isNamedByAnother(path: string, before: State): boolean {
    const willFindIt = ({ baseline }: Tracker) => baseline.covers(path) && baseline.isAt(path, before);
    return !this.#names(path) && [...openTrackers].some((other) => other.#names(path) && willFindIt(other));
  }

  #names(path: string): boolean {
    return [...ancestors(path)].some((each) => this.#written.has(each));
  }

  async #isBesideAnotherSession(): Promise<boolean> {
    const { session, roots } = this.context;
    const isAnothers = (other: Tracker) => other.context.session.id !== session.id && other.overlaps(roots);
    if ([...openTrackers].some(isAnothers)) return true;
    for (const snapshot of this.baseline.snapshots) if (await snapshot.isShared()) return true;
    return false;
  }

  /** Leaves out what lies in a folder that is named itself. */
  #newlyLost(paths: string[]): string[] {
    const fresh = new Set(paths.filter((path) => !this.#lost.has(path)));
    for (const path of fresh) this.#lost.add(path);
    return [...fresh].filter((path) => ![...ancestors(path)].slice(1).some((folder) => fresh.has(folder)));
  }

  #movedHeads(): TrackedChange["movedHeads"] {
    return [...this.#heads].flatMap(([repository, from]) => {
      const to = describeHead(repository);
      this.#heads.set(repository, to);
      return to === from || to === "" ? [] : [{ top: repository.top, from, to }];
    });
  }

  overlaps(roots: readonly string[]): boolean {
    return this.context.roots.some((own) => roots.some((root) => contains(own, root) || contains(root, own)));
  }
}

function stepOf(path: string, before: Found | undefined, after: Found | undefined): Step {
  const isNewLink = before && after?.isHardLink && before.ino !== after.ino;
  return { path, before: isNewLink ? { ...before, replacesLink: true } : before, after };
}

const NOTHING: TrackedChange = { change_id: null, files: [], not_undoable: [], steps: [], movedHeads: [] };
