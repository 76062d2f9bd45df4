// The ways in which a rename can go wrong although every name is replaced correctly.
import { type TS, ts } from "./compiler.js";
import { writtenOffset } from "./components/positions.js";
import { type FileOffset, identifiersNamed, nodeWrittenAt, offsetOf } from "./locate.js";
import { keyOf, type RenameSite } from "./rename-sites.js";
import { isModule } from "./surface.js";

/** A declaration of `newName` that would share a scope, a type or a module's exports with the renamed one. */
export function collisionIn(
  program: TS.Program,
  sites: RenameSite[],
  oldName: string,
  newName: string,
): FileOffset | undefined {
  const checker = program.getTypeChecker();
  for (const { path, start, prefix, suffix } of sites) {
    const file = program.getSourceFile(path);
    const name = file && nodeWrittenAt(file, start);
    // With a prefix the property keeps its name, and with a suffix the variable does.
    const keepsName = name && (ts.isShorthandPropertyAssignment(name.parent) ? prefix : suffix);
    const scope = name && !keepsName && scopeDeclaredIn(name);
    if (!file || !scope || name.getText() !== oldName) continue;
    const neighbour = identifiersNamed(newName, file).find((other) => scopeDeclaredIn(other) === scope);
    const [wider] = outerConflict(scope, newName, checker)?.declarations ?? [];
    const conflict = neighbour ?? wider;
    if (conflict) return offsetOf(conflict);
  }
  return exportCollision(program, new Set(sites.map(keyOf)), oldName, newName);
}

/** An inherited member; or, for a file that is no module, another file's global. */
function outerConflict(scope: TS.Node, name: string, checker: TS.TypeChecker): TS.Symbol | undefined {
  if (ts.isClassLike(scope) || ts.isInterfaceDeclaration(scope))
    return checker.getTypeAtLocation(scope).getProperty(name);
  const isGlobal = ts.isSourceFile(scope) && !isModule(scope) && /tsx?$/.test(scope.fileName);
  return isGlobal ? checker.resolveName(name, scope, ts.SymbolFlags.Value | ts.SymbolFlags.Type, false) : undefined;
}

/** The scope, class or object in which this identifier declares a name. Undefined if it only uses one. */
function scopeDeclaredIn(name: TS.Node): TS.Node | undefined {
  const declaration = name.parent as TS.NamedDeclaration | undefined;
  if (declaration?.name !== name || ts.isPropertyAccessExpression(declaration)) return undefined;
  if (writtenOffset(name.getSourceFile(), name.getStart()) === undefined) return undefined;
  if (ts.isExportSpecifier(declaration) || ts.isJsxAttribute(declaration)) return declaration.parent;
  if (ts.isParameterPropertyDeclaration(declaration, declaration.parent)) return declaration.parent.parent;
  return ts.findAncestor(declaration.parent, isScope);
}

function isScope(node: TS.Node): boolean {
  // A function's parameters and the top of its body are one scope.
  if (ts.isBlock(node)) return !ts.isFunctionLike(node.parent) && !ts.isCatchClause(node.parent);
  return [
    ts.isSourceFile,
    ts.isFunctionLike,
    ts.isClassLike,
    ts.isInterfaceDeclaration,
    ts.isTypeLiteralNode,
    ts.isTypeAliasDeclaration,
    ts.isObjectLiteralExpression,
    ts.isEnumDeclaration,
    ts.isModuleBlock,
    ts.isCaseBlock,
    ts.isCatchClause,
    ts.isForStatement,
    ts.isForOfStatement,
    ts.isForInStatement,
  ].some((is) => is(node));
}

/** A module that passes on the renamed export, perhaps by `export *`, and has one of the new name too. */
function exportCollision(program: TS.Program, renamed: Set<string>, oldName: string, newName: string) {
  const checker = program.getTypeChecker();
  for (const file of program.getSourceFiles()) {
    const passesOn = file.statements.some(ts.isExportDeclaration);
    const module = passesOn && checker.getSymbolAtLocation(file);
    if (!module) continue;
    const declarations = (name: string) => checker.tryGetMemberInModuleExports(name, module)?.declarations ?? [];
    const [conflict] = declarations(newName);
    const isRenamed = (each: TS.Declaration) => renamed.has(keyOf(offsetOf(ts.getNameOfDeclaration(each) ?? each)));
    if (conflict && declarations(oldName).some(isRenamed)) return offsetOf(conflict);
  }
  return undefined;
}

/**
 * Searches again in the renamed text, which must give the same places. One more is a name that ours has captured;
 * one fewer is ours, captured by another. Gives the first such place, in the renamed text.
 */
export function firstRebound(
  origin: FileOffset,
  sites: RenameSite[],
  growth: (site: RenameSite) => number,
  search: (from: FileOffset) => FileOffset[],
) {
  const shifts = new Map<string, number>();
  const moved = new Map<string, FileOffset>();
  for (const site of sites.toSorted((a, b) => a.start - b.start)) {
    const shift = (shifts.get(site.path) ?? 0) + site.prefix.length;
    moved.set(keyOf(site), { path: site.path, start: site.start + shift });
    shifts.set(site.path, shift + growth(site) + site.suffix.length);
  }
  const expected = [...moved.values()];
  const found = search(moved.get(keyOf(origin)) ?? origin);
  const [expectedKeys, foundKeys] = [new Set(expected.map(keyOf)), new Set(found.map(keyOf))];
  return found.find((spot) => !expectedKeys.has(keyOf(spot))) ?? expected.find((spot) => !foundKeys.has(keyOf(spot)));
}
