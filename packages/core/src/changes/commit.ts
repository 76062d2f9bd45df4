import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { messageOf, systemCode, ToolError } from "../contract/errors.js";
import type { ToolContext } from "../contract/tool.js";
import { someOf } from "../contract/wording.js";
import { withLock } from "../host/lock.js";
import { contains, linkLocation } from "../host/paths.js";
import { operationsFor, rollBack } from "./apply.js";
import type { Step } from "./change.js";
import { currentEntry, sameEntry } from "./entry.js";
import { Journal } from "./journal.js";
import { pendingFile } from "./journal-paths.js";
import { type ChangeRecord, readRecord } from "./record.js";

/** Who writes, and where to tell them of trouble. */
export type Writer = Pick<
  ToolContext,
  "settings" | "workspace" | "roots" | "session" | "tool" | "signal" | "display" | "warn"
>;

/** Writes all of the steps or none. Gives the change's id, or undefined if the files are no longer as planned. */
export function commitSteps(steps: readonly Step[], undoes: string | undefined, writer: Writer) {
  return withJournal(writer, (journal) => {
    writer.signal.throwIfAborted();
    if (!stillAsPlanned(steps)) return undefined;
    const record = begin(journal, steps, undoes, writer);
    for (const { path, run } of operationsFor(steps, record.id)) {
      try {
        run();
      } catch (error) {
        const left = abandon(record, journal);
        const state = left.length ? leftBehind(left, record, writer) : "Nothing was changed.";
        throw writeFailure(writer.display(path), error, state);
      }
    }
    journal.keep(record);
    return record.id;
  });
}

/**
 * Runs `work` under the write lock, after any crash has been cleared up. One lock serves all workspaces, as roots may
 * overlap. `work` is synchronous, so the lock is short, and no signal handler can stop the process half-way.
 */
export function withJournal<T>(writer: Writer, work: (journal: Journal) => T): Promise<T> {
  const { home } = writer.settings;
  const locked = () => {
    const journal = new Journal(home);
    if (existsSync(pendingFile(home))) recover(journal, writer);
    return work(journal);
  };
  return withLock(home, "write", locked, writer.signal);
}

function recover(journal: Journal, writer: Writer): void {
  const record = readRecord(pendingFile(writer.settings.home));
  // An unfinished record means that no file had been touched yet.
  if (!record) {
    journal.discard();
    return;
  }
  const left = abandon(record, journal);
  if (!record.steps.some(({ path }) => writer.roots.some((root) => contains(root, path)))) return;
  const rest = left.length ? ` ${leftBehind(left, record, writer)}` : "";
  writer.warn(`An earlier ${record.tool} call was interrupted while writing, and has been rolled back.${rest}`);
}

/** Rolls back. The record stays in the journal if it holds the only copy of something. */
function abandon(record: ChangeRecord, journal: Journal): string[] {
  const left = rollBack(record.steps, record.id);
  if (left.length) journal.keep(record);
  else journal.discard();
  return left;
}

const leftBehind = (left: string[], { id }: ChangeRecord, { display }: Writer) =>
  `Not put back, being changed since or not writable: ${someOf(left.map(display))}. The old content is kept as change ${id}.`;

function stillAsPlanned(steps: readonly Step[]): boolean {
  const paths = new Set(steps.map(({ path }) => path));
  return steps.every(({ path, before, after }) => {
    // A folder on the way may have become a symlink, to a place that the gate has not judged.
    if (linkLocation(path) !== path) return false;
    const now = currentEntry(path, before);
    if (typeof now === "symbol" || !sameEntry(now, before)) return false;
    const folderGoes = before?.kind === "folder" && after?.kind !== "folder";
    return !folderGoes || readdirSync(path).every((name) => paths.has(join(path, name)));
  });
}

function begin(journal: Journal, steps: readonly Step[], undoes: string | undefined, writer: Writer): ChangeRecord {
  const { tool, workspace, session } = writer;
  try {
    return journal.begin({ tool, workspace, session: session.oneShot ? null : session.id, undoes, steps });
  } catch (error) {
    throw writeFailure(`The journal in ${writer.settings.home}`, error, "Nothing was changed.");
  }
}

const NO_ROOM = "Free some space, then try again.";
const NO_LEAVE = "Ask the user to change the permissions.";
const CAUSES: Record<string, [cause: string, hint: string]> = {
  ENOSPC: ["the disk is full", NO_ROOM],
  EDQUOT: ["the disk quota is used up", NO_ROOM],
  EFBIG: ["it would pass the limit on a file's size", "Write less, or ask the user to raise the limit."],
  EACCES: ["permission denied", NO_LEAVE],
  EPERM: ["operation not permitted", NO_LEAVE],
  EROFS: ["the file system is read-only", "Write somewhere else."],
};

function writeFailure(what: string, error: unknown, state: string): ToolError {
  const [cause, hint] = CAUSES[systemCode(error) ?? ""] ?? [
    messageOf(error),
    "Try again; if it persists, tell the user.",
  ];
  return new ToolError("io_error", `${what} could not be written: ${cause}. ${state}`, hint);
}
