import { existsSync } from "node:fs";
import { messageOf } from "../../contract/errors.js";
import type { Writer } from "./commit.js";
import { pendingFile } from "./journal-paths.js";

/** Takes back a change whose process died while writing it. One system call when there is none. Never throws. */
export async function recoverInterrupted(writer: Writer): Promise<void> {
  if (!existsSync(pendingFile(writer.settings.home))) return;
  try {
    const { withJournal } = await import("./commit.js");
    await withJournal(writer, () => undefined);
  } catch (error) {
    if (!writer.signal.aborted) writer.warn(`An interrupted change could not be rolled back: ${messageOf(error)}`);
  }
}
