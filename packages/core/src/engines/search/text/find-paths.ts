import { statSync } from "node:fs";
import type { Paged } from "../../../contract/result.js";
import type { Place, ToolContext } from "../../../contract/tool.js";
import { onOneLine } from "../../../contract/wording.js";
import { requireFolder } from "../../../host/kind-of.js";
import { leftOut } from "../../../host/walk/left-out.js";
import { eachFile } from "../../../host/walk/list-files.js";
import { scanTop } from "../../../host/walk/top-scan.js";
import { ignoredNote, newsIn, roomBeside, skippedNote, symlinkNote } from "./notes.js";
import { type PageRequest, takePage } from "./page.js";
import { openScope } from "./scope.js";
import type { Target } from "./target.js";

export interface FoundPaths extends Paged {
  paths: string[];
  total: number;
}

/** The files of a scope, newest first. Those of the same age go by name, so that pages never overlap. */
export async function findPaths(
  target: Target,
  page: PageRequest,
  caller: Place & Pick<ToolContext, "signal" | "use">,
): Promise<{ found: FoundPaths; notes: string[] }> {
  requireFolder(target.start, caller);
  const scope = openScope(target, caller);
  const { walk, glob, namedFile } = scope;
  const files: { file: string; time: number }[] = [];
  const add = (file: string) => files.push({ file, time: modifiedAt(scope.absolute(file)) });
  if (namedFile) add(namedFile);
  // Sorted here: ripgrep's own sort uses one thread, and leaves ties in the order of the disk.
  const skipped = walk ? await eachFile(walk, glob, (file) => file === namedFile || add(file), caller.signal) : [];
  files.sort((a, b) => b.time - a.time || (a.file < b.file ? -1 : 1));

  const news = newsIn(caller.use(leftOut), scope);
  const notes = skippedNote(skipped, scope, news);
  if (walk) {
    const seen = scanTop(walk);
    notes.push(...symlinkNote(seen, scope, false, news), ...(files.length === 0 ? ignoredNote(seen, scope) : []));
  }
  const budget = roomBeside(notes, page.budget);
  const [shown, end] = takePage(files, { ...page, budget }, ({ file }) => onOneLine(scope.display(file)));
  return { found: { paths: shown.map(({ file }) => scope.display(file)), total: files.length, ...end }, notes };
}

function modifiedAt(file: string): number {
  try {
    return statSync(file).mtimeMs;
  } catch {
    return 0;
  }
}
