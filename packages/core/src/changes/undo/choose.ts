// Which change, and which of its steps, an undo means.
import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { shorten, someOf } from "../../contract/wording.js";
import { contains, linkLocation, realLocation } from "../../host/paths.js";
import { isOwnChange, ownerOf } from "../authorship.js";
import { reportedSteps } from "../change.js";
import { changesIn, damagedError, isReversed, type StoredChange, touches } from "../journal/read.js";
import { JOURNAL_LIMITS } from "../journal/sweep.js";

type Caller = Pick<ToolContext, "settings" | "roots" | "workspace" | "session" | "resolve" | "display" | "warn">;

const SEE_HISTORY = "file_history lists the changes of every session: pass one's change_id.";

export interface Chosen {
  change: StoredChange;
  /** The real path that the undo is limited to. */
  only?: string;
  /** Of the steps to take back. */
  paths: Set<string>;
}

/** With no id, the session's newest change by a file tool that is neither undone nor an undo. */
export function chooseUndo(id: string | undefined, path: string | undefined, caller: Caller): Chosen {
  const absolute = path === undefined ? undefined : caller.resolve(path);
  // A symlink that was itself changed is meant before the file that it leads to.
  const places = absolute === undefined ? undefined : [linkLocation(absolute), realLocation(absolute)];
  const change = id === undefined ? newestOwn(places, caller) : withId(id.trim(), caller);
  const only = places?.find((place) => change.steps.some((step) => touches(step, place)));
  if (absolute !== undefined && only === undefined) {
    const changed = someOf(reportedSteps(change.steps).map((step) => caller.display(step.path)));
    const message = `Change ${change.id} did not touch ${caller.display(absolute)}. It changed ${changed || "no file"}.`;
    throw new ToolError("not_found", message, "file_history with that path lists the changes that did.");
  }
  const paths = pathsLeft(change, only);
  if (change.undone || (paths.size === 0 && change.steps.length > 0)) {
    const part = only === undefined || change.undone ? "" : ` in ${caller.display(only)}`;
    const message = `Change ${change.id} has been undone already${part}.`;
    throw new ToolError("conflict", message, "To redo it, undo that undo: file_history has its id.");
  }
  return { change, only, paths };
}

function withId(id: string, { settings, roots }: Caller): StoredChange {
  const number = Number.parseInt(id, 10);
  for (const change of number > 0 ? changesIn(settings.home, roots, number - 1) : []) {
    if (change.id !== id && String(change.number) !== id) continue;
    if (change.damaged) throw damagedError(change.id);
    return change;
  }
  const message = `There is no change ${shorten(id, 80)} in this workspace's journal, which keeps changes for up to ${JOURNAL_LIMITS.days} days.`;
  throw new ToolError("not_found", message, SEE_HISTORY);
}

function newestOwn(places: string[] | undefined, caller: Caller): StoredChange {
  const owner = ownerOf(caller);
  const commands: StoredChange[] = [];
  const describe = ({ id, command = "" }: StoredChange) =>
    `change ${id} (${shorten(command.replace(/\s+/g, " "), 60)})`;
  for (const change of changesIn(caller.settings.home, caller.roots)) {
    // It may be this session's, and then passing over it would undo an older change than was meant.
    if (change.damaged) throw damagedError(change.id, `To undo another change, name it. ${SEE_HISTORY}`);
    if (!isOwnChange(change, owner) || change.undoes) continue;
    const steps = reportedSteps(change.steps).filter((step) => !isReversed(step, change.reversals));
    if (!steps.some((step) => !places || places.some((place) => touches(step, place)))) continue;
    if (change.command !== undefined) {
      commands.push(change);
      continue;
    }
    if (commands.length > 0) {
      const later = someOf(commands.map(describe), 3);
      caller.warn(
        `A later command also changed files, and that is not undone: ${later}. To undo it, pass its change_id.`,
      );
    }
    return change;
  }
  const where = places?.[0] === undefined ? "" : ` in ${caller.display(places[0])}`;
  const [last] = commands;
  if (!last) throw new ToolError("not_found", `This session has no change left to undo${where}.`, SEE_HISTORY);
  const message = `This session has no change by a file tool left to undo${where}, but a command made ${describe(last)}.`;
  throw new ToolError("not_found", message, `To undo that, pass change_id: "${last.id}".`);
}

/** The steps within `only` that are not undone yet, with the other end of each move and the folders above them. */
function pathsLeft({ steps, reversals }: StoredChange, only: string | undefined): Set<string> {
  const real = reversals.filter(({ idle }) => !idle);
  const movedAway = new Set(steps.map(({ from }) => from));
  const left = steps.filter((step) => !movedAway.has(step.path) && !isReversed(step, real));
  const inside = left.filter((step) => only === undefined || touches(step, only));
  const ends = ({ path, from }: (typeof steps)[number]) => (from === undefined ? [path] : [path, from]);
  const paths = inside.flatMap(ends);
  const isAbove = (folder: string) => paths.some((path) => contains(folder, path));
  const folders =
    only === undefined
      ? []
      : left.filter(({ before, after }) => [before, after].some((entry) => entry?.kind === "folder"));
  return new Set([
    ...paths,
    ...folders
      .map(ends)
      .filter((both) => both.some(isAbove))
      .flat(),
  ]);
}
