import { parsePatch } from "diff";
import { LRUCache } from "lru-cache";
import { reportedSteps, type Step, type StepSummary } from "../../changes/change.js";
import { changeDiff } from "../../changes/diff/change-diff.js";
import { hashOf } from "../../changes/entry.js";
import { MAX_CHUNK } from "../../changes/journal/chunks.js";
import type { StoredStep } from "../../changes/journal/record.js";
import { netSteps } from "../../changes/undo/checkpoint.js";
import type { DiffPage, DiffSubject, FileSummary, FilesPage } from "../../contract/console.js";
import { ToolError } from "../../contract/errors.js";
import { MEGABYTE } from "../../contract/limits.js";
import { formatBytes, shorten } from "../../contract/wording.js";
import { digest } from "../../host/digest.js";
import type { Changes } from "./changes.js";
import type { Checkpoints } from "./checkpoints.js";
import { diffPage, type FilePatch, statisticsOf, weightOf } from "./diff-pages.js";
import type { Questions } from "./questions.js";
import type { Viewer } from "./viewer.js";

const FILES_PER_PAGE = 50;
/** A list of files does not wait for the comparison of a larger one. */
const COUNTED_BYTES = MEGABYTE / 2;
const CACHED_BYTES = 48 * MEGABYTE;

interface DiffFile {
  path: string;
  /** Worked out on use: a diff can have thousands of files, of which a page shows few. */
  summary: FileSummary;
  isLarge: boolean;
  patch(): Promise<FilePatch>;
}

const endsOf = ({ path, from = path }: StepSummary) => [path, from];

/** The diffs of changes, checkpoints and questions: a list of files, and each file's lines, in pages. */
export class Diffs {
  readonly #patches = new LRUCache<string, FilePatch, DiffFile>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes }) => bytes + 1,
    fetchMethod: (_key, _stale, { context }) => context.patch(),
    ignoreFetchAbort: true,
  });
  /** Of the checkpoint that was last asked for: a page asks for each of its files in turn. */
  #net?: { key: string; steps: ReturnType<typeof netSteps> };

  constructor(
    private readonly sources: { viewer: Viewer; changes: Changes; checkpoints: Checkpoints; questions: Questions },
    private readonly signal: AbortSignal,
  ) {}

  async files(subject: DiffSubject, offset: number): Promise<FilesPage> {
    const { checkpoints } = this.sources;
    // Read before the files, so that it never names a change which they lack.
    const since = subject.kind === "checkpoints" ? checkpoints.changesSince(checkpoints.find(subject.id)) : [];
    const all = await this.#filesOf(subject);
    const end = offset + FILES_PER_PAGE;
    const files: FileSummary[] = [];
    for (const file of all.slice(offset, end)) {
      const isCounted = !file.isLarge && !file.summary.withheld;
      files.push({ ...file.summary, ...(isCounted && statisticsOf(await this.#patchOf(file))) });
    }
    return { files, total: all.length, through: since.at(-1)?.id, ...(end < all.length && { next_offset: end }) };
  }

  async page(subject: DiffSubject, path: string, offset: number): Promise<DiffPage> {
    const file = (await this.#filesOf(subject)).find((each) => each.path === path);
    if (!file)
      throw new ToolError("not_found", `${shorten(path, 200)} is not in this diff.`, "Take a path from files.");
    if (!file.summary.withheld) return diffPage(await this.#patchOf(file), offset);
    const hint = "To see it here, start the server with a rule that allows reading it.";
    throw new ToolError("denied", `${path} is withheld by the permissions.`, hint);
  }

  forget(): void {
    this.#patches.clear();
    this.#net = undefined;
  }

  #patchOf(file: DiffFile): Promise<FilePatch> {
    return this.#patches.forceFetch(`${file.summary.revision} ${file.path}`, { context: file });
  }

  async #filesOf({ kind, id }: DiffSubject): Promise<DiffFile[]> {
    if (kind === "changes") return this.#ofChange(id);
    if (kind === "checkpoints") return this.#ofCheckpoint(id);
    return this.sources.questions.filesOf(id).map(({ summary, patch }) => ({
      path: summary.path,
      summary,
      isLarge: false,
      patch: async () => patch,
    }));
  }

  #ofChange(id: string): DiffFile[] {
    const { changes, viewer } = this.sources;
    const change = changes.find(id);
    const mayRead = viewer.readRights();
    const steps = changes.shownSteps(change);
    return steps.map((step) => ({
      path: viewer.place.display(step.path),
      get summary() {
        const withheld = !endsOf(step).every(mayRead) || undefined;
        return { ...changes.nameOf(step), revision: id, withheld, ...changes.stateOf(change, step, steps.length) };
      },
      isLarge: roughSize(step) > COUNTED_BYTES,
      patch: async () => this.#compare(await change.load(new Set(endsOf(step)))),
    }));
  }

  async #ofCheckpoint(id: string): Promise<DiffFile[]> {
    const { changes, checkpoints, viewer } = this.sources;
    const checkpoint = checkpoints.find(id);
    if (checkpoint.expired) {
      const message = "The journal no longer holds all the changes since this checkpoint.";
      throw new ToolError("not_found", message, "Those that it has can be undone one at a time.");
    }
    const since = checkpoints.changesSince(checkpoint);
    const key = `${id} ${since.at(-1)?.id}`;
    if (this.#net?.key !== key) this.#net = { key, steps: netSteps(since, this.signal) };
    const { patches, summary } = await this.#net.steps;
    const mayRead = viewer.readRights();
    // A secret's contents stay withheld under any name that it was moved to on the way.
    const withheld = new Set<string>();
    for (const step of since.flatMap(({ steps }) => steps)) {
      if (step.from !== undefined && (withheld.has(step.from) || !mayRead(step.from))) withheld.add(step.path);
    }
    return reportedSteps(summary).map((step) => {
      const own = () => patches.filter(({ path }) => endsOf(step).includes(path));
      return {
        path: viewer.place.display(step.path),
        get summary() {
          const states = own().flatMap(({ before, after }) => [before, after].map((it) => it && [hashOf(it), it.mode]));
          const isWithheld = endsOf(step).some((path) => withheld.has(path) || !mayRead(path));
          return {
            ...changes.nameOf(step),
            revision: digest(JSON.stringify(states)),
            withheld: isWithheld || undefined,
          };
        },
        isLarge: Math.max(step.before?.bytes.length ?? 0, step.after?.bytes.length ?? 0) > COUNTED_BYTES,
        patch: () => this.#compare(own()),
      };
    });
  }

  async #compare(steps: readonly Step[]): Promise<FilePatch> {
    const text = await changeDiff(steps, { display: this.sources.viewer.place.display, signal: this.signal });
    const parts = text ? parsePatch(text) : [];
    const shown = reportedSteps(steps);
    const [before, after] = [shown[0]?.before, shown.at(-1)?.after];
    const sizes = [before, after].flatMap((entry) => (entry ? formatBytes(entry.bytes.length) : []));
    const notes = [
      parts.length === 0 && "A folder.",
      parts.length > 1 && "Others changed this file in between, so each run of the session's edits is shown in turn.",
      parts.some(({ isBinary }) => isBinary) && `${sizes.join(" → ")}.`,
    ];
    return { parts, bytes: weightOf(text, parts), notes: notes.filter((note) => typeof note === "string") };
  }
}

/** From the record's header alone. A chunk is counted at its greatest size. */
function roughSize({ before, after }: StoredStep): number {
  const sizes = [before, after].map((entry) => (entry?.stored ?? 0) + (entry?.chunks?.length ?? 0) * MAX_CHUNK);
  return Math.max(...sizes);
}
