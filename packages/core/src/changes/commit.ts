import { readdirSync } from "node:fs";
import { join } from "node:path";
import { messageOf, systemCode, ToolError } from "../contract/errors.js";
import type { ToolContext } from "../contract/tool.js";
import { Locator } from "../host/locator.js";
import { withLock } from "../host/lock.js";
import { yieldToEventLoop } from "../host/waiting.js";
import { phasesFor } from "./apply.js";
import { authorshipOf } from "./authorship.js";
import { meetsTwin } from "./case-twins.js";
import { isBelowReplacedLink, type Step } from "./change.js";
import { currentEntry, sameEntry } from "./entry.js";
import { Unflushed } from "./flush.js";
import { Journal } from "./journal/journal.js";
import type { ChangeRecord, Reversal } from "./journal/record.js";
import { homesBeingWritten } from "./journal-paths.js";
import { abandon, leftBehind, recover } from "./recover.js";

/** What a commit needs of the call that makes it. */
export type Writer = Pick<
  ToolContext,
  "settings" | "workspace" | "roots" | "session" | "tool" | "signal" | "display" | "warn"
>;

/** Writes all of the steps or none. Gives the change's id, or undefined if the files are no longer as planned. */
export function commitSteps(steps: readonly Step[], reversal: Reversal | undefined, writer: Writer) {
  const { home } = writer.settings;
  return withJournal(writer, async (journal) => {
    if (!(await stillAsPlanned(steps, writer.signal))) return undefined;
    writer.signal.throwIfAborted();
    homesBeingWritten.add(home);
    try {
      const record = await journal.begin({ ...authorshipOf(writer), ...reversal, steps }).catch((error) => {
        throw writeFailure(`The journal in ${home}`, error, "Nothing was changed.");
      });
      // Flushing the record takes long enough for an editor to save meanwhile.
      if (!(await stillAsPlanned(steps).catch(() => false))) return void journal.discard();
      await apply(record, journal, writer);
      return record.id;
    } finally {
      homesBeingWritten.delete(home);
    }
  });
}

async function apply(record: ChangeRecord, journal: Journal, writer: Writer): Promise<void> {
  // Other code runs between two files, and may end the process.
  const onExit = () => void abandon(record, journal);
  process.once("exit", onExit);
  const unflushed = new Unflushed();
  let current = writer.workspace;
  try {
    for (const phase of phasesFor(record.steps, record.id)) {
      for (const { path, run } of phase) {
        current = path;
        await yieldToEventLoop(writer.signal);
        run(unflushed);
        if (unflushed.isFull) await unflushed.flush();
      }
      await unflushed.flush();
      writer.signal.throwIfAborted();
    }
  } catch (error) {
    unflushed.close();
    const left = abandon(record, journal);
    if (error === writer.signal.reason && left.length === 0) throw error;
    const state = left.length ? leftBehind(left, record.id, writer) : "Nothing was changed.";
    throw writeFailure(writer.display(current), error, state);
  } finally {
    process.off("exit", onExit);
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
  const locked = async () => {
    const journal = new Journal(home);
    await recover(journal, writer);
    return work(journal);
  };
  return withLock(home, "write", locked, cancellable ? writer.signal : undefined);
}

async function stillAsPlanned(steps: readonly Step[], signal?: AbortSignal): Promise<boolean> {
  const paths = new Map(steps.map((step) => [step.path, step]));
  const locator = new Locator();
  for (const step of steps) {
    const { path, before, after } = step;
    await yieldToEventLoop(signal);
    // A parent folder may have become a symlink, to a place that the gate has not judged.
    if (locator.link(path) !== path) {
      if (isBelowReplacedLink(path, paths)) continue;
      return false;
    }
    const now = currentEntry(path, before);
    if (typeof now === "symbol" || !sameEntry(now, before) || meetsTwin(step, paths)) return false;
    const removesFolder = before?.kind === "folder" && after?.kind !== "folder";
    if (removesFolder && !readdirSync(path).every((name) => paths.has(join(path, name)))) return false;
  }
  return true;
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

export function writeFailure(what: string, error: unknown, state: string): ToolError {
  const [cause, hint] = CAUSES[systemCode(error) ?? ""] ?? [
    messageOf(error),
    "Try again; if it persists, tell the user.",
  ];
  return new ToolError("io_error", `${what} could not be written: ${cause}. ${state}`, hint);
}
