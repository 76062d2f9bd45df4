import type { Change } from "../../../changes/change.js";
import type { ToolContext } from "../../../contract/tool.js";
import { contains } from "../../../host/paths.js";
import type { CheckOptions } from "./check-in-time.js";
import type { CheckData } from "./verdict.js";

export { type CheckData, checkOutput, renderCheck } from "./verdict.js";

/** The errors that a written change introduced. Never throws: the write stands whatever the check says. */
export async function checkChange(change: Change, context: ToolContext, options: CheckOptions): Promise<CheckData> {
  if (context.settings.check === "off" || change.length === 0) return { check: "skipped", diagnostics: [] };
  const { checkInTime } = await import("./check-in-time.js");
  return checkInTime(change, context, options);
}

/** Called when a session reads a file, so that the checker can be warm by the first edit. */
export function warmCheck(path: string, context: ToolContext): void {
  const { settings, session } = context;
  if (settings.check !== "types" || settings.mode === "read-only" || session.oneShot) return;
  const warm = async () => {
    const { languagesOf, locationOf } = await import("../languages/index.js");
    const file = locationOf(path, context);
    if (!context.roots.some((root) => contains(root, file.path)) || file.path.includes("/node_modules/")) return;
    (await languagesOf(context).for(file.path)).warm?.(file);
  };
  // Whatever goes wrong here will again in the check, which reports it.
  warm().catch(() => {});
}
