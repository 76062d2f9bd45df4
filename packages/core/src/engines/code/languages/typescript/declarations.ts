// A file's declarations, as `tsc --declaration` writes them, show whether the types that it infers have changed.
import { type TS, ts } from "./compiler.js";

/** The last argument, which the compiler does not declare, emits although `declaration` is off or `noEmit` is on. */
type ForcedEmit = (...args: [...Parameters<TS.Program["emit"]>, force: boolean]) => TS.EmitResult;

/** Undefined if they cannot be written, or would leave something out. */
export function declarationsOf(file: TS.SourceFile, program: TS.Program): string | undefined {
  if (program.getCompilerOptions().stripInternal && file.text.includes("@internal")) return undefined;
  let declarations: string | undefined;
  const keep: TS.WriteFileCallback = (name, text) => {
    if (!name.endsWith(".map")) declarations = text;
  };
  const { diagnostics } = (program.emit as ForcedEmit)(file, keep, undefined, true, undefined, true);
  return diagnostics.length === 0 ? declarations : undefined;
}

/** Whether an untouched file's exports mean what they did: they are declared alike, with none of the `altered` names. */
export function exportsAlike(
  file: TS.SourceFile,
  before: TS.Program,
  after: TS.Program,
  altered: Set<string>,
): boolean {
  const declarations = declarationsOf(file, after);
  // The types of private members, and the depths of recursive ones, are not written.
  if (declarations === undefined || /\bprivate\b|\/\*elided\*\//.test(declarations)) return false;
  if (refersTo(ts.createSourceFile("a.d.ts", declarations, ts.ScriptTarget.Latest, true), altered)) return false;
  const old = before.getSourceFile(file.fileName);
  return old?.text === file.text && declarationsOf(old, before) === declarations;
}

function refersTo(node: TS.Node, names: Set<string>): boolean {
  // `typeof import("./a")` stands for all of its exports, and an export's name may be a string.
  if (ts.isImportTypeNode(node) && !node.qualifier) return true;
  if (ts.isIdentifier(node) || ts.isStringLiteral(node)) return names.has(node.text) && !isBeingDeclared(node);
  return ts.forEachChild(node, (child) => refersTo(child, names)) ?? false;
}

function isBeingDeclared(name: TS.Node): boolean {
  const { parent } = name;
  const isReference =
    ts.isPropertyAccessExpression(parent) ||
    ts.isExportSpecifier(parent) ||
    ts.isNamespaceExport(parent) ||
    ts.isImportEqualsDeclaration(parent);
  return !isReference && (parent as TS.NamedDeclaration).name === name;
}
