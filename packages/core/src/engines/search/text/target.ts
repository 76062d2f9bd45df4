import { existsSync } from "node:fs";
import path from "node:path";
import type { Place } from "../../../contract/tool.js";
import { contains, isDirectory } from "../../../host/paths.js";

/** Where a search starts, and the glob for what lies below that. */
export interface Target {
  /** Absolute. This is what the permission gate judges. */
  start: string;
  glob?: string;
  includeIgnored?: boolean;
}

const WILDCARD = /[*?[\]{}()!\\]/;

/** Moves the folders at the front of a glob into the path, so that `../x/*` and `/etc/*` are judged as paths are. */
export function locate(place: Place, given = ".", glob?: string): Target {
  const start = place.resolve(given);
  if (!glob || !isDirectory(start)) return { start, glob };
  const target = descend(place, start, glob);
  if (existsSync(target.start)) return target;
  // The glob may repeat the path, as `src/*.ts` does with the path `src`.
  const fromCwd = descend(place, place.cwd, glob);
  return contains(start, fromCwd.start) && existsSync(fromCwd.start) ? fromCwd : target;
}

function descend(place: Place, from: string, glob: string): Target {
  const names = glob.split("/");
  const folderOf = (depth: number) => {
    const front = `${names.slice(0, depth).join("/")}/`;
    return place.resolve(front.startsWith("~/") ? front : path.resolve(from, front));
  };
  // A folder that exists is meant literally, even if it is called [id].
  const isFolderName = (name: string, index: number) =>
    (index < names.length - 1 && !WILDCARD.test(name)) || (!name.includes("*") && isDirectory(folderOf(index + 1)));
  const depth = names.findIndex((name, index) => !isFolderName(name, index));
  if (depth === 0) return { start: from, glob };
  if (depth < 0) return { start: folderOf(names.length) };
  const rest = names.slice(depth).join("/");
  return { start: folderOf(depth), glob: rest.startsWith("**/") ? rest : `./${rest}` };
}
