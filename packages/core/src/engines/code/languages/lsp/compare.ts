// The errors that a change introduced: those of the project with it, less those of the project without it.
import { posix } from "node:path";
import { type CheckReport, type CheckRequest, type FileChange, ReportBuilder } from "../../check/report-builder.js";
import type { CodeError } from "../code-error.js";
import type { Project } from "./project.js";
import { type Overlay, textOnDisk } from "./project-files.js";
import { unreachedImporters } from "./python-imports.js";

export interface Findings {
  errors: CodeError[];
  /** The files that were given and turned out not to be checked, each with the reason. */
  unchecked?: Map<string, string>;
  gaps?: string[];
}

/** Something that finds the errors of a project. */
export interface Examiner {
  name: string;
  /** Names what is examined, where that is not the whole project. */
  scope?: string;
  /** `edits` are given where the overlay is their outcome. */
  examine(overlay: Overlay, edits?: FileChange[]): Promise<Findings>;
  /** Whether this old error can hide new ones. */
  hides(error: CodeError): boolean;
}

const STATES_KEPT = 4;
/** The errors of the last few states of each project, so that the state before an edit need not be examined again. */
const remembered = new WeakMap<Project, Map<string, CodeError[]>>();

const keyOf = (project: Project, { scope }: Examiner, overlay: Overlay) =>
  `${project.files.fingerprint(overlay)} ${scope}`;

export async function examineAndRemember(
  project: Project,
  examiner: Examiner,
  overlay: Overlay,
  edits?: FileChange[],
): Promise<Findings> {
  const findings = await examiner.examine(overlay, edits);
  // A file that changed meanwhile may have been read either way, and its new errors must not pass for old ones.
  if (!project.files.isCurrent || findings.gaps?.length) return findings;
  const states = [...(remembered.get(project) ?? []), [keyOf(project, examiner, overlay), findings.errors] as const];
  remembered.set(project, new Map(states.slice(-STATES_KEPT)));
  return findings;
}

function overlayOf(edits: FileChange[], side: "before" | "after"): Overlay {
  const overlay: Overlay = new Map(edits.flatMap(({ path, from = path }) => [path, from].map((at) => [at, undefined])));
  for (const edit of edits) {
    if (edit[side] !== undefined) overlay.set(side === "before" ? (edit.from ?? edit.path) : edit.path, edit[side]);
  }
  return overlay;
}

export async function compare(request: CheckRequest, project: Project, examiner: Examiner): Promise<CheckReport> {
  const { edits } = request;
  const report = new ReportBuilder(request);
  report.checkers.add(`types, ${examiner.name}`);
  const overlay = overlayOf(edits, "before");
  const known = remembered.get(project)?.get(keyOf(project, examiner, overlay));
  const {
    errors,
    unchecked = [],
    gaps = [],
  } = await examineAndRemember(project, examiner, overlayOf(edits, "after"), edits);
  const old = errors.length === 0 ? [] : (known ?? (await examiner.examine(overlay)).errors);

  const [before, after] = [byPath(old), byPath(errors)];
  for (const [path, present] of after) {
    const edit = edits.find((each) => each.path === path) ?? (await untouched(path));
    report.compare(edit, (edit.before !== undefined && before.get(edit.from ?? path)) || [], present);
  }
  for (const file of project.files.sources) report.quotable.add(file);
  // After a new error, there is no need to explain what it hides.
  if (report.isClean) {
    const hiding = errors.find(examiner.hides);
    if (hiding) {
      const where = `${report.place.display(hiding.path)}:${hiding.line}`;
      report.gaps.add(`an older error at ${where} can hide new ones (${hiding.code}).`);
    }
    // Nobody can have used a new file.
    const altered = edits.flatMap(({ path, from, before }) => (before === undefined ? [] : (from ?? path)));
    const importers = await unreachedImporters(altered, errors, project);
    for (const [path, why] of [...unchecked, ...importers])
      report.gaps.add(`${report.place.display(path)} was not checked: ${why}.`);
  }
  for (const gap of gaps) report.gaps.add(gap);
  return report.build("types");
}

/** One report for several projects. */
export function merged(reports: CheckReport[]): CheckReport | undefined {
  if (reports.length <= 1) return reports[0];
  // A project's check covers those that depend on it.
  const diagnostics = new Map(reports.flatMap((each) => each.diagnostics).map((each) => [JSON.stringify(each), each]));
  return {
    level: "types",
    diagnostics: [...diagnostics.values()],
    checkers: reports.flatMap(({ checkers }) => checkers),
    gaps: reports.flatMap(({ gaps }) => gaps),
    older: reports.reduce((sum, { older }) => sum + older, 0),
    quotable: reports.flatMap(({ quotable }) => quotable),
  };
}

async function untouched(path: string): Promise<FileChange> {
  const text = (await textOnDisk(path)) ?? "";
  return { path, before: text, after: text };
}

function byPath(errors: CodeError[]): Map<string, CodeError[]> {
  const files = new Map<string, CodeError[]>();
  for (const error of errors) (files.get(error.path) ?? files.set(error.path, []).get(error.path))?.push(error);
  const order = (a: CodeError, b: CodeError) => a.line - b.line || a.column - b.column;
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)).map(([path, list]) => [path, list.sort(order)]));
}

/** The name by which other files import this one. */
export const moduleNameOf = (path: string): string => posix.parse(path.replace(/\/(__init__|mod)\.\w+$/, "")).name;

/** Whether the errors of the project as it is on disk are known. */
export const isRemembered = (project: Project, examiner: Examiner): boolean =>
  remembered.get(project)?.has(keyOf(project, examiner, new Map())) ?? false;
