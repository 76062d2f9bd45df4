import { escapeRegex } from "../../../../contract/wording.js";
import { Lines } from "../../../../host/text/lines.js";
import type { Reference } from "../../symbols/pick.js";
import { type TS, ts } from "./compiler.js";
import { compiledOffsets, componentOf, writtenText } from "./components/positions.js";
import { hyphenated } from "./components/spelling.js";
import type { View } from "./disk.js";
import { nodeAt } from "./locate.js";
import type { RenameSite } from "./rename-sites.js";
import type { Workspace } from "./workspace.js";

/** The lines where a renamed symbol's old name stays, and the compiler cannot say that it means something else. */
export function leftoversOf(
  name: string,
  sites: RenameSite[],
  programs: TS.Program[],
  workspace: Workspace,
  renamed: View,
): Reference[] {
  const isLeft: Filter = (file, at, checker) => {
    const own = sites.filter((site) => site.path === file.fileName);
    const isRenamed = own.some(({ start, replaces = 1 }) => start <= at && at < start + replaces);
    return !isRenamed && mayMeanIt(name, file, at, own.length > 0, checker);
  };
  const rows = linesWith(name, programs, workspace, isLeft);
  const paths = new Set(rows.map(({ path }) => path));
  const after = new Map([...paths].map((path) => [path, new Lines(renamed.source(path)?.text ?? "")]));
  return rows.map((row) => ({ ...row, text: after.get(row.path)?.textOf(row.line) ?? row.text }));
}

/** The lines that use a name in code where the compiler cannot tell what it means, as on a value of type `any`. */
export function untypedUses(name: string, programs: TS.Program[], workspace: Workspace): Reference[] {
  return linesWith(name, programs, workspace, (file, at, checker) => {
    const [offset] = compiledOffsets(file, at);
    const node = offset === undefined ? undefined : nodeAt(file, offset);
    if (!node || node.getStart() !== offset || !ts.isPropertyAccessExpression(node.parent)) return false;
    return node.parent.name === node && checker.getSymbolAtLocation(node) === undefined;
  });
}

/** `at` counts in the text as it is written, not as a component is translated. */
type Filter = (file: TS.SourceFile, at: number, checker: TS.TypeChecker) => boolean;

function linesWith(name: string, programs: TS.Program[], workspace: Workspace, counts: Filter): Reference[] {
  const found = new Map<string, Reference[]>();
  for (const program of programs) {
    for (const file of program.getSourceFiles()) {
      const path = file.fileName;
      if (found.has(path) || workspace.isLibrary(path)) continue;
      const spellings = componentOf(file) && /\B[A-Z]/.test(name) ? [name, hyphenated(name)] : [name];
      const word = new RegExp(`(?<![\\w$])(${spellings.map(escapeRegex).join("|")})(?![\\w$])`, "g");
      const text = writtenText(file);
      const offsets = [...text.matchAll(word)]
        .map(({ index }) => index)
        .filter((at) => counts(file, at, program.getTypeChecker()));
      if (offsets.length === 0) continue;
      const lines = new Lines(text);
      const rows = new Set(offsets.map((at) => lines.lineAt(at)));
      found.set(
        path,
        [...rows].map((line) => ({ path, line, text: lines.textOf(line) })),
      );
    }
  }
  return [...found.keys()].sort().flatMap((path) => found.get(path) ?? []);
}

/** Prose counts only in a file that uses the symbol: elsewhere a common word would be listed by the hundred. */
function mayMeanIt(name: string, file: TS.SourceFile, written: number, usesIt: boolean, checker: TS.TypeChecker) {
  const [offset] = compiledOffsets(file, written);
  if (offset === undefined) return usesIt;
  const node = nodeAt(file, offset);
  if (offset < node.getStart()) return usesIt;
  if (ts.isMemberName(node)) return checker.getSymbolAtLocation(node) === undefined;
  if (!ts.isStringLiteralLike(node)) return usesIt;
  const isSpecifier = ts.isImportDeclaration(node.parent) || ts.isExportDeclaration(node.parent);
  return !isSpecifier && (usesIt || node.text === name);
}
