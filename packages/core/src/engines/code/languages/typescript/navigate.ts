import { ToolError } from "../../../../contract/errors.js";
import { escapeRegex } from "../../../../contract/wording.js";
import { Lines } from "../../../../host/text/lines.js";
import type { Reference } from "../../symbols/pick.js";
import type { Target, TypeDescription } from "../backend.js";
import type { Located } from "../definition.js";
import { type TS, ts } from "./compiler.js";
import { remembered, type View } from "./disk.js";
import { untypedUses } from "./leftovers.js";
import { declarationsOf, definitionsIn, locate, offsetOf, originOf } from "./locate.js";
import { occurrences } from "./occurrences.js";
import { projectsUsing } from "./related.js";
import { unreadableMentioning } from "./rewrites.js";
import type { Workspace } from "./workspace.js";

/** Where a name is defined, in whichever file that is. */
export async function definitionsOf(target: Target, workspace: Workspace): Promise<Located[]> {
  const { node, checker } = await locate(target, workspace, workspace.view());
  const found: Located[] = [];
  for (const declaration of declarationsOf(node, checker)) {
    const { path, start } = offsetOf(ts.getNameOfDeclaration(declaration) ?? declaration);
    const match = (await definitionsIn(declaration.getSourceFile())).find(({ nameStart }) => nameStart === start);
    if (match) found.push({ ...match, path });
  }
  return found;
}

type Search = (service: TS.LanguageService, path: string, offset: number) => readonly TS.DocumentSpan[] | undefined;

/** Runs a search from the symbol's definition, in all the projects that mention it. */
async function searchProjects(target: Target, workspace: Workspace, view: View, search: Search) {
  const { node, checker } = await locate(target, workspace, view);
  const [origin, name] = [offsetOf(originOf(node, checker)), node.getText()];
  const { projects, outOfReach } = await projectsUsing(origin.path, name, [target.path], workspace, view);
  const found = projects.flatMap((project) => {
    const { service, program } = project.at(view);
    return occurrences(origin, program, (path, offset) => search(service, path, offset));
  });
  return { origin, name, found, projects, outOfReach };
}

/** Every use of a name, with its definition. In files that the compiler cannot follow, it is matched by name. */
export async function referencesOf(target: Target, workspace: Workspace) {
  const view = workspace.view();
  const search: Search = (service, path, offset) => service.getReferencesAtPosition(path, offset);
  const { name, found, projects, outOfReach } = await searchProjects(target, workspace, view, search);
  const starts = new Map<string, number[]>();
  for (const { path, start } of found) remembered(starts, path, () => []).push(start);
  const astro = (await unreadableMentioning(name, workspace, view)).filter((path) => path.endsWith(".astro"));
  const word = new RegExp(`(?<![\\w$])${escapeRegex(name)}(?![\\w$])`, "g");
  const byName = [...astro, ...outOfReach].flatMap((path) =>
    [...(view.source(path)?.text ?? "").matchAll(word)].map(({ index }) => ({ path, start: index })),
  );
  for (const { path, start } of byName) remembered(starts, path, () => []).push(start);
  const references = [...starts.keys()].sort().flatMap((path) => {
    const lines = new Lines(view.source(path)?.text ?? "");
    const rows = new Set(starts.get(path)?.map((start) => lines.lineAt(start)));
    return [...rows].sort((a, b) => a - b).map((line) => ({ path, line, text: lines.textOf(line) }));
  });
  const programs = projects.map((project) => project.at(view).program);
  const isListed = (use: Reference) => references.some(({ path, line }) => path === use.path && line === use.line);
  const unresolved = untypedUses(name, programs, workspace).filter((use) => !isListed(use));
  return { references, exact: byName.length === 0, unresolved };
}

/** An object literal that implements an interface is given as the definition that holds it. */
export async function implementationsOf(target: Target, workspace: Workspace): Promise<Located[]> {
  const search: Search = (service, path, offset) => service.getImplementationAtPosition(path, offset);
  const { origin, found } = await searchProjects(target, workspace, workspace.view(), search);
  const outlines = new Map<string, ReturnType<typeof definitionsIn>>();
  const located = new Map<string, Located>();
  for (const { path, start, file } of found) {
    if (workspace.isLibrary(path)) continue;
    const definitions = await remembered(outlines, path, () => definitionsIn(file));
    const match = definitions.findLast((each) => each.start <= start && start < each.end);
    const isItself = path === origin.path && match?.nameStart === origin.start;
    if (match && !isItself) located.set(`${path}:${match.nameStart}`, { ...match, path });
  }
  return [...located.values()].sort((a, b) => a.path.localeCompare(b.path) || a.start - b.start);
}

export async function typeOf(target: Target, workspace: Workspace): Promise<TypeDescription> {
  const view = workspace.view();
  const { node, checker, project } = await locate(target, workspace, view);
  const [declaration] = declarationsOf(node, checker);
  // At an import the compiler describes the alias, so it is asked at the definition.
  const isImported = ts.findAncestor(checker.getSymbolAtLocation(node)?.declarations?.[0], ts.isImportDeclaration);
  const at = (isImported && declaration && ts.getNameOfDeclaration(declaration)) || node;
  const info = project.at(view).service.getQuickInfoAtPosition(at.getSourceFile().fileName, at.getStart());
  if (!info) {
    throw new ToolError("not_found", `The compiler knows no type for ${node.getText()}.`, "Name another symbol.");
  }
  const tags = (info.tags ?? []).map(({ name, text }) => `@${name} ${ts.displayPartsToString(text)}`.trim());
  return {
    signature: ts.displayPartsToString(info.displayParts),
    documentation: [ts.displayPartsToString(info.documentation), ...tags].filter(Boolean).join("\n"),
    path: declaration?.getSourceFile().fileName,
  };
}
