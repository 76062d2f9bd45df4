import { ToolError } from "../../../../contract/errors.js";
import { placeAt } from "../../../../host/paths.js";
import { Lines } from "../../../../host/text/lines.js";
import { applySplices } from "../../../files/edit/splices.js";
import type { Target } from "../backend.js";
import { collisionIn, firstRebound } from "./collisions.js";
import { type TS, ts } from "./compiler.js";
import type { View } from "./disk.js";
import { leftoversOf } from "./leftovers.js";
import { type FileOffset, locate, offsetOf, originOf } from "./locate.js";
import { projectsUsing } from "./related.js";
import { type RenameSite, renameSites, spelled } from "./rename-sites.js";
import { Rewrites, requireParses, requireSoundConfigs, unreadableMentioning } from "./rewrites.js";
import type { Workspace } from "./workspace.js";

export async function rename(request: Target & { newName: string }, workspace: Workspace) {
  const { newName, path } = request;
  const view = workspace.view();
  const place = placeAt(request.cwd);
  const { node, checker } = await locate(request, workspace, view);
  const origin = originOf(node, checker);
  const oldName = requireRenamable(origin, newName);
  const from = offsetOf(origin);
  const { projects, outOfReach } = await projectsUsing(from.path, oldName, [path], workspace, view);
  requireSoundConfigs(projects, view, place);

  const refuse = ({ path, start }: FileOffset, trouble: string, seenIn: View) => {
    const where = `${place.display(path)}:${new Lines(seenIn.source(path)?.text ?? "").lineAt(start)}`;
    const message = `Renaming ${oldName} to ${newName} would ${trouble} at ${where}. Nothing was changed.`;
    return new ToolError("conflict", message, "Choose another new_name, or rename the other one first.");
  };
  const sites = renameSites(from, oldName, projects, view);
  const lengthAt = (site: RenameSite) => site.replaces ?? spelled(oldName, site).length;
  const rewrites = new Rewrites(view);
  for (const site of sites) {
    const span = { start: site.start, length: lengthAt(site) };
    rewrites.add(site.path, { span, newText: `${site.prefix}${spelled(newName, site)}${site.suffix}` });
  }
  const files = rewrites.list();
  if (files.length === 0 || [from, ...files].some((each) => workspace.isLibrary(each.path))) {
    const message = `${oldName} is not defined in this project, or implements a library's member. Nothing was changed.`;
    throw new ToolError("unsupported", message, "Name a symbol that the project defines.");
  }
  for (const file of files) requireParses(file.path, view, place);
  for (const project of projects) {
    const collision = collisionIn(project.at(view).program, sites, oldName, newName);
    if (collision) throw refuse(collision, `collide with the existing ${newName}`, view);
  }
  const renamed = workspace.view(
    new Map(files.map(({ path, splices }) => [path, applySplices(view.source(path)?.text ?? "", splices)])),
  );
  const leftovers = leftoversOf(
    oldName,
    sites,
    projects.map((project) => project.at(view).program),
    workspace,
    renamed,
  );
  const growth = (site: RenameSite) => spelled(newName, site).length - lengthAt(site);
  const rebound = firstRebound(from, sites, growth, (at) => renameSites(at, newName, projects, renamed));
  if (rebound) throw refuse(rebound, `change what ${newName} refers to`, renamed);
  const unreached = [...(await unreadableMentioning(oldName, workspace, view)), ...outOfReach];
  return { oldName, rewrites: files, leftovers, unreached };
}

const RESERVED = new Set(
  `await break case catch class const continue debugger default delete do else enum export extends false finally for
  function if implements import in instanceof interface let new null package private protected public return static
  super switch this throw true try typeof var void while with yield arguments eval undefined`.split(/\s+/),
);

/** Gives the present name. */
function requireRenamable(origin: TS.Node, newName: string): string {
  if (!ts.isMemberName(origin)) {
    const message = `${origin.getText()} is not a name that can be changed.`;
    throw new ToolError("unsupported", message, "Name a variable, function, type or member.");
  }
  const { parent } = origin;
  const isMember = ts.isClassElement(parent) || ts.isTypeElement(parent) || ts.isObjectLiteralElement(parent);
  const isName =
    /^#?[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(newName) &&
    newName.startsWith("#") === ts.isPrivateIdentifier(origin);
  if (!isName || (isMember ? newName === "constructor" : RESERVED.has(newName))) {
    const message = `new_name ${JSON.stringify(newName)} is not a valid name for ${origin.text}.`;
    throw new ToolError("invalid_arguments", message, "Pass a bare identifier that is no reserved word.");
  }
  if (newName === origin.text) {
    throw new ToolError("invalid_arguments", `It is called ${newName} already.`, "Pass a different new_name.");
  }
  return origin.text;
}
