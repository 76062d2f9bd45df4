// A replace that misses a file leaves the project half changed, so it says what it passed over.
import { join } from "node:path";
import type { ToolContext } from "../../../contract/tool.js";
import { count, someOf } from "../../../contract/wording.js";
import { contains, isDirectory, isFile, realLocation } from "../../../host/paths.js";
import { compileGlob } from "../../../host/walk/glob.js";
import { leftOut } from "../../../host/walk/left-out.js";
import { listFiles } from "../../../host/walk/list-files.js";
import { scanTop } from "../../../host/walk/top-scan.js";
import { planWalk } from "../../../host/walk/walk.js";

type Caller = Pick<ToolContext, "display" | "signal" | "mayRead" | "warn" | "use">;

/** The files of a folder that a replace looks into, as absolute paths. */
export async function coveredFiles(folder: string, include: string | undefined, caller: Caller): Promise<string[]> {
  const closed: string[] = [];
  const onSkipped = ({ path }: { path: string }) => closed.push(join(folder, path));
  const all = (await listFiles(folder, { include, signal: caller.signal, onSkipped })).map((name) =>
    join(folder, name),
  );
  const withheld = new Set(all.filter((file) => !caller.mayRead(file, { link: false })));
  // These are named whether they match or not, so once is enough.
  const news = (files: string[]) => caller.use(leftOut).news(files, (file) => `replace ${file}`);
  warnOfSkipped(news([...withheld]), "that you may not read", caller);
  warnOfSkipped(closed, "that cannot be opened", caller, "folder");
  warnOfSkipped(news(linksLeadingOut(folder, include)), "leading out of the folder", caller, "symlink");
  return all.filter((file) => !withheld.has(file));
}

function linksLeadingOut(folder: string, include?: string): string[] {
  const glob = compileGlob(include);
  return scanTop(planWalk(folder, {})).entries.flatMap(({ path, type, isIgnored }) => {
    const link = join(folder, path);
    const isWanted = type === "symlink" && !isIgnored() && (isDirectory(link) || (isFile(link) && glob.matches(path)));
    return isWanted && !contains(realLocation(folder), realLocation(link)) ? link : [];
  });
}

export function warnOfSkipped(paths: string[], why: string, { warn, display }: Caller, kind = "file"): void {
  if (paths.length > 0) warn(`Skipped ${count(paths.length, kind)} ${why}: ${someOf(paths.map(display))}.`);
}
