import { existsSync } from "node:fs";
import { homesBeingWritten, pendingFile } from "../../changes/journal-paths.js";
import { messageOf } from "../../contract/errors.js";
import type { ExecutionMiddleware } from "./execution.js";

/** Rolls back a change whose process died while writing it, so that no tool sees half of one. */
export const recovery: ExecutionMiddleware = async ({ context }, next) => {
  const { home } = context.settings;
  if (homesBeingWritten.has(home) || !existsSync(pendingFile(home))) return next();
  try {
    const { withJournal } = await import("../../changes/commit.js");
    await withJournal(context, () => undefined);
  } catch (error) {
    if (!context.signal.aborted) context.warn(`An interrupted change could not be rolled back: ${messageOf(error)}`);
  }
  return next();
};
