// In `module.exports = { old }` the compiler sees a variable and a property. To the author they are one export.
import { type TS, ts } from "./compiler.js";
import { type FileOffset, identifiersNamed, nodeAt, offsetOf } from "./locate.js";

export function isCommonJsExport(node: TS.Node): node is TS.ShorthandPropertyAssignment {
  const assignment = ts.isShorthandPropertyAssignment(node) ? node.parent.parent : undefined;
  return (
    assignment !== undefined && ts.isBinaryExpression(assignment) && assignment.left.getText() === "module.exports"
  );
}

/** Where the export is imported by its name. In `const { old } = …` that name also declares a variable. */
export function importersOf(exported: TS.ShorthandPropertyAssignment, program: TS.Program) {
  const checker = program.getTypeChecker();
  const { text } = exported.name;
  const isImport = (name: TS.Node) => {
    const { parent } = name;
    const isBinding = ts.isBindingElement(parent);
    if (isBinding || ts.isImportSpecifier(parent) || ts.isExportSpecifier(parent)) {
      if ((parent.propertyName ?? parent.name) !== name) return false;
    } else if (!isMemberOf(parent, name)) return false;
    const property = isBinding ? checker.getTypeAtLocation(parent.parent).getProperty(text) : undefined;
    return [property, checker.getSymbolAtLocation(name)].some((symbol) => leadsTo(exported, symbol, checker));
  };
  return program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile && file.text.includes(text))
    .flatMap((file) => [...identifiersNamed(text, file), ...keysNamed(text, file)])
    .filter(isImport)
    .map((name) => ({
      spot: insideQuotes(name),
      declares: !isMemberOf(name.parent, name) && (name.parent as TS.NamedDeclaration).name === name,
    }));
}

const isMemberOf = (access: TS.Node, name: TS.Node) =>
  ts.isPropertyAccessExpression(access)
    ? access.name === name
    : ts.isElementAccessExpression(access) && ts.isStringLiteralLike(name);

function leadsTo(declaration: TS.Declaration, start: TS.Symbol | undefined, checker: TS.TypeChecker): boolean {
  const chain = new Set([start]);
  for (const symbol of chain) {
    if (symbol?.declarations?.includes(declaration)) return true;
    if (symbol && symbol.flags & ts.SymbolFlags.Alias) chain.add(checker.getImmediateAliasedSymbol(symbol));
  }
  return false;
}

/** The strings in `module["name"]`. */
function keysNamed(name: string, file: TS.SourceFile): TS.Node[] {
  return [...file.text.matchAll(/\[\s*["'`]/g)]
    .map(({ index, 0: opening }) => nodeAt(file, index + opening.length))
    .filter((node) => ts.isStringLiteralLike(node) && node.text === name);
}

function insideQuotes(name: TS.Node): FileOffset {
  const { path, start } = offsetOf(name);
  return { path, start: ts.isStringLiteralLike(name) ? start + 1 : start };
}
