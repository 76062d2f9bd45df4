import { ToolError } from "../contract/errors.js";
import type { ToolContext } from "../contract/tool.js";
import { shorten } from "../contract/wording.js";
import { contains, linkLocation, realLocation } from "../host/paths.js";
import { actionOf, reportedSteps } from "./change.js";
import { JOURNAL_LIMITS, Journal } from "./journal.js";
import type { ChangeRecord } from "./record.js";

type Caller = Pick<ToolContext, "settings" | "roots" | "workspace" | "session" | "resolve" | "display">;

/** The newest changes in the roots, or those that touched `path` or anything below it. */
export function listChanges(path: string | undefined, limit: number, caller: Caller) {
  const absolute = path === undefined ? undefined : caller.resolve(path);
  const places = absolute === undefined ? undefined : [realLocation(absolute), linkLocation(absolute)];
  const changes = [];
  for (const { id, time, tool, steps, undoes, undone } of new Journal(caller.settings.home).history(caller.roots)) {
    if (places && !steps.some((step) => places.some((place) => contains(place, step.path)))) continue;
    if (changes.length === limit) return { changes, truncated: true };
    const files = reportedSteps(steps).map((step) => ({
      path: caller.display(step.path),
      action: actionOf(step),
      ...(step.from !== undefined && { from: caller.display(step.from) }),
    }));
    changes.push({ change_id: id, time, tool, files, ...(undoes && { undoes }), ...(undone && { undone }) });
  }
  return { changes, truncated: false };
}

/** The change with that id. With none, the session's newest that is neither undone nor an undo. */
export function changeToUndo(id: string | undefined, { settings, roots, workspace, session }: Caller): ChangeRecord {
  const workspaces = id === undefined && session.oneShot ? [workspace] : roots;
  const own = session.oneShot ? null : session.id;
  for (const change of new Journal(settings.home).history(workspaces)) {
    if (
      id === undefined ? change.session !== own || change.undone || change.undoes || change.command : change.id !== id
    )
      continue;
    if (change.undone) {
      throw new ToolError(
        "conflict",
        `Change ${id} has been undone already.`,
        "To redo it, undo that undo: file_history has its id.",
      );
    }
    const record = change.load();
    if (record) return record;
    throw new ToolError(
      "io_error",
      `The journal's record of change ${change.id} is damaged.`,
      "Restore the files from git.",
    );
  }
  const message =
    id === undefined
      ? "This session has no change left to undo."
      : `There is no change ${shorten(id, 80)} in this workspace's journal, which keeps changes for up to ${JOURNAL_LIMITS.days} days.`;
  throw new ToolError("not_found", message, "file_history lists the changes of every session: pass one's change_id.");
}
