import { rmdirSync, rmSync, unlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { systemCode } from "../contract/errors.js";
import { linkLocation } from "../host/paths.js";
import { foldCase } from "../host/platform/file-names.js";
import { renamePatiently } from "../host/platform/rename.js";
import { isBelowReplacedLink, type Step } from "./change.js";
import { currentEntry, type Entry, sameContent, sameEntry, statEntry } from "./entry.js";
import { Unflushed } from "./flush.js";
import { makeFolder, Put, setOwnerAndMode, temporaryBeside } from "./put.js";

export interface Operation {
  path: string;
  run(unflushed: Unflushed): void;
}

const isFolder = (entry?: Entry) => entry?.kind === "folder";

/**
 * The file system operations for the steps, ordered so that each path is free, and its folder there, when needed.
 * What one phase has written must be flushed before the next starts.
 */
export function phasesFor(steps: readonly Step[], changeId: string): Operation[][] {
  const byPath = new Map(steps.map((step) => [step.path, step]));
  // A rename keeps the file's times and hard links. What is moved and changed is written anew.
  const renamed = steps.filter(
    ({ from, after }) => from && !isFolder(after) && sameEntry(byPath.get(from)?.before, after),
  );
  const inRename = new Set(renamed.flatMap(({ path, from }) => [path, from]));
  const others = steps.filter(({ path }) => !inRename.has(path)).sort((a, b) => a.path.length - b.path.length);

  const oldFiles = others.filter(({ before, after }) => before && !isFolder(before) && (!after || isFolder(after)));
  const oldFolders = others.filter(({ before, after }) => isFolder(before) && !isFolder(after)).reverse();
  const newFolders = others.filter(({ after }) => isFolder(after));
  const puts = others.flatMap(({ path, after }) => (after && !isFolder(after) ? [new Put(path, after, changeId)] : []));
  const parents = new Set(steps.map(({ path }) => dirname(path)));
  const removing = (list: Step[], remove: (path: string) => void) =>
    list.map(({ path }) => ({ path, run: () => remove(path) }));
  const making = (list: Step[], make: (path: string, after: Entry, from?: string) => void) =>
    list.map(({ path, after, from }) => ({ path, run: () => after && make(path, after, from) }));
  const prepare: Operation[] = [
    ...removing(oldFiles, unlinkSync),
    ...removing(oldFolders, removeIfEmpty),
    ...making(newFolders, makeFolder),
    ...making(renamed, (path, after, from = path) => move(from, path, after, changeId)),
    ...puts.map((put) => ({ path: put.path, run: (unflushed: Unflushed) => put.prepare(unflushed) })),
  ];
  const finish: Operation[] = [
    ...puts.map((put) => ({ path: put.path, run: (unflushed: Unflushed) => put.finish(unflushed) })),
    // Again, for those that the renames have emptied. One may now be another's name, through a new symlink.
    ...removing(oldFolders, (path) => linkLocation(path) === path && removeIfEmpty(path)),
    ...making(newFolders.toReversed(), (path, after) => setOwnerAndMode(path, after)),
    ...[...parents].map((path) => ({ path, run: (unflushed: Unflushed) => unflushed.addFolder(path) })),
  ];
  return [prepare, finish];
}

/** Runs `work`, and flushes what it wrote. */
function flushed(work: (unflushed: Unflushed) => void): void {
  const unflushed = new Unflushed();
  try {
    work(unflushed);
    unflushed.flushSync();
  } finally {
    unflushed.close();
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch (error) {
    if (!["ENOTEMPTY", "EEXIST", "ENOENT", "ENOTDIR"].includes(systemCode(error) ?? "")) throw error;
  }
}

function move(from: string, to: string, entry: Entry, changeId: string): void {
  // A disk that ignores letter case may take the two for one name, and do nothing.
  const source = foldCase(from) === foldCase(to) ? temporaryBeside(to, changeId) : from;
  try {
    if (source !== from) renamePatiently(from, source);
    renamePatiently(source, to);
  } catch (error) {
    if (systemCode(error) !== "EXDEV") throw error;
    const put = new Put(to, entry, changeId);
    flushed((unflushed) => put.prepare(unflushed));
    flushed((unflushed) => put.finish(unflushed));
    unlinkSync(from);
  }
}

/** Reverts steps that were partly applied. Gives the paths that it could not restore, or that others have changed. */
export function rollBack(steps: readonly Step[], changeId: string): string[] {
  const left = new Set<string>();
  const attempt = ({ path, run }: Operation) => {
    try {
      // A file whose old content could not be prepared is left as it is.
      if (!left.has(path)) flushed(run);
    } catch {
      left.add(path);
    }
  };
  const back = new Map<string, Step>();
  const behindLinks: Step[] = [];
  for (const step of steps) {
    const { path, before } = step;
    const run = () => {
      // What lies behind a symlink is another file. It counts as missing once the link is a folder again.
      if (linkLocation(path) !== path) {
        if (before) behindLinks.push({ path, after: before });
        return;
      }
      // The second is the name that a change in format 1 used.
      for (const temporary of [temporaryBeside(path, changeId), join(dirname(path), `.devtools-${changeId}.tmp`)]) {
        if (statEntry(temporary)) rmSync(temporary);
      }
      const now = currentEntry(path, before, step.after);
      if (typeof now === "symbol") left.add(path);
      else if (sameEntry(now, before)) return;
      else if (resultsFromStep(now, step)) back.set(path, { path, before: now, after: before });
      else if (!sameContent(now, before)) left.add(path);
    };
    attempt({ path, run });
  }
  for (const step of behindLinks) {
    if (isBelowReplacedLink(step.path, back)) back.set(step.path, step);
    else left.add(step.path);
  }
  for (const { path, from } of steps) {
    const source = from === undefined ? undefined : back.get(from);
    if (source && back.has(path)) source.from = path;
  }
  phasesFor([...back.values()], changeId)
    .flat()
    .forEach(attempt);
  return [...left];
}

function resultsFromStep(now: Entry | undefined, { before, after }: Step): boolean {
  if (sameContent(now, after)) return true;
  // Interrupted between removing a file and creating a folder in its place, or the reverse.
  if (!now) return Boolean(before && after) && isFolder(before) !== isFolder(after);
  if (now.kind !== "file" || before?.kind !== "file" || after?.kind !== "file") return false;
  // A write in place that was cut short leaves a mixture of the two.
  return (
    now.bytes.length >= Math.min(before.bytes.length, after.bytes.length) &&
    now.bytes.every((byte, at) => byte === before.bytes[at] || byte === after.bytes[at])
  );
}
