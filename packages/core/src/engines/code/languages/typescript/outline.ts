import type { ts as TS } from "@ts-morph/common";
import { Lines } from "../../../../host/text/lines.js";
import { type Definition, isCommentAbove, signatureOf } from "../tree-sitter/definition.js";
import { ts } from "./compiler.js";

const { SyntaxKind } = ts;

const KINDS: Partial<Record<TS.SyntaxKind, string>> = {
  [SyntaxKind.FunctionDeclaration]: "function",
  [SyntaxKind.ClassDeclaration]: "class",
  [SyntaxKind.InterfaceDeclaration]: "interface",
  [SyntaxKind.TypeAliasDeclaration]: "type",
  [SyntaxKind.EnumDeclaration]: "enum",
  [SyntaxKind.EnumMember]: "member",
  [SyntaxKind.ModuleDeclaration]: "namespace",
  [SyntaxKind.Constructor]: "constructor",
  [SyntaxKind.MethodDeclaration]: "method",
  [SyntaxKind.MethodSignature]: "method",
  [SyntaxKind.GetAccessor]: "getter",
  [SyntaxKind.SetAccessor]: "setter",
  [SyntaxKind.PropertyDeclaration]: "property",
  [SyntaxKind.PropertySignature]: "property",
  [SyntaxKind.PropertyAssignment]: "property",
  [SyntaxKind.VariableDeclaration]: "variable",
  [SyntaxKind.BindingElement]: "variable",
  [SyntaxKind.Parameter]: "parameter",
};

const isFunctionValue = (node?: TS.Node): node is TS.ArrowFunction | TS.FunctionExpression =>
  node !== undefined && (ts.isArrowFunction(node) || ts.isFunctionExpression(node));

/** What a file defines, locals and parameters included. The overloads of a function are one definition. */
export function outlineScript(file: TS.SourceFile): Definition[] {
  const lines = new Lines(file.text);
  const definitions: Definition[] = [];
  const byNode = new Map<TS.Node, Definition>();
  const visit = (node: TS.Node, owners: string[], local: boolean, previous?: TS.Node) => {
    const found = identify(node, file);
    const isField = ts.isParameterPropertyDeclaration(node, node.parent);
    const earlier = previous?.kind === node.kind && isOverload(previous) ? byNode.get(previous) : undefined;
    if (found && earlier?.name === found.name) {
      byNode.set(node, Object.assign(earlier, { end: node.end, endLine: lines.lineAt(node.end - 1) }));
    } else if (found) {
      const extent = extentOf(node, file);
      const own = isField ? owners.slice(0, -1) : owners;
      const definition = {
        ...found,
        ...extent,
        kind: isField ? "property" : found.kind,
        owners: own,
        depth: own.length,
        local: !isField && (local || (ts.isPropertyAssignment(node) && found.kind === "property")),
        secondary: false,
        line: lines.lineAt(extent.start),
        endLine: lines.lineAt(extent.end - 1),
      };
      definitions.push(definition);
      byNode.set(node, definition);
    }
    const inner = found ? [...owners, found.name] : owners;
    const hides = local || ts.isFunctionLike(node) || ts.isBlock(node) || ts.isIterationStatement(node, false);
    let sibling: TS.Node | undefined;
    ts.forEachChild(node, (child) => {
      visit(child, inner, hides, sibling);
      sibling = child;
    });
  };
  for (const [index, statement] of file.statements.entries()) visit(statement, [], false, file.statements[index - 1]);
  return definitions;
}

const isOverload = (node: TS.Node) => ts.isFunctionLike(node) && !("body" in node && node.body);

function identify(node: TS.Node, file: TS.SourceFile): Pick<Definition, "name" | "kind" | "nameStart"> | undefined {
  const assigned = assignedFunction(node);
  if (assigned) return { name: assigned.name.text, kind: "function", nameStart: assigned.name.getStart(file) };
  const kind = KINDS[node.kind];
  if (!kind) return undefined;
  const { name, initializer } = node as TS.NamedDeclaration & { initializer?: TS.Node };
  if (!name) return { name: kind === "constructor" ? kind : "default", kind, nameStart: node.getStart(file) };
  if (ts.isObjectBindingPattern(name) || ts.isArrayBindingPattern(name)) return undefined;
  const callable = isFunctionValue(initializer) && { variable: "function", property: "method" }[kind];
  const text = ts.isStringLiteralLike(name) ? name.text : name.getText(file);
  return { name: text, kind: callable || kind, nameStart: name.getStart(file) };
}

/** The target of `exports.run = function () {}` or `Cart.prototype.add = …`. */
function assignedFunction(node: TS.Node): TS.PropertyAccessExpression | undefined {
  if (!ts.isExpressionStatement(node) || !ts.isBinaryExpression(node.expression)) return undefined;
  const { left, operatorToken, right } = node.expression;
  const isAssigned = operatorToken.kind === SyntaxKind.EqualsToken && isFunctionValue(right);
  return isAssigned && ts.isPropertyAccessExpression(left) ? left : undefined;
}

function extentOf(node: TS.Node, file: TS.SourceFile) {
  const { text } = file;
  const { parent } = node;
  const isAlone = ts.isVariableDeclarationList(parent) && parent.declarations.length === 1;
  const whole = isAlone && ts.isVariableStatement(parent.parent) ? parent.parent : node;
  const start = whole.getStart(file);
  const decorator = ts.canHaveDecorators(node) ? ts.getDecorators(node)?.at(-1) : undefined;
  const headStart = decorator ? whole.end - text.slice(decorator.end, whole.end).trimStart().length : start;
  let commentStart = start;
  for (const { pos, end } of (ts.getLeadingCommentRanges(text, whole.pos) ?? []).toReversed()) {
    if (!isCommentAbove(text, pos, end, commentStart)) break;
    commentStart = pos;
  }
  const standsAlone = ts.isStatement(whole) || ts.isTypeElement(whole) || ts.isClassLike(parent);
  const signature = signatureOf(text.slice(headStart, headEnd(node, file)));
  return { shared: !standsAlone || ts.isParameter(node), commentStart, start, headStart, end: whole.end, signature };
}

/** Where the body or the members start; with neither, the end of the first line of the value. */
function headEnd(node: TS.Node, file: TS.SourceFile): number {
  const { initializer, members, body } = node as { initializer?: TS.Node; members?: TS.TextRange; body?: TS.Node };
  const value = ts.isExpressionStatement(node) ? (node.expression as TS.BinaryExpression).right : initializer;
  const inside = members ?? (isFunctionValue(value) ? value.body : body);
  if (inside) return inside.pos;
  const lineEnd = ts.isFunctionLike(node) ? -1 : file.text.indexOf("\n", node.getStart(file));
  return lineEnd === -1 ? node.end : Math.min(lineEnd, node.end);
}
