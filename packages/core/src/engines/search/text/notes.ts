// A model believes an empty reply, so a search says what it did not look at.
import { existsSync } from "node:fs";
import { onOneLine, shorten, someOf } from "../../../contract/wording.js";
import { contains, isDirectory, realLocation } from "../../../host/paths.js";
import type { LeftOut } from "../../../host/walk/left-out.js";
import type { Skipped } from "../../../host/walk/ripgrep.js";
import type { TopScan } from "../../../host/walk/top-scan.js";
import type { Scope } from "./scope.js";

export const fewNames = (names: string[]): string =>
  someOf(
    [...new Set(names)].map((name) => shorten(onOneLine(name), 100)),
    3,
  );

/** Those of a scope's files that the session has not yet heard of for this reason. */
export type News = (files: string[], reason: string) => string[];

export const newsIn =
  (told: LeftOut, scope: Pick<Scope, "absolute">): News =>
  (files, reason) =>
    told.news(files, (file) => `${reason} ${scope.absolute(file)}`);

export function skippedNote(skipped: Skipped[], scope: Pick<Scope, "display">, news: News): string[] {
  // One that is known to match changes this answer, whatever was said of an earlier one.
  const fresh = skipped.filter(({ path, reason, matches }) => matches || news([path], reason).length > 0);
  const named = fresh.map(({ path, reason }) => `${scope.display(path)} (${reason})`).sort();
  return named.length > 0 ? [`Skipped: ${fewNames(named)}.`] : [];
}

export function doubtNote(files: string[], scope: Scope): string[] {
  if (files.length === 0) return [];
  return [`Matches may be missed in ${fewNames(files.map(scope.display))}, whose encoding is in doubt. Pass encoding.`];
}

export function documentsNote(files: string[], scope: Scope): string[] {
  if (files.length === 0) return [];
  return [`Documents are not searched (${fewNames(files.map(scope.display))}). file_read shows their text.`];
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
export function symlinkNote({ entries }: TopScan, scope: Scope, insideIsCovered: boolean, news: News): string[] {
  const names = entries.flatMap(({ path, type, isIgnored }) => {
    if (type !== "symlink" || path === scope.namedFile || isIgnored()) return [];
    const link = scope.absolute(path);
    if (!isDirectory(link) && !scope.glob.matches(path)) return [];
    const isDangling = !existsSync(link);
    if (!isDangling && insideIsCovered && contains(scope.folder, realLocation(link))) return [];
    return news([path], "symlink").map(() => scope.display(path) + (isDangling ? " (dangling)" : ""));
  });
  return names.length > 0 ? [`Skipped symlinks: ${fewNames(names)}. A link is followed only when it is named.`] : [];
}

/** What is left of a budget when these notes follow the text as warnings. */
export function roomBeside(notes: string[], budget: number): number {
  return notes.reduce((room, note) => room - note.length - "\nWarning: ".length, budget);
}
