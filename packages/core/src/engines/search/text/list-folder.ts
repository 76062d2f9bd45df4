import { type Dirent, lstatSync, readdirSync, readlinkSync } from "node:fs";
import path from "node:path";
import type { Place } from "../../../contract/tool.js";
import { requireFolder } from "../../../host/kind-of.js";
import { realLocation } from "../../../host/paths.js";
import { planWalk } from "../../../host/walk/walk.js";
import { type Entry, entryLine, ignoredLine, type Listing } from "./entry-line.js";
import { type PageRequest, takePage } from "./page.js";

const MAX_IGNORED_NAMES = 10;

/** One folder's entries: folders first, then by name. */
export function listFolder(absolute: string, place: Place, page: PageRequest, includeIgnored?: boolean): Listing {
  requireFolder(absolute, place);
  const folder = realLocation(absolute);
  const { rules } = planWalk(folder, { includeIgnored, named: folder !== place.cwd });
  const visible: Dirent[] = [];
  const hidden: string[] = [];
  for (const entry of readdirSync(folder, { withFileTypes: true }).sort(foldersFirst)) {
    if (entry.name === ".git") continue;
    const isIgnored = rules?.ignores(path.join(folder, entry.name), entry.isDirectory());
    if (isIgnored) hidden.push(entry.name + (entry.isDirectory() ? "/" : ""));
    else visible.push(entry);
  }
  const ignored = hidden.length > 0 ? { total: hidden.length, names: hidden.slice(0, MAX_IGNORED_NAMES) } : undefined;
  const entries: Entry[] = [];
  const [shown, end] = takePage(visible, { ...page, budget: page.budget - ignoredLine(ignored).length }, (dirent) => {
    const entry = describe(folder, dirent);
    entries.push(entry);
    return entryLine(entry);
  });
  return { entries: entries.slice(0, shown.length), total: visible.length, ...end, ...(ignored && { ignored }) };
}

const foldersFirst = (a: Dirent, b: Dirent) =>
  Number(b.isDirectory()) - Number(a.isDirectory()) || (a.name < b.name ? -1 : 1);

function describe(folder: string, entry: Dirent): Entry {
  const { name } = entry;
  if (entry.isDirectory()) return { name, type: "directory", size: 0 };
  const type = entry.isSymbolicLink() ? "symlink" : "file";
  const absolute = path.join(folder, name);
  try {
    return {
      name,
      type,
      size: lstatSync(absolute).size,
      ...(type === "symlink" && { target: readlinkSync(absolute) }),
    };
  } catch {
    // It has just gone, or its name is not UTF-8. The rest of the folder is still worth listing.
    return { name, type, size: 0 };
  }
}
