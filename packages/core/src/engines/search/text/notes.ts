// A model believes an empty reply, so a search says what it did not look at.
import { existsSync } from "node:fs";
import { onOneLine, shorten, someOf } from "../../../contract/wording.js";
import { contains, isDirectory, realLocation } from "../../../host/paths.js";
import type { Skipped } from "../../../host/walk/ripgrep.js";
import type { Scope } from "./scope.js";
import type { TopScan } from "./top-scan.js";

export const fewNames = (names: string[]): string =>
  someOf(
    [...new Set(names)].map((name) => shorten(onOneLine(name), 100)),
    3,
  );

export function skippedNote(skipped: Skipped[], scope: Scope): string[] {
  const named = skipped.map(({ path, reason }) => `${scope.display(path)} (${reason})`).sort();
  return named.length > 0 ? [`Skipped: ${fewNames(named)}.`] : [];
}

export function withheldNote(files: string[], scope: Scope): string[] {
  if (files.length === 0) return [];
  const names = fewNames(files.map(scope.display).sort());
  return [`Contents withheld (secret or not allowed): ${names}. Name one as path to ask for it.`];
}

export function ignoredNote({ entries, isComplete, hasIgnoreRules }: TopScan, scope: Scope): string[] {
  const hidden = entries.filter(
    ({ path, type, isIgnored }) => (type === "folder" || scope.glob.matches(path)) && isIgnored(),
  );
  if (hidden.length === 0 && (isComplete || !hasIgnoreRules)) return [];
  const names = fewNames(hidden.map(({ path, type }) => scope.display(path) + (type === "folder" ? "/" : "")));
  return [`Ignored files were not searched${names && ` (${names})`}. Set include_ignored to search them too.`];
}

/** `insideIsCovered`: a link that leads into the searched folder hides nothing, as its target was searched. */
export function symlinkNote({ entries }: TopScan, scope: Scope, insideIsCovered: boolean): string[] {
  const names = entries.flatMap(({ path, type, isIgnored }) => {
    if (type !== "symlink" || path === scope.namedFile || isIgnored()) return [];
    const link = scope.absolute(path);
    if (!isDirectory(link) && !scope.glob.matches(path)) return [];
    if (!existsSync(link)) return `${scope.display(path)} (dangling)`;
    return insideIsCovered && contains(scope.folder, realLocation(link)) ? [] : scope.display(path);
  });
  return names.length > 0 ? [`Skipped symlinks: ${fewNames(names)}. A link is followed only when it is named.`] : [];
}

/** What is left of a budget when these notes follow the text as warnings. */
export function roomBeside(notes: string[], budget: number): number {
  return notes.reduce((room, note) => room - note.length - "\nWarning: ".length, budget);
}
