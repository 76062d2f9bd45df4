import { readdirSync } from "node:fs";
import { basename, sep } from "node:path";
import { ToolError } from "../contract/errors.js";
import type { ToolContext } from "../contract/tool.js";
import { contains, linkLocation } from "../host/paths.js";
import { withListedName } from "../host/platform/file-names.js";
import type { Draft } from "./draft.js";
import { statEntry } from "./entry.js";

type Caller = Pick<ToolContext, "roots" | "resolve" | "display">;

const isGit = (name: string) => name.toLowerCase() === ".git";

const forbiddenError = (what: string) =>
  new ToolError(
    "denied",
    `${what}, which no mode or rule allows. Nothing was changed.`,
    "Name the files that you mean, or ask the user to do it.",
  );

export function stageDelete(path: string, recursive: boolean, draft: Draft, caller: Caller): void {
  const real = refuseRootOrGit(path, "delete", caller);
  const name = caller.display(real);
  if (!recursive && statEntry(real)?.isDirectory() && readdirSync(real).length > 0) {
    const hint = "Set recursive to true to delete it with all that is in it.";
    throw new ToolError("invalid_arguments", `${name} is a folder that is not empty.`, hint);
  }
  const git = draft.removeTree(path).find((each) => isGit(basename(each)));
  if (git) throw forbiddenError(`Deleting ${name} would delete ${caller.display(git)}`);
}

export function stageMove(path: string, destination: string, draft: Draft, caller: Caller): void {
  const real = refuseRootOrGit(path, "move", caller);
  // As for mv, a closing slash means "into this folder".
  const intoFolder = destination.endsWith("/") && !statEntry(real)?.isDirectory();
  draft.move(path, intoFolder ? destination + basename(real) : destination);
}

/** Gives the path's real location. */
function refuseRootOrGit(path: string, verb: "delete" | "move", { roots, resolve, display }: Caller): string {
  const real = withListedName(linkLocation(resolve(path)));
  if (roots.some((root) => contains(real, root))) throw forbiddenError(`That would ${verb} a root`);
  const withinRoot = real.slice(roots.find((root) => contains(root, real))?.length ?? 0);
  if (withinRoot.split(sep).some(isGit)) throw forbiddenError(`That would ${verb} git's own data (${display(real)})`);
  return real;
}
