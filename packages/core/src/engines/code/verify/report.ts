// Makes one answer of all the tasks. Only a check that reached its end, on real files, is a pass.
import { join } from "node:path";
import { ToolError } from "../../../contract/errors.js";
import type { Diagnostic } from "../../../contract/result.js";
import type { ToolContext } from "../../../contract/tool.js";
import { count } from "../../../contract/wording.js";
import { contains } from "../../../host/paths.js";
import { listFiles } from "../../../host/walk/list-files.js";
import { withhold } from "../check/withhold.js";
import { type CodeError, toDiagnostic } from "../languages/code-error.js";
import type { Checker } from "./checker.js";
import { isError, type TaskResult } from "./run-task.js";
import { type CheckerReport, describeReport, type VerifyData } from "./wording.js";

const MAX_DIAGNOSTICS = 1000;
const OUTPUT_WITHHELD = "Its output is withheld, as it could quote a file that may not be read.";

/** The data of a pass. Anything else is thrown, with the data that there is. */
export async function report(results: TaskResult[], context: ToolContext): Promise<VerifyData> {
  const sorted = results.map((result) => ({ result, ...sortErrors(result, results) }));
  const runs = sorted.map(({ result, own, elsewhere }) => reportOf(result, own, elsewhere, context));
  const found = distinct(sorted.flatMap(({ own }) => own));
  const errors = found.filter(isError);
  const ranked = [...errors, ...found.filter((each) => !isError(each))];
  const failures = results.flatMap((result) => result.failure ?? leftOut(result, results) ?? []);
  const hidden = found.length + failures.length > 0 ? await hiddenSources(results, context) : [];
  const shown = await withhold(ranked.slice(0, MAX_DIAGNOSTICS), hidden, (file) => context.mayRead(file));
  const data: VerifyData = {
    checkers: [...new Set(runs.map(({ name }) => name))],
    diagnostics: shown.map((each) => ({ ...each, path: context.display(each.path) })),
    runs,
    errors: errors.length,
    warnings: found.length - errors.length,
    truncated: found.length > shown.length,
  };

  const failure = failures.find(({ code }) => code === "cancelled") ?? (errors.length > 0 ? undefined : failures[0]);
  if (!failure && errors.length === 0) return data;
  const printed = failures.flatMap(({ detail }) => (detail ? (hidden.length > 0 ? OUTPUT_WITHHELD : detail) : []));
  const detail = [describeReport(data), ...new Set(printed)].join("\n");
  if (failure) throw new ToolError(failure.code, `Not verified: ${failure.message}`, failure.hint, { data, detail });
  const hint = ["Fix them, then call code_verify again.", failures[0]?.hint].filter(Boolean).join(" ");
  throw new ToolError("check_failed", `${count(errors.length, "error")}.`, hint, { data, detail });
}

/** The source files that a checker may have quoted, and the caller may not read. */
async function hiddenSources(results: TaskResult[], context: ToolContext): Promise<string[]> {
  const root = results[0]?.task.root;
  const listed = root ? (await listFiles(root)).map((file) => join(root, file)) : [];
  const kinds = [...new Set(results.map(({ task }) => task.checker.sources))];
  const sources = listed.filter((file) => kinds.some((kind) => kind.test(file)));
  const files = new Set([...sources, ...results.flatMap(({ read = [] }) => [...read])]);
  return [...files].filter((file) => root && contains(root, file) && !context.mayRead(file));
}

/** The errors in a task's target, and how many lie outside it. Those of a nested project are left to its own task. */
function sortErrors({ task, diagnostics }: TaskResult, all: TaskResult[]) {
  const nested = all.filter(
    ({ task: other }) =>
      other !== task && kindOf(other.checker) === kindOf(task.checker) && contains(task.folder, other.folder),
  );
  const isNested = (file: string) =>
    nested.some(({ task: other, read }) => contains(other.folder, file) && (read?.has(file) ?? true));
  const concerns = ({ path, blocks }: CodeError) =>
    blocks || task.target === task.folder || contains(task.target, path);
  const mine = diagnostics.filter(({ path, blocks }) => blocks || !isNested(path));
  return { own: mine.filter(concerns), elsewhere: mine.filter((each) => isError(each) && !concerns(each)).length };
}

const kindOf = (checker: Checker) => checker.replaces ?? checker;

function distinct(diagnostics: CodeError[]): Diagnostic[] {
  return [...new Map(diagnostics.map(toDiagnostic).map((each) => [JSON.stringify(each), each])).values()];
}

function reportOf(
  { task, empty, failure, excuse, note }: TaskResult,
  own: CodeError[],
  elsewhere: number,
  context: ToolContext,
): CheckerReport {
  const notes = [failure?.message, excuse, note, elsewhere > 0 && `${count(elsewhere, "error")} outside path.`].filter(
    Boolean,
  );
  return {
    name: task.checker.name,
    project: context.display(task.folder),
    ...(task.config && { config: context.display(task.config) }),
    status: failure || excuse ? "incomplete" : own.some(isError) ? "failed" : empty ? "no_files" : "passed",
    ...(notes.length > 0 && { note: notes.join(" ") }),
  };
}

/** A run that checked nothing is a failure, unless another run covers its files. */
function leftOut({ task, empty }: TaskResult, all: TaskResult[]): ToolError | undefined {
  if (!empty) return undefined;
  const { checker, files } = task;
  const isNeeded = files.some((file) => checker.mustCover?.test(file));
  if (all.some((other) => !other.empty && !other.excuse && (!isNeeded || other.task.checker === checker)))
    return undefined;
  const hint = "Its configuration leaves them out. Name a path that it covers, or add these files to it.";
  return new ToolError("unavailable", `${checker.name} checked no files there.`, hint);
}
