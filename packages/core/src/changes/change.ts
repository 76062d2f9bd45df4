import { dirname } from "node:path";
import { ToolError } from "../contract/errors.js";
import { MEGABYTE } from "../contract/limits.js";
import type { ChangedFile } from "../contract/result.js";
import type { Place } from "../contract/tool.js";
import { count, formatBytes } from "../contract/wording.js";
import { ancestors } from "../host/paths.js";
import { type Entry, hashOf } from "./entry.js";

/** The most that one change can put in the journal: the old or the new content of each file, whichever is larger, and their number. */
export const MAX_CHANGE_BYTES = 100 * MEGABYTE;
export const MAX_CHANGE_PATHS = 10_000;

export function oversizeError(passed: "paths" | "bytes", hint = "Do it in parts."): ToolError {
  const limit =
    passed === "paths" ? count(MAX_CHANGE_PATHS, "path") : `${formatBytes(MAX_CHANGE_BYTES)} of old or new content`;
  return new ToolError(
    "too_large",
    `The change is too large to journal: the limit is ${limit}. Nothing was changed.`,
    hint,
  );
}

/** What happens at one path. A list of steps is what is committed, journalled and undone. */
export interface Step {
  /** The real, absolute location. */
  path: string;
  before?: Entry;
  after?: Entry;
  /** For a move: the path of the step that takes the entry away. */
  from?: string;
}

/** A step without its content. */
export interface StepSummary extends Pick<Step, "path" | "from"> {
  before?: Omit<Entry, "bytes">;
  after?: Omit<Entry, "bytes">;
}

/** A regular file's part in a change. `before` is undefined for a new file, `after` for a deleted one. */
export interface FileChange {
  /** The real, absolute location. */
  path: string;
  before?: Buffer;
  after?: Buffer;
  /** For a move: where the file was. `before` is what it held there. */
  from?: string;
}

/** Only the files' contents of a change, as the check after an edit needs them. */
export type Change = readonly FileChange[];

export type Action = "created" | "modified" | "deleted" | "moved";

export function actionOf({ before, after, from }: StepSummary | FileChange): Action {
  if (from !== undefined) return "moved";
  if (!before) return "created";
  return after ? "modified" : "deleted";
}

/** The steps to report: a move is one step, and a folder is left out if something in it is listed. */
export function reportedSteps<T extends StepSummary>(steps: readonly T[]): T[] {
  const byPath = new Map(steps.map((step) => [step.path, step]));
  const parents = new Set(steps.map(({ path }) => dirname(path)));
  const movedAway = new Set(steps.map(({ from }) => from));
  const isFolder = ({ before, after }: T) => [before, after].every((entry) => !entry || entry.kind === "folder");
  return steps
    .filter((step) => !movedAway.has(step.path) && !(parents.has(step.path) && isFolder(step)))
    .map((step) => (step.from === undefined ? step : { ...step, before: byPath.get(step.from)?.before }));
}

export function changeOf(steps: readonly Step[]): Change {
  const content = (entry?: Entry) => (entry?.kind === "file" ? entry.bytes : undefined);
  return reportedSteps(steps)
    .map(({ path, from, before, after }) => ({ path, from, before: content(before), after: content(after) }))
    .filter(({ before, after }) => before ?? after);
}

/** The `files` of a reply. */
export function describeFiles(steps: readonly Step[], { display }: Pick<Place, "display">): ChangedFile[] {
  return reportedSteps(steps).map((step) => ({
    path: display(step.path),
    action: actionOf(step),
    hash: step.after?.kind === "file" ? hashOf(step.after) : null,
    ...(step.from !== undefined && { from: display(step.from) }),
  }));
}

/** Whether `path` lies below a symlink that the steps turn into a folder. Nothing is there yet, whatever the link leads to. */
export function isBelowReplacedLink(path: string, steps: ReadonlyMap<string, Step>): boolean {
  return [...ancestors(dirname(path))].some((folder) => {
    const step = steps.get(folder);
    return step?.before?.kind === "symlink" && step.after?.kind === "folder";
  });
}
