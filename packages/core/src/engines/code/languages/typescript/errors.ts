import { shorten } from "../../../../contract/wording.js";
import { type CodeError, errorMaker } from "../code-error.js";
import { type TS, ts } from "./compiler.js";

const MAX_MESSAGE = 600;

/** Such a project has its own checker, which finds these modules. */
const COMPONENT_IMPORT = /^Cannot find module '[^']*\.(vue|svelte|astro)'/;

function toErrors(diagnostics: readonly TS.Diagnostic[], path: string, text: string): CodeError[] {
  const errors = diagnostics.filter(({ category }) => category === ts.DiagnosticCategory.Error);
  const errorAt = errorMaker({ path, text });
  return errors.map(({ start = 0, code, messageText }) => errorAt(start, summarize(messageText), `TS${code}`));
}

/** The compiler explains a mismatch level by level. The first line says what failed, and the last one why. */
function summarize(message: TS.Diagnostic["messageText"]): string {
  const [first = "", ...reasons] = ts.flattenDiagnosticMessageText(message, "\n").split(/\n\s*/);
  return [first, ...reasons.slice(-1)].map((line) => shorten(line, MAX_MESSAGE / 2)).join(" ");
}

export const parseAlone = (path: string, text: string): TS.SourceFile =>
  ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);

/** Needs no project. It takes a program, as only that objects to type annotations in JavaScript. */
export function syntaxErrors(path: string, text: string): CodeError[] {
  const options = { noLib: true, noResolve: true, allowJs: true, experimentalDecorators: true, types: [] };
  const host = {
    ...ts.createCompilerHost(options),
    fileExists: () => false,
    getSourceFile: () => parseAlone(path, text),
  };
  const errors = toErrors(ts.createProgram([path], options, host).getSyntacticDiagnostics(), path, text);
  const isFlow = /@flow\b/.test(text.slice(0, 1000));
  return errors.map((error) => ({ ...error, doubtful: isFlow }));
}

export function typeErrors(file: TS.SourceFile, program: TS.Program, token: TS.CancellationToken): CodeError[] {
  token.throwIfCancellationRequested();
  const { declaration, composite } = program.getCompilerOptions();
  const errors = toErrors(program.getSemanticDiagnostics(file, token), file.fileName, file.text);
  const real = errors.filter(({ message }) => !COMPONENT_IMPORT.test(message));
  if (real.length > 0 || !(declaration || composite)) return real;
  return toErrors(program.getDeclarationDiagnostics(file, token), file.fileName, file.text);
}
