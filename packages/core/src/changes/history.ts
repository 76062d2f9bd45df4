import type { ToolContext } from "../contract/tool.js";
import { someOf } from "../contract/wording.js";
import { contains, linkLocation, realLocation } from "../host/paths.js";
import { actionOf, reportedSteps } from "./change.js";
import { changesIn, touches } from "./journal/read.js";

type Caller = Pick<ToolContext, "settings" | "roots" | "resolve" | "display" | "warn">;

/** The newest changes in the roots, or those that touched `path` or anything below it. */
export function listChanges(path: string | undefined, limit: number, caller: Caller) {
  const { settings, roots, display } = caller;
  const absolute = path === undefined ? undefined : caller.resolve(path);
  const places = absolute === undefined ? undefined : [realLocation(absolute), linkLocation(absolute)];
  const changes = [];
  const damaged: string[] = [];
  let truncated = false;
  for (const change of changesIn(settings.home, roots)) {
    if (change.damaged) damaged.push(change.id);
    if (change.damaged || (places && !change.steps.some((step) => places.some((place) => touches(step, place)))))
      continue;
    if (change.unkept && change.steps.length === 0) continue;
    truncated = changes.length === limit;
    if (truncated) break;
    const { id, time, tool, session, command, undoes, restores, undone, workspace, steps } = change;
    // A server that is rooted higher up may have changed more than this one can see.
    const isOurs = roots.some((root) => contains(root, workspace));
    const files = reportedSteps(steps)
      .filter((step) => isOurs || roots.some((root) => touches(step, root)))
      .map((step) => ({
        path: display(step.path),
        action: actionOf(step),
        ...(step.from !== undefined && { from: display(step.from) }),
      }));
    changes.push({
      change_id: id,
      time,
      tool,
      session,
      ...(command !== undefined && { command }),
      files,
      ...(undoes && { undoes }),
      ...(restores && { restores: restores.checkpoint }),
      ...(undone && { undone }),
    });
  }
  if (damaged.length > 0) caller.warn(`Not listed, as the journal's record is damaged: change ${someOf(damaged)}.`);
  return { changes, truncated };
}
