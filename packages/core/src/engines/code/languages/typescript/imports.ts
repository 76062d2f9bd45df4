import { posix } from "node:path";
import { ToolError } from "../../../../contract/errors.js";
import { placeAt } from "../../../../host/paths.js";
import { usualLineEnding } from "../../../../host/text/line-ending.js";
import { isScript } from "../file-types.js";
import type { Location } from "../sources.js";
import { type TS, ts } from "./compiler.js";
import { owningProjects, projectsUsing } from "./related.js";
import { componentsMentioning, Rewrites, requireParses, requireSoundConfigs } from "./rewrites.js";
import type { Workspace } from "./workspace.js";

/** The edits that keep imports right, to a file and from it, when it moves. They count in the unmoved files. */
export async function moveFile({ path, destination, cwd }: Location & { destination: string }, workspace: Workspace) {
  if (!isScript(destination)) {
    const message = `destination ${placeAt(cwd).display(destination)} is neither a folder nor a TypeScript or JavaScript file.`;
    throw new ToolError("invalid_arguments", message, "Give the file's whole new path, with its extension.");
  }
  const view = workspace.view();
  const [stem = ""] = posix.basename(path).split(".");
  // An index file is imported by its folder's name, or as ".", so that any file with an import may mean it.
  const projects = await projectsUsing(path, stem === "index" ? "" : stem, [], workspace, view);
  requireSoundConfigs(projects, view, placeAt(cwd));
  const rewrites = new Rewrites(view);
  for (const project of projects) {
    rewrites.addAll(project.at(view).service.getEditsForFileRename(path, destination, {}, {}));
  }
  return {
    rewrites: rewrites.list().filter((file) => !workspace.isLibrary(file.path)),
    unreached: await componentsMentioning(stem, workspace, view),
  };
}

/** Sorts and merges a file's imports, and drops the unused ones. */
export async function organizeImports({ path, cwd }: Location, workspace: Workspace) {
  const view = workspace.view();
  const projects = (await owningProjects([path], workspace, view)).slice(0, 1);
  requireSoundConfigs(projects, view, placeAt(cwd));
  requireParses(path, view, placeAt(cwd));
  const style = styleOf(view.source(path)?.text ?? "");
  const rewrites = new Rewrites(view);
  for (const project of projects) {
    rewrites.addAll(project.at(view).service.organizeImports({ type: "file", fileName: path }, style, {}));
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
