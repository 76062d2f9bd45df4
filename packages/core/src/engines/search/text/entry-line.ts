// Apart from the listing and the search, which measure these lines, so that showing them loads nothing else.
import { formatBytes, groupDigits, onOneLine, shorten } from "../../../contract/wording.js";
import type { FileCount } from "./grep.js";
import type { Entry, Listing } from "./list-folder.js";

export function entryLine({ name, type, size, target = "?" }: Entry): string {
  const shown = onOneLine(name);
  if (type === "directory") return `${shown}/`;
  return type === "symlink" ? `${shown} -> ${onOneLine(target)}` : `${shown} (${formatBytes(size)})`;
}

export const countLine = ({ path, count }: FileCount): string => `${onOneLine(path)}: ${count}`;

export function ignoredLine(ignored: Listing["ignored"]): string {
  if (!ignored) return "";
  const names = ignored.names.map((name) => shorten(onOneLine(name), 60)).join(", ");
  const more = ignored.total - ignored.names.length;
  return `[Ignored: ${names}${more ? ` and ${groupDigits(more)} more` : ""}. list_dir shows them with include_ignored.]`;
}
