import { existsSync } from "node:fs";
import { homesBeingWritten, noticesFile, pendingFile } from "../../changes/journal-paths.js";
import { messageOf } from "../../contract/errors.js";
import type { ExecutionMiddleware } from "./execution.js";

/** Rolls back a change whose process died while writing it, so that no tool sees half of one. */
export const recovery: ExecutionMiddleware = async ({ context }, next) => {
  const { home } = context.settings;
  const hasCrashed = !homesBeingWritten.has(home) && existsSync(pendingFile(home));
  if (!hasCrashed && !(await hasNotice(home, context.roots))) return next();
  try {
    const { withJournal } = await import("../../changes/commit.js");
    await withJournal(context, () => undefined);
  } catch (error) {
    if (!context.signal.aborted) context.warn(`An interrupted change could not be rolled back: ${messageOf(error)}`);
  }
  return next();
};

/** Whether a call in another workspace has rolled back a change of these roots. */
async function hasNotice(home: string, roots: readonly string[]): Promise<boolean> {
  if (!existsSync(noticesFile(home))) return false;
  const { concerns, readNotices } = await import("../../changes/journal/notices.js");
  return readNotices(home).some((notice) => concerns(notice, roots));
}
