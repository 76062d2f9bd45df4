import { Lines } from "../../../../host/text/lines.js";
import type { Target } from "../backend.js";
import type { Located } from "../definition.js";
import { ts } from "./compiler.js";
import { declarationsOf, locate, offsetOf, originOf } from "./locate.js";
import { outlineScript } from "./outline.js";
import { projectsUsing } from "./related.js";
import type { Workspace } from "./workspace.js";

/** Where a name is defined, in whichever file that is. */
export async function definitionsOf(target: Target, workspace: Workspace): Promise<Located[]> {
  const { node, checker } = await locate(target, workspace, workspace.view());
  return declarationsOf(node, checker).flatMap((declaration) => {
    const { path, start } = offsetOf(ts.getNameOfDeclaration(declaration) ?? declaration);
    const match = outlineScript(declaration.getSourceFile()).find(({ nameStart }) => nameStart === start);
    return match ? [{ ...match, path }] : [];
  });
}

/** Every use of a name, with its definition, in all the projects that mention it. */
export async function referencesOf(target: Target, workspace: Workspace) {
  const view = workspace.view();
  const { node, checker } = await locate(target, workspace, view);
  const origin = offsetOf(originOf(node, checker));
  const found = new Map<string, Set<number>>();
  for (const project of await projectsUsing(origin.path, node.getText(), [target.path], workspace, view)) {
    const { service } = project.at(view);
    for (const { fileName, textSpan } of service.getReferencesAtPosition(origin.path, origin.start) ?? []) {
      found.set(fileName, (found.get(fileName) ?? new Set()).add(textSpan.start));
    }
  }
  const references = [...found.keys()].sort().flatMap((path) => {
    const lines = new Lines(view.source(path)?.text ?? "");
    const rows = new Set([...(found.get(path) ?? [])].map((start) => lines.lineAt(start)));
    return [...rows].sort((a, b) => a - b).map((line) => ({ path, line, text: lines.textOf(line) }));
  });
  return { references, exact: true };
}
