import { posix } from "node:path";
import type { Change } from "../../../changes/change.js";
import { messageOf } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { withDeadline } from "../../../host/deadline.js";
import { withSlashes } from "../../../host/paths.js";
import { decodeText } from "../../../host/text/decode.js";
import { languagesOf, locationOf } from "../languages/index.js";
import { type CheckReport, type CheckRequest, type FileChange, OUT_OF_TIME } from "./report-builder.js";

/** The part of the time limit after which a backend stops by itself, so that what it found arrives in time. */
const WORKING_SHARE = 0.9;

/** What the backends say of a change. Empty if none knows any of its files. Never throws. */
export async function runCheck(
  change: Change,
  options: Pick<CheckRequest, "level" | "onlyRenames">,
  context: ToolContext,
) {
  const changed = change.map((file) => ({
    ...file,
    path: withSlashes(file.path),
    from: file.from && withSlashes(file.from),
  }));
  const paths = changed.map(({ path }) => path);
  const shares = await languagesOf(context).divide(paths, "check");
  const milliseconds = context.settings.check_timeout;
  const { root, cwd } = locationOf(posix.dirname(paths[0] ?? "."), context);
  const request = { ...options, root, cwd, deadline: Date.now() + milliseconds * WORKING_SHARE };
  const reports = await withDeadline({ milliseconds, late: OUT_OF_TIME, signal: context.signal }, ({ signal }) => {
    const unfinished = (error: unknown): CheckReport => {
      const why = context.signal.aborted ? "it was cancelled." : signal.aborted ? OUT_OF_TIME : messageOf(error);
      return { level: "syntax", diagnostics: [], checkers: [], gaps: [why], older: 0, quotable: [] };
    };
    const running = shares.map(async ({ backend, files }) => {
      const own = new Set(files);
      const edits = await decoded(
        changed.filter(({ path, from }) => own.has(path) || backend.alsoChecks?.({ path, from })),
      );
      return edits.length > 0 ? backend.check?.({ ...request, edits }, signal).catch(unfinished) : undefined;
    });
    return Promise.all(running);
  });
  return reports.filter((report) => report !== undefined);
}

/** The text files among these. A `.ts` file may also be a video. */
async function decoded(change: Change): Promise<FileChange[]> {
  const edits: FileChange[] = [];
  for (const { path, from, ...bytes } of change) {
    const before = bytes.before && (await decodeText(bytes.before))?.text;
    const after = bytes.after && (await decodeText(bytes.after))?.text;
    if (bytes.after ? after !== undefined : before !== undefined) edits.push({ path, from, before, after });
  }
  return edits;
}
