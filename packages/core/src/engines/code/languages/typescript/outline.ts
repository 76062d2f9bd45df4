import { Lines } from "../../../../host/text/lines.js";
import { type Definition, isCommentAbove, signatureOf } from "../definition.js";
import type { SourceText } from "../sources.js";
import { createWrappedNode, type MorphNode, Node, ts } from "./built-in.js";
import type { TS } from "./compiler.js";
import { scriptOf } from "./components/scripts.js";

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
export function outlineOf(source: SourceText): Definition[] {
  const { path, text } = scriptOf(source);
  // ts-morph's nodes take only the built-in compiler's trees.
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const lines = new Lines(file.text);
  const definitions = new Map<MorphNode, Definition>();
  const latestIn = new Map<MorphNode | undefined, { node: MorphNode; definition: Definition }>();
  createWrappedNode(file).forEachDescendant((node) => {
    const found = identify(node.compilerNode, file);
    if (!found) return;
    const earlier = latestIn.get(node.getParent());
    const continues = earlier?.definition.name === found.name && isOverloadOf(node, earlier.node);
    const extent = extentOf(node.compilerNode, file);
    const end = { end: extent.end, endLine: lines.lineAt(extent.end - 1) };
    const ancestors = node.getAncestors().reverse();
    const isField = Node.isParameterDeclaration(node) && node.isParameterProperty();
    const owners = ancestors.flatMap((above) => definitions.get(above)?.name ?? []).slice(0, isField ? -1 : undefined);
    const isData = Node.isPropertyAssignment(node) && found.kind === "property";
    const definition = continues
      ? Object.assign(earlier.definition, end)
      : {
          ...found,
          ...extent,
          ...end,
          kind: isField ? "property" : found.kind,
          owners,
          depth: owners.length,
          local: !isField && (isData || ancestors.some(hidesNames)),
          secondary: false,
          line: lines.lineAt(extent.start),
        };
    definitions.set(node, definition);
    latestIn.set(node.getParent(), { node, definition });
  });
  return [...new Set(definitions.values())];
}

const hidesNames = ({ compilerNode: node }: MorphNode) =>
  ts.isFunctionLike(node) || ts.isBlock(node) || ts.isIterationStatement(node, false);

const isOverloadOf = (node: MorphNode, earlier: MorphNode) =>
  earlier.getKind() === node.getKind() && ts.isFunctionLike(earlier.compilerNode) && !Node.hasBody(earlier);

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
