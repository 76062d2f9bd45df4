import { existsSync } from "node:fs";
import path from "node:path";
import { ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import { nearest } from "../contract/wording.js";
import { ancestors, contains, entriesOf, namesIn } from "./paths.js";

const MAX_SUGGESTIONS = 3;
/** The search for a file of the same name must not make an error slow. */
const MAX_ENTRIES_SEEN = 5000;

/** The error for a missing path, with the existing paths that it could be a typo of. */
export function notFound(absolute: string, place: Place): ToolError {
  const message = `${place.display(absolute)} does not exist.`;
  if (place.display(absolute).includes("*")) {
    const hint = "A path is never a pattern. Give a glob to glob_search as pattern, or to grep_search as include.";
    return new ToolError("not_found", message, hint);
  }
  const existing = [...ancestors(absolute)].find(existsSync) ?? absolute;
  const missing = path.relative(existing, absolute).split(path.sep);
  if (hasInvalidUtf8Name(existing, missing)) {
    const hint = "Rename it with shell_exec, using a * for each \uFFFD.";
    return new ToolError("not_found", `${place.display(absolute)} cannot be opened: its name is not UTF-8.`, hint);
  }
  const found = new Set([...sameNamed(absolute, place.cwd).slice(0, 2), ...nearPaths(existing, missing)]);
  found.delete(absolute);
  const near = [...found].slice(0, MAX_SUGGESTIONS).map(place.display);
  const hint = near.length
    ? `Did you mean ${near.join(" or ")}?`
    : `Look for it with glob_search, pattern ${JSON.stringify(`**/${path.basename(absolute)}`)}.`;
  return new ToolError("not_found", message, hint);
}

/** Listings show each stray byte of a name as U+FFFD, and that spelling leads nowhere. */
function hasInvalidUtf8Name(folder: string, [name = ""]: string[]): boolean {
  return name.includes("\uFFFD") && namesIn(folder).includes(name);
}

/** Walks down from the last folder that exists, taking the nearest names at each level. */
function nearPaths(start: string, missing: string[]): string[] {
  let found = [start];
  for (const name of missing) {
    found = found
      .flatMap((folder) => nearest(name, namesIn(folder), 3).map((near) => path.join(folder, near)))
      .slice(0, 9);
  }
  return found;
}

/** Entries of the same name elsewhere under `top`, those whose path ends most alike first. */
function sameNamed(absolute: string, top: string): string[] {
  if (!contains(top, absolute)) return [];
  const wanted = path.basename(absolute);
  const found: string[] = [];
  const folders = [top];
  let seen = 0;
  for (const folder of folders) {
    const entries = entriesOf(folder);
    for (const entry of entries) {
      if (entry.name === wanted) found.push(path.join(folder, wanted));
      if (entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name)) folders.push(path.join(folder, entry.name));
    }
    seen += entries.length + 1;
    if (seen > MAX_ENTRIES_SEEN) break;
  }
  const namesBack = absolute.split(path.sep).reverse();
  const commonEnding = (other: string) =>
    other
      .split(path.sep)
      .reverse()
      .findIndex((name, index) => name !== namesBack[index]);
  return found.filter((each) => each !== absolute).sort((a, b) => commonEnding(b) - commonEnding(a));
}
