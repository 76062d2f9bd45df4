// Apart from the listing itself, which measures these lines, so that showing them loads nothing else.
import { formatBytes, groupDigits, shorten } from "../../contract/wording.js";
import type { Entry, Listing } from "./list-folder.js";

export function entryLine({ name, type, size, target = "?" }: Entry): string {
  if (type === "directory") return `${name}/`;
  return type === "symlink" ? `${name} -> ${target}` : `${name} (${formatBytes(size)})`;
}

export function ignoredLine(ignored: Listing["ignored"]): string {
  if (!ignored) return "";
  const names = ignored.names.map((name) => shorten(name, 60)).join(", ");
  const more = ignored.total - ignored.names.length;
  return `[Ignored: ${names}${more ? ` and ${groupDigits(more)} more` : ""}. list_dir shows them with include_ignored.]`;
}
