import { isRecord } from "../../contract/schema.js";
import type { Place } from "../../contract/tool.js";

/** A call's arguments, with its directory counted from `place` and not from the session's first root. */
export function inDirectory(input: unknown, place: Place): unknown {
  if (!isRecord(input)) return input;
  const { repo_path, repoPath, ...own } = input;
  const given = (repo_path ?? repoPath) || ".";
  return { ...own, repo_path: typeof given === "string" ? place.resolve(given) : given };
}
