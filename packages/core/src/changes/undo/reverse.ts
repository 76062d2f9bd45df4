import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { someOf } from "../../contract/wording.js";
import { Locator } from "../../host/locator.js";
import { contains } from "../../host/paths.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import type { Step } from "../change.js";
import type { Draft } from "../draft.js";
import { sameContent } from "../entry.js";
import { Clash, reverted } from "./revert-entry.js";

/** What is to be taken back at one path. */
export interface PathHistory extends Step {
  /** Steps before this one, newest first. Somebody else changed the file between each and the next. */
  earlier?: Step[];
}

export interface Refusal {
  /** Starts the message, such as "Change 7-k3x9 cannot be undone". */
  lead: string;
  hint(real: string): string;
}

/** Stages the reverse of the steps, keeping later edits. Gives the paths that were as before the steps already. */
export async function stageReverse(
  steps: readonly PathHistory[],
  draft: Draft,
  { lead, hint }: Refusal,
  { display, signal }: Pick<ToolContext, "display" | "signal">,
): Promise<string[]> {
  const conflict = (path: string, what: string, detail?: string) =>
    new ToolError("conflict", `${lead}: ${display(path)} ${what}. Nothing was written.`, hint(path), { detail });
  const byPath = new Map(steps.map((step) => [step.path, step]));
  const movedAway = new Set(steps.map(({ from }) => from));
  const locator = new Locator();
  const asBefore: string[] = [];
  const stillFull = new Set<string>();
  // A folder that gave way to a symlink comes back first, as what it held cannot be reached before.
  const unlinked = steps.filter(({ path, before, after }) => {
    const wasFolder = before?.kind === "folder" && after?.kind === "symlink";
    return wasFolder && locator.link(path) === path && sameContent(draft.entry(path), after);
  });
  for (const { path, before } of unlinked) draft.restore(path, before);
  // Deepest first, so that a folder is judged by what will be left in it.
  for (const step of steps.toSorted((a, b) => b.path.length - a.path.length)) {
    const { path } = step;
    if (movedAway.has(path) || unlinked.includes(step)) continue;
    await yieldToEventLoop(signal);
    if (locator.link(path) !== path && !unlinked.some((link) => contains(link.path, path)))
      throw conflict(path, "now lies behind a symlink");
    const source = step.from === undefined ? step : (byPath.get(step.from) ?? step);
    const now = draft.entry(path);
    if (source !== step) {
      const inTheWay = draft.entry(source.path);
      if (!now && sameContent(inTheWay, source.before)) {
        asBefore.push(source.path);
        continue;
      }
      if (inTheWay && inTheWay.kind !== "folder") throw conflict(source.path, "exists again");
      if (inTheWay && now?.kind !== "folder") throw conflict(source.path, "is now a folder");
    }
    let wanted = now;
    for (const { before, after } of [{ before: source.before, after: step.after }, ...(step.earlier ?? [])]) {
      const result = await reverted(before, after, wanted, signal);
      if (result instanceof Clash) throw conflict(path, result.reason, result.lines);
      wanted = result;
    }
    const isOccupied = now?.kind === "folder" && readdirSync(path).some((name) => !draft.removes(join(path, name)));
    if (source !== step) {
      if (!draft.entry(source.path)) draft.restore(source.path, wanted, path);
      if (!isOccupied) draft.restore(path, undefined);
      continue;
    }
    const isFolder = [step.before, step.after].some((entry) => entry?.kind === "folder");
    if (!isFolder && sameContent(wanted, now) && wanted?.mode === now?.mode) asBefore.push(path);
    if (!isOccupied || wanted?.kind === "folder") draft.restore(path, wanted);
    else if (wanted) throw conflict(path, "is a folder that has since been filled");
    else stillFull.add(path);
  }
  const left = [...stillFull].filter((folder) => !stillFull.has(dirname(folder)));
  if (left.length > 0) draft.warnings.push(`Not removed, as other files are in it: ${someOf(left.map(display))}.`);
  return asBefore;
}
