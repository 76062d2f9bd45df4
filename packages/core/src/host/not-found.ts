import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import { nearest } from "../contract/wording.js";
import { ancestors } from "./paths.js";

/** The error for a missing path, with the existing paths that it could be a slip for. */
export function notFound(absolute: string, place: Place): ToolError {
  const near = nearPaths(absolute).map(place.display);
  const hint = near.length
    ? `Did you mean ${near.join(" or ")}?`
    : `Look for it with glob_search, pattern ${JSON.stringify(`**/${path.basename(absolute)}`)}.`;
  return new ToolError("not_found", `${place.display(absolute)} does not exist.`, hint);
}

/** Walks down from the last folder that exists, taking the nearest names at each level. */
function nearPaths(absolute: string): string[] {
  const start = [...ancestors(absolute)].find(existsSync) ?? absolute;
  let found = [start];
  for (const name of path.relative(start, absolute).split(path.sep)) {
    found = found
      .flatMap((folder) => nearest(name, namesIn(folder), 3).map((near) => path.join(folder, near)))
      .slice(0, 9);
  }
  return found.filter((each) => each !== absolute).slice(0, 3);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
