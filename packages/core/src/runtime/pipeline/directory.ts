import { ToolError } from "../../contract/errors.js";
import { notFound } from "../../host/not-found.js";
import { respell } from "../../host/path-spelling.js";
import { contains, isDirectory, placeAt, realLocation, resolvePath } from "../../host/paths.js";
import { currentDirectory } from "../../host/roots.js";

/** The directory of a call: `repo_path`, else a fork's own, else the current directory if it lies in a root, else the first root. */
export function callDirectory(
  roots: readonly string[],
  repoPath: string | undefined,
  forkDirectory?: string,
): { cwd: string; workspace: string } {
  const [firstRoot] = roots;
  if (firstRoot === undefined) {
    const hint =
      "Ask the user to start devtools with --root <project folder>. The home folder and / are roots only when named so.";
    throw new ToolError("denied", "There is no root to work in.", hint);
  }
  const rootOf = (folder: string) => roots.find((root) => contains(root, folder));
  const current = currentDirectory();
  const isInRoot = forkDirectory === undefined && current !== undefined && rootOf(current) && isDirectory(current);
  const usual = isInRoot ? current : (forkDirectory ?? firstRoot);
  const named = repoPath === undefined ? undefined : respell(repoPath, placeAt(usual), { creates: false }).path;
  const cwd = named === undefined ? usual : realLocation(resolvePath(usual, named));
  if ((isInRoot && cwd === current) || isDirectory(cwd)) return { cwd, workspace: rootOf(cwd) ?? firstRoot };
  const hint =
    repoPath === undefined ? "Create it again, or pass another repo_path." : notFound(cwd, placeAt(usual)).hint;
  throw new ToolError("not_found", `There is no folder ${cwd} to work in.`, hint);
}
