import type { ts as TS } from "@ts-morph/common";
import { shorten } from "../../../../contract/wording.js";
import type { Fault } from "../tree-sitter/errors.js";
import { ts } from "./compiler.js";

const MAX_MESSAGE = 600;

/** Such a project has its own checker, which finds these modules. */
const COMPONENT_IMPORT = /^Cannot find module '[^']*\.(vue|svelte|astro)'/;

function toFaults(diagnostics: readonly TS.Diagnostic[]): Fault[] {
  return diagnostics
    .filter(({ category }) => category === ts.DiagnosticCategory.Error)
    .map(({ start = 0, code, messageText }) => ({ start, code: `TS${code}`, message: inBrief(messageText) }));
}

/** The compiler explains a mismatch level by level. The first line says what failed, and the last one why. */
function inBrief(message: TS.Diagnostic["messageText"]): string {
  const [first = "", ...reasons] = ts.flattenDiagnosticMessageText(message, "\n").split(/\n\s*/);
  return [first, ...reasons.slice(-1)].map((line) => shorten(line, MAX_MESSAGE / 2)).join(" ");
}

export const parseAlone = (path: string, text: string): TS.SourceFile =>
  ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);

/** Needs no project. It takes a program, as only that objects to type annotations in JavaScript. */
export function syntaxFaults(path: string, text: string): Fault[] {
  const options = { noLib: true, noResolve: true, allowJs: true, experimentalDecorators: true, types: [] };
  const host = {
    ...ts.createCompilerHost(options),
    fileExists: () => false,
    getSourceFile: () => parseAlone(path, text),
  };
  const faults = toFaults(ts.createProgram([path], options, host).getSyntacticDiagnostics());
  const isFlow = /@flow\b/.test(text.slice(0, 1000));
  return faults.map((fault) => ({ ...fault, doubtful: isFlow }));
}

export function typeFaults(file: TS.SourceFile, program: TS.Program, token: TS.CancellationToken): Fault[] {
  token.throwIfCancellationRequested();
  const { declaration, composite } = program.getCompilerOptions();
  const faults = toFaults(program.getSemanticDiagnostics(file, token)).filter(
    ({ message }) => !COMPONENT_IMPORT.test(message),
  );
  return faults.length === 0 && (declaration || composite)
    ? toFaults(program.getDeclarationDiagnostics(file, token))
    : faults;
}
