import type { Change } from "../../../changes/change.js";
import { messageOf } from "../../../contract/errors.js";
import { withDeadline } from "../../../host/deadline.js";
import { withSlashes } from "../../../host/paths.js";
import { decodeText } from "../../../host/text/decode.js";
import { isScript, languageOf } from "../languages/tree-sitter/languages.js";
import type { Analysers } from "./analysers.js";
import { dataFormatOf } from "./data-files.js";
import { type CheckRequest, type Edit, OUT_OF_TIME, type Report } from "./findings.js";
import { jsonImporters } from "./json-importers.js";

export interface CheckOptions extends Pick<CheckRequest, "root" | "cwd" | "level" | "onlyRenames"> {
  timeout: number;
  signal: AbortSignal;
}

/** The part of the time limit after which the worker stops by itself, so that what it found arrives in time. */
const WORKING_SHARE = 0.9;

/** What the checkers say of a change. Empty if none knows any of its files. Never throws. */
export async function runCheck(change: Change, workers: Analysers, options: CheckOptions): Promise<Report[]> {
  const edits = await decoded(change);
  const limit = { milliseconds: options.timeout, late: OUT_OF_TIME, signal: options.signal };
  return withDeadline(limit, ({ signal }) => askWorkers(edits, workers, options, signal));
}

async function askWorkers(
  edits: Edit[],
  workers: Analysers,
  options: CheckOptions,
  limit: AbortSignal,
): Promise<Report[]> {
  const { root, cwd, level, onlyRenames, timeout } = options;
  const abandoned = new Int32Array(new SharedArrayBuffer(4));
  const request = { root, cwd, level, onlyRenames, abandoned, deadline: Date.now() + timeout * WORKING_SHARE };
  const unfinished = (error: unknown): Report => {
    const why = options.signal.aborted ? "it was cancelled." : limit.aborted ? OUT_OF_TIME : messageOf(error);
    return { diagnostics: [], checkers: [], gaps: [why], older: 0, quotable: [] };
  };

  const checkScripts = async () => {
    // The compiler reads JSON too, so it has to see both versions of it.
    const seen = edits.filter((edit) => pathsOf(edit).some((path) => isScript(path) || isJson(path)));
    const paths = seen.flatMap(pathsOf);
    const importers = level === "types" ? await jsonImporters(paths.filter(isJson), root, limit) : [];
    if (importers.length === 0 && !paths.some(isScript)) return undefined;
    return workers.typescript.call("check", { ...request, edits: seen, importers }, limit);
  };

  const reports = [checkScripts()];
  const others = edits.filter(({ path, after }) => after !== undefined && !isScript(path) && isKnown(path));
  if (others.length > 0) reports.push(workers.syntax.call("check", { ...request, edits: others }, limit));
  try {
    return (await Promise.all(reports.map((report) => report.catch(unfinished)))).filter((each) => each !== undefined);
  } finally {
    Atomics.store(abandoned, 0, 1);
  }
}

const pathsOf = ({ path, from }: Edit) => (from ? [from, path] : [path]);
const isJson = (path: string) => path.endsWith(".json");
const isKnown = (path: string) => languageOf(path) !== undefined || dataFormatOf(path) !== undefined;

/** The change's text files in languages that are known. A `.ts` file may also be a video. */
async function decoded(change: Change): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const file of change) {
    const [path, from] = [withSlashes(file.path), file.from && withSlashes(file.from)];
    if (!pathsOf({ path, from }).some(isKnown)) continue;
    const before = file.before && (await decodeText(file.before))?.text;
    const after = file.after && (await decodeText(file.after))?.text;
    if (file.after ? after !== undefined : before !== undefined) edits.push({ path, from, before, after });
  }
  return edits;
}
