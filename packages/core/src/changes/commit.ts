import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { messageOf, systemCode, ToolError } from "../contract/errors.js";
import type { ToolContext } from "../contract/tool.js";
import { someOf } from "../contract/wording.js";
import { Locator } from "../host/locator.js";
import { withLock } from "../host/lock.js";
import { contains } from "../host/paths.js";
import { yieldToEventLoop } from "../host/waiting.js";
import { operationsFor, rollBack } from "./apply.js";
import type { Step } from "./change.js";
import { currentEntry, sameEntry } from "./entry.js";
import { Journal } from "./journal.js";
import { homesBeingWritten, pendingFile } from "./journal-paths.js";
import { type ChangeRecord, readRecord } from "./record.js";

/** What a commit needs of the call that makes it. */
export type Writer = Pick<
  ToolContext,
  "settings" | "workspace" | "roots" | "session" | "tool" | "signal" | "display" | "warn"
>;

/** Writes all of the steps or none. Gives the change's id, or undefined if the files are no longer as planned. */
export function commitSteps(steps: readonly Step[], undoes: string | undefined, writer: Writer) {
  return withJournal(writer, async (journal) => {
    if (!(await stillAsPlanned(steps, writer.signal))) return undefined;
    writer.signal.throwIfAborted();
    const record = begin(journal, steps, undoes, writer);
    // Other code runs between two files, and may end the process.
    const onExit = () => void abandon(record, journal);
    process.once("exit", onExit);
    homesBeingWritten.add(writer.settings.home);
    try {
      await apply(record, journal, writer);
      return record.id;
    } finally {
      homesBeingWritten.delete(writer.settings.home);
      process.off("exit", onExit);
    }
  });
}

async function apply(record: ChangeRecord, journal: Journal, writer: Writer): Promise<void> {
  for (const { path, run } of operationsFor(record.steps, record.id)) {
    try {
      await yieldToEventLoop(writer.signal);
      run();
    } catch (error) {
      const left = abandon(record, journal);
      if (error === writer.signal.reason && left.length === 0) throw error;
      const state = left.length ? leftBehind(left, record, writer) : "Nothing was changed.";
      throw writeFailure(writer.display(path), error, state);
    }
  }
  journal.keep(record);
}

/** Runs `work` under the write lock, after recovering from any crash. All workspaces share the lock: roots may overlap. */
export function withJournal<T>(
  writer: Writer,
  work: (journal: Journal) => T | Promise<T>,
  { cancellable = true } = {},
): Promise<T> {
  const { home } = writer.settings;
  const locked = () => {
    const journal = new Journal(home);
    if (existsSync(pendingFile(home))) recover(journal, writer);
    return work(journal);
  };
  return withLock(home, "write", locked, cancellable ? writer.signal : undefined);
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

async function stillAsPlanned(steps: readonly Step[], signal: AbortSignal): Promise<boolean> {
  const paths = new Set(steps.map(({ path }) => path));
  const locator = new Locator();
  for (const { path, before, after } of steps) {
    await yieldToEventLoop(signal);
    // A parent folder may have become a symlink, to a place that the gate has not judged.
    if (locator.link(path) !== path) return false;
    const now = currentEntry(path, before);
    if (typeof now === "symbol" || !sameEntry(now, before)) return false;
    const removesFolder = before?.kind === "folder" && after?.kind !== "folder";
    if (removesFolder && !readdirSync(path).every((name) => paths.has(join(path, name)))) return false;
  }
  return true;
}

export const factsOf = ({ tool, workspace, session }: Writer) => ({
  tool,
  workspace,
  session: session.oneShot ? null : session.id,
});

function begin(journal: Journal, steps: readonly Step[], undoes: string | undefined, writer: Writer): ChangeRecord {
  try {
    return journal.begin({ ...factsOf(writer), undoes, steps });
  } catch (error) {
    throw writeFailure(`The journal in ${writer.settings.home}`, error, "Nothing was changed.");
  }
}

const FREE_SPACE = "Free some space, then try again.";
const CHANGE_PERMISSIONS = "Ask the user to change the permissions.";
const CAUSES: Record<string, [cause: string, hint: string]> = {
  ENOSPC: ["the disk is full", FREE_SPACE],
  EDQUOT: ["the disk quota is used up", FREE_SPACE],
  EFBIG: ["it would pass the limit on a file's size", "Write less, or ask the user to raise the limit."],
  EACCES: ["permission denied", CHANGE_PERMISSIONS],
  EPERM: ["operation not permitted", CHANGE_PERMISSIONS],
  EROFS: ["the file system is read-only", "Write somewhere else."],
};

function writeFailure(what: string, error: unknown, state: string): ToolError {
  const [cause, hint] = CAUSES[systemCode(error) ?? ""] ?? [
    messageOf(error),
    "Try again; if it persists, tell the user.",
  ];
  return new ToolError("io_error", `${what} could not be written: ${cause}. ${state}`, hint);
}
