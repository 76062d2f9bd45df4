import path from "node:path";
import type { ToolContext } from "../../../contract/tool.js";
import { groupDigits } from "../../../contract/wording.js";
import { yieldToEventLoop } from "../../../host/waiting.js";
import { type Entry, entryLine, type Listing } from "./entry-line.js";
import { listFolder } from "./list-folder.js";
import { type PageRequest, takePage } from "./page.js";

const MAX_ENTRIES = 10_000;
const WHOLE = { offset: 0, limit: Infinity, budget: Infinity };

/** A folder's entries down to `depth` levels, nearest first, each named by its path below the folder. */
export async function listTree(
  top: string,
  context: ToolContext,
  page: PageRequest,
  { depth, includeIgnored }: { depth: number; includeIgnored?: boolean },
): Promise<Listing> {
  const { entries: all, ignored } = listFolder(top, context, WHOLE, includeIgnored);
  for (const { name, type } of all) {
    if (type !== "directory" || name.split("/").length >= depth) continue;
    if (all.length > MAX_ENTRIES) {
      context.warn(`The listing stopped after ${groupDigits(MAX_ENTRIES)} entries. List a subfolder.`);
      break;
    }
    await yieldToEventLoop(context.signal);
    const inner = entriesIn(path.join(top, name), context, includeIgnored);
    if (!inner) context.warn(`${name}/ could not be listed.`);
    for (const entry of inner ?? []) all.push({ ...entry, name: `${name}/${entry.name}` });
  }
  const [entries, end] = takePage(all, page, entryLine);
  return { entries, total: all.length, ...end, ...(ignored && { ignored }) };
}

function entriesIn(folder: string, context: ToolContext, includeIgnored?: boolean): Entry[] | undefined {
  try {
    return context.mayRead(folder) ? listFolder(folder, context, WHOLE, includeIgnored).entries : undefined;
  } catch {
    return undefined;
  }
}
