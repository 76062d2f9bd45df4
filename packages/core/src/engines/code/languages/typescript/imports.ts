import { posix } from "node:path";
import { ToolError } from "../../../../contract/errors.js";
import { placeAt } from "../../../../host/paths.js";
import { usualLineEnding } from "../../../../host/text/line-ending.js";
import { isComponent, isScript } from "../file-types.js";
import type { Location } from "../sources.js";
import { type TS, ts } from "./compiler.js";
import { owningProjects, projectsUsing } from "./related.js";
import { Rewrites, requireParses, requireSoundConfigs, unreadableMentioning } from "./rewrites.js";
import type { Workspace } from "./workspace.js";

/** The edits that keep imports right, to a file and from it, when it moves. They count in the unmoved files. */
export async function moveFile({ path, destination, cwd }: Location & { destination: string }, workspace: Workspace) {
  if (isComponent(path) ? posix.extname(destination) !== posix.extname(path) : !isScript(destination)) {
    const message = `destination ${placeAt(cwd).display(destination)} is neither a folder nor a ${isComponent(path) ? posix.extname(path) : "TypeScript or JavaScript"} file.`;
    throw new ToolError("invalid_arguments", message, "Give the file's whole new path, with its extension.");
  }
  const view = workspace.view();
  const [stem = ""] = posix.basename(path).split(".");
  // An index file is imported by its folder's name, or as ".", so that any file with an import may mean it.
  const { projects } = await projectsUsing(path, stem === "index" ? "" : stem, [], workspace, view);
  requireSoundConfigs(projects, view, placeAt(cwd));
  const rewrites = new Rewrites(view);
  for (const project of projects) {
    const { service, program } = project.at(view);
    rewrites.addAll(service.getEditsForFileRename(path, destination, {}, {}), program);
  }
  return {
    rewrites: rewrites.list().filter((file) => !workspace.isLibrary(file.path)),
    unreached: await unreadableMentioning(stem, workspace, view),
  };
}

/** Sorts and merges a file's imports, and drops the unused ones. */
export async function organizeImports({ path, cwd }: Location, workspace: Workspace) {
  if (isComponent(path)) {
    throw new ToolError("unsupported", "A component's imports cannot be organized.", "Change them with file_edit.");
  }
  const view = workspace.view();
  const projects = (await owningProjects([path], workspace, view)).slice(0, 1);
  requireSoundConfigs(projects, view, placeAt(cwd));
  requireParses(path, view, placeAt(cwd));
  const style = styleOf(view.source(path)?.text ?? "");
  const rewrites = new Rewrites(view);
  for (const project of projects) {
    const { service, program } = project.at(view);
    rewrites.addAll(service.organizeImports({ type: "file", fileName: path }, style, {}), program);
  }
  return { rewrites: rewrites.list(), unreached: [] };
}

/** The compiler prints the imports anew, so it has to be told how the file writes them. */
function styleOf(text: string): TS.FormatCodeSettings {
  const [indent = "  "] = /^(\t| {2,})(?=[^\s*])/m.exec(text) ?? [];
  const hasSemicolons = /^(import|\}|export).*["'];/m.test(text);
  return {
    ...ts.getDefaultFormatCodeSettings(usualLineEnding(text)),
    convertTabsToSpaces: indent !== "\t",
    indentSize: indent === "\t" ? 4 : indent.length,
    semicolons: hasSemicolons ? ts.SemicolonPreference.Insert : ts.SemicolonPreference.Remove,
    insertSpaceAfterOpeningAndBeforeClosingNonemptyBraces: !/^import [^{\n]*\{\w/m.test(text),
  };
}
