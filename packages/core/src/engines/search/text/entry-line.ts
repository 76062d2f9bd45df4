// The lines of listings and counts. The engines measure them to fill a page, and the tools print them.
import type { Paged } from "../../../contract/result.js";
import { formatBytes, groupDigits, onOneLine, shorten } from "../../../contract/wording.js";

export interface Entry {
  name: string;
  type: "file" | "directory" | "symlink";
  /** Bytes; 0 for a folder. */
  size: number;
  /** Where a symlink points. */
  target?: string;
}

export interface Listing extends Paged {
  entries: Entry[];
  total: number;
  /** The entries that ignore rules hide: how many, and the first few. */
  ignored?: { total: number; names: string[] };
}

export interface FileCount {
  path: string;
  count: number;
}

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
