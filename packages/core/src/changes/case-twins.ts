// On a disk that ignores letter case, two steps can be about one file, and a new name can be an old file's.
import { ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import { foldCase, ignoresCase, twinOf } from "../host/platform/file-names.js";
import type { Step } from "./change.js";

/**
 * Refuses steps that would overwrite a file through its other spelling. `steps` are all that were looked at.
 * One file may give way to its twin, as when `a.txt` becomes `A.txt`.
 */
export function refuseCaseTwins(steps: readonly Step[], { display }: Pick<Place, "display">): void {
  const seen = new Map<string, Step>();
  const givesWay = (old: Step, fresh: Step) =>
    !old.after &&
    !fresh.before &&
    old.before?.kind !== "folder" &&
    !steps.some((other) => other.from === old.path && other !== fresh);
  for (const step of steps) {
    if (!step.before && !step.after) continue;
    const other = seen.get(foldCase(step.path));
    seen.set(foldCase(step.path), step);
    if (!other || !ignoresCase(step.path) || givesWay(other, step) || givesWay(step, other)) continue;
    throw new ToolError(
      "conflict",
      `${display(other.path)} and ${display(step.path)} are one name on this disk. Nothing was changed.`,
      "Use one spelling. To change the letter case of a folder, move it to another name first.",
    );
  }
}

/** Whether a step that makes something would meet a file of another spelling, which no step takes away. */
export function meetsTwin({ path, before, after }: Step, steps: ReadonlyMap<string, Step>): boolean {
  const twin = !before && after && twinOf(path);
  return Boolean(twin && !steps.has(twin));
}
