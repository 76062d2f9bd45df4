import type { PathEffect } from "../contract/effects.js";
import { ToolError } from "../contract/errors.js";
import type { Settings } from "../contract/settings.js";
import type { Place } from "../contract/tool.js";
import { Locator } from "../host/locator.js";
import { below, contains, withSlashes } from "../host/paths.js";
import { foldCase, withListedName } from "../host/platform/file-names.js";
import { isNetworkPath, unusableName } from "../host/platform/windows-paths.js";
import { isSecret } from "../host/secrets.js";
import { logsFolder } from "../host/state-folder.js";
import type { Act } from "./act.js";

export const WORKSPACE_FILE = ".devtools.json";

/** What is needed to classify a call's effects. */
export interface ClassifyContext {
  place: Place;
  roots: readonly string[];
  settings: Pick<Settings, "home" | "config" | "env">;
  signal?: AbortSignal;
  /** Shared by the effects that are classified together. */
  locator?: Locator;
}

export function classifyPath({ kind, path, link }: PathEffect, context: ClassifyContext): Act {
  const written = context.place.resolve(path);
  refuseUnusable(written, kind, context);
  const { locator = new Locator() } = context;
  const real = link || kind === "delete" ? locator.link(written) : locator.real(written);
  return classifyLocation(kind, real, written, context);
}

/** Such a path must not even be looked up. */
export const isNetworkPathOutside = (written: string, roots: readonly string[]): boolean =>
  isNetworkPath(written) && !roots.some((root) => contains(foldCase(root), foldCase(written)));

/** Such a path can reach a file under a name that no rule has. */
function refuseUnusable(written: string, kind: PathEffect["kind"], { roots }: ClassifyContext): void {
  const isElsewhere = isNetworkPathOutside(written, roots);
  const reason = isElsewhere ? "it is a device, or a network path outside the roots" : unusableName(written, kind);
  if (!reason) return;
  const message = `${withSlashes(written)} cannot be used on Windows: ${reason}.`;
  throw new ToolError("invalid_arguments", message, "Use the name that list_dir shows, or choose another.");
}

/** With `contents: false` only the name is seen, as by `ls`, so a secret needs no guard. */
export function classifyLocation(
  kind: PathEffect["kind"],
  real: string,
  written: string,
  { place, roots, settings }: ClassifyContext,
  { contents = true } = {},
): Act {
  // A path whose last link was not followed still has the caller's spelling of its last name.
  const listed = kind === "read" ? real : withListedName(real);
  const paths = [...new Set([real, listed, written])];
  const root = roots.find((each) => contains(each, real));
  const name = root ? place.display(real) : withSlashes(real);
  const act = (situation: Act["situation"], why = ""): Act => ({
    kind,
    situation,
    paths,
    what: `${kind} ${name}${why}`,
  });

  const inState = contains(settings.home, real) && !(root && root !== settings.home && contains(settings.home, root));
  if (inState && kind === "read" && contains(logsFolder(settings.home), real)) return act("read");
  if (inState) return act("forbidden", ", which is in devtools-kit's own state folder");
  if (foldCase(listed) === foldCase(settings.config)) return act("forbidden", ", the user's settings file");

  if (!root) {
    const through = real === written ? "" : ` (the real location of ${place.display(written)})`;
    return act(kind === "read" ? "guarded-read" : "guarded-write", `${through}, which is outside the roots`);
  }
  if (kind === "read")
    return contents && paths.some(isSecret) ? act("guarded-read", ", which may hold secrets") : act("read");
  // Either spelling: .git or the settings file may be a symlink to somewhere harmless-looking.
  const parts = paths.flatMap((each) => (contains(root, each) ? below(root, each).toLowerCase().split("/") : []));
  if (parts.includes(".git")) return act("guarded-write", ", which is git's own data");
  if (parts.includes(WORKSPACE_FILE)) return act("guarded-write", ", which holds permission rules");
  return act(kind);
}
