import { posix } from "node:path";
import type { Change } from "../../../changes/change.js";
import { messageOf } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { withSlashes } from "../../../host/paths.js";
import { decodeText } from "../../../host/text/decode.js";
import type { Backend } from "../languages/backend.js";
import { languagesOf, locationOf } from "../languages/index.js";
import { type CheckReport, type CheckRequest, type FileChange, OUT_OF_TIME } from "./report-builder.js";

/** A backend's report, and the changed files that were its to check. */
export type FilesReport = CheckReport & { files: string[] };

const NOTHING: CheckReport = { level: "syntax", diagnostics: [], checkers: [], gaps: [], older: 0, quotable: [] };

/** Puts one change to the backends that know its files. */
export class CheckRun {
  readonly #reports = new Map<Backend, FilesReport | undefined>();

  constructor(
    private readonly change: Change,
    private readonly options: Pick<CheckRequest, "level" | "onlyRenames" | "deadline">,
    private readonly context: ToolContext,
  ) {}

  /** The latest word of each backend. */
  get soFar(): FilesReport[] {
    return [...this.#reports.values()].filter((report) => report !== undefined);
  }

  /** Empty if no backend knows any of the files. Never throws. */
  async finish(signal: AbortSignal): Promise<FilesReport[]> {
    const changed = this.change.map((file) => ({
      ...file,
      path: withSlashes(file.path),
      from: file.from && withSlashes(file.from),
    }));
    const paths = changed.map(({ path }) => path);
    const whyUnfinished = (error: unknown) =>
      !signal.aborted ? messageOf(error) : signal.reason === OUT_OF_TIME ? OUT_OF_TIME : "it was cancelled.";
    try {
      const shares = await languagesOf(this.context).divide(paths, "check");
      const { root, cwd } = locationOf(posix.dirname(paths[0] ?? "."), this.context);
      const running = shares.map(async ({ backend, files }) => {
        this.#reports.set(backend, undefined);
        const own = new Set(files);
        const edits = await decoded(
          changed.filter(({ path, from }) => own.has(path) || backend.alsoChecks?.({ path, from })),
        );
        if (edits.length === 0) return;
        const keep = (report?: CheckReport) => void this.#reports.set(backend, report && { ...report, files });
        await backend.check?.({ ...this.options, root, cwd, edits }, signal, keep).then(keep, (error) => {
          const found = this.#reports.get(backend) ?? NOTHING;
          keep({ ...found, gaps: [whyUnfinished(error), ...found.gaps] });
        });
      });
      await Promise.all(running);
      return this.soFar;
    } catch (error) {
      return [...this.soFar, { ...NOTHING, gaps: [whyUnfinished(error)], files: paths }];
    }
  }
}

/** The text files among these. A `.ts` file may also be a video. */
async function decoded(change: Change): Promise<FileChange[]> {
  const edits: FileChange[] = [];
  for (const { path, from, ...bytes } of change) {
    const before = bytes.before && (await decodeText(bytes.before, { path }))?.text;
    const after = bytes.after && (await decodeText(bytes.after, { path }))?.text;
    if (bytes.after ? after !== undefined : before !== undefined) edits.push({ path, from, before, after });
  }
  return edits;
}
