import { placeAt } from "../../../../host/paths.js";
import { Lines } from "../../../../host/text/lines.js";
import { ambiguous, candidatesFor, lastName, noSuchSymbol } from "../../symbols/pick.js";
import type { Target } from "../backend.js";
import { type TS, ts } from "./compiler.js";
import { compiledOffsets, writtenOffset, writtenText } from "./components/positions.js";
import type { View } from "./disk.js";
import { owningProjects } from "./related.js";
import type { Workspace } from "./workspace.js";

/** A place in a file, as it is written. */
export interface FileOffset {
  path: string;
  start: number;
}

export const offsetOf = (node: TS.Node): FileOffset => ({
  path: node.getSourceFile().fileName,
  start: writtenOffset(node.getSourceFile(), node.getStart()) ?? 0,
});

/** The innermost node at an offset. */
export function nodeAt(file: TS.SourceFile, offset: number): TS.Node {
  const within = (node: TS.Node): TS.Node | undefined =>
    ts.forEachChild(node, (child) =>
      child.pos <= offset && offset < child.end ? (within(child) ?? child) : undefined,
    );
  return within(file) ?? file;
}

/** The node for a place in the written text. */
export const nodeWrittenAt = (file: TS.SourceFile, offset: number): TS.Node =>
  nodeAt(file, compiledOffsets(file, offset)[0] ?? 0);

/** Loaded on first use, as it brings in the built-in compiler beside the project's. */
export async function definitionsIn(file: TS.SourceFile) {
  const { outlineOf } = await import("./outline.js");
  return outlineOf({ path: file.fileName, text: writtenText(file) });
}

/** The identifiers in a file that read `name`. */
export function identifiersNamed(name: string, file: TS.SourceFile): TS.Node[] {
  const found: TS.Node[] = [];
  for (let at = file.text.indexOf(name); at !== -1; at = file.text.indexOf(name, at + name.length)) {
    const node = nodeAt(file, at);
    if (ts.isMemberName(node) && node.text === name && node.getStart() === at) found.push(node);
  }
  return found;
}

/** The symbol that a request names in a file, which may define it, import it or just use it. */
export async function locate(target: Target, workspace: Workspace, view: View) {
  const [project] = await owningProjects([target.path], workspace, view);
  const program = project?.at(view).program;
  const file = program?.getSourceFile(target.path);
  const shown = placeAt(target.cwd).display(target.path);
  if (!project || !program || !file) throw noSuchSymbol(target, shown, []);
  const checker = program.getTypeChecker();
  const lines = new Lines(writtenText(file));
  const lineOf = (node: TS.Node) => lines.lineAt(offsetOf(node).start);
  const isWritten = (node: TS.Node) => {
    const offset = writtenOffset(file, node.getStart());
    return offset !== undefined && nodeWrittenAt(file, offset) === node;
  };
  const definitions = await definitionsIn(file);
  const defined = candidatesFor(target, definitions);
  const used = target.symbol ? identifiersNamed(lastName(target.symbol), file).filter(isWritten) : [];
  const onLine = used.filter((node) => lineOf(node) === target.line);
  const named = defined.map(({ nameStart }) => nodeWrittenAt(file, nameStart));
  const imports = used.filter((node) => ts.findAncestor(node, ts.isImportDeclaration));
  const isMember = target.symbol !== undefined && lastName(target.symbol) !== target.symbol;
  const nodes = [
    named.filter((node) => onLine.includes(node)),
    onLine,
    defined.every(({ local }) => local) && !isMember ? imports : [],
    named,
    used.filter((node) => !isMember || belongsTo(node, target.symbol ?? "", checker)),
  ].find((choice) => choice.length > 0);

  // A getter and its setter, or all the uses of an import, are one symbol.
  const distinct = new Map((nodes ?? []).toReversed().map((node) => [meaningOf(node, checker) ?? "unknown", node]));
  const [node, other] = [...distinct.values()].sort((a, b) => a.pos - b.pos);
  if (!node) throw noSuchSymbol(target, shown, definitions);
  if (other) {
    const rows = [...distinct.values()].map(lineOf).sort((a, b) => a - b);
    throw ambiguous(
      target,
      rows.map((line) => ({ path: shown, line, label: lines.textOf(line).trim() })),
    );
  }
  return { node, checker, project };
}

function belongsTo(node: TS.Node, qualified: string, checker: TS.TypeChecker): boolean {
  const symbol = checker.getSymbolAtLocation(node);
  return [node.parent.getText(), symbol && checker.getFullyQualifiedName(symbol)].some((name) =>
    name?.endsWith(qualified),
  );
}

function symbolAt(node: TS.Node, checker: TS.TypeChecker): TS.Symbol | undefined {
  const isShorthand = ts.isShorthandPropertyAssignment(node.parent);
  return isShorthand ? checker.getShorthandAssignmentValueSymbol(node.parent) : checker.getSymbolAtLocation(node);
}

/** The declarations behind a name, through any imports and re-exports. */
export function declarationsOf(node: TS.Node, checker: TS.TypeChecker): TS.Declaration[] {
  const symbol = symbolAt(node, checker);
  const original = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return original?.declarations ?? symbol?.declarations ?? [];
}

const meaningOf = (node: TS.Node, checker: TS.TypeChecker) => declarationsOf(node, checker)[0];

/** Where this spelling of a name comes from: its definition, or else the `import … as` that gave it. */
export function originOf(node: TS.Node, checker: TS.TypeChecker): TS.Node {
  let origin = node;
  const seen = new Set<TS.Symbol>();
  for (let symbol = symbolAt(node, checker); symbol && !seen.has(symbol); ) {
    seen.add(symbol);
    const [declaration] = symbol.declarations ?? [];
    const name = declaration && ts.getNameOfDeclaration(declaration);
    if (name?.getText() !== node.getText() || writtenOffset(name.getSourceFile(), name.getStart()) === undefined) break;
    origin = name;
    symbol = symbol.flags & ts.SymbolFlags.Alias ? checker.getImmediateAliasedSymbol(symbol) : undefined;
  }
  return origin;
}
