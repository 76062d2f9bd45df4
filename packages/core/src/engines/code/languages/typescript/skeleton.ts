import { type TS, ts } from "./compiler.js";

/**
 * A node's text without the function bodies that `isLeftOut` picks, and the names and strings in what remains.
 * `function f(a: A): B { return g(a); }` gives `function f(a: A): B{}`, and the names f, a, A and B.
 */
export function skeletonOf(root: TS.Node, file: TS.SourceFile, isLeftOut = cannotChangeType) {
  const names = new Set<string>();
  const strings = new Set<string>();
  let text = "";
  let copied = ts.isSourceFile(root) ? 0 : root.getStart(file);
  const visit = (node: TS.Node) => {
    if (ts.isIdentifier(node)) names.add(node.text);
    else if (ts.isStringLiteralLike(node)) strings.add(node.text);
    else ts.forEachChild(node, (child) => (isBodyOf(node, child) && isLeftOut(node) ? skip(child) : visit(child)));
  };
  const skip = (body: TS.Node) => {
    text += `${file.text.slice(copied, body.pos)}{}`;
    copied = body.end;
  };
  visit(root);
  return { text: text + file.text.slice(copied, root.end), names: [...names], strings: [...strings] };
}

function isBodyOf(node: TS.Node, child: TS.Node): node is TS.FunctionLikeDeclaration {
  return ts.isFunctionLike(node) && "body" in node && node.body === child;
}

/** Whether no type is inferred from this function's body. */
function cannotChangeType(fn: TS.FunctionLikeDeclaration): boolean {
  if (ts.isConstructorDeclaration(fn)) {
    return !fn.parent.members.some((member) => ts.isPropertyDeclaration(member) && !member.type && !member.initializer);
  }
  if (fn.type || ts.isSetAccessor(fn)) return true;
  // These are `void` when they return no value. A function expression may turn out `never`.
  const isDeclared = ts.isFunctionDeclaration(fn) || (ts.isMethodDeclaration(fn) && ts.isClassLike(fn.parent));
  return isDeclared && !fn.asteriskToken && !ts.forEachChild(fn, returnsValue);
}

function returnsValue(node: TS.Node): boolean | undefined {
  if (ts.isReturnStatement(node)) return node.expression !== undefined;
  return !ts.isFunctionLike(node) && ts.forEachChild(node, returnsValue);
}
