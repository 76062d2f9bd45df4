import { shorten } from "../../../../contract/wording.js";
import { type CodeError, errorMaker } from "../code-error.js";
import { isComponent } from "../file-types.js";
import { type TS, ts } from "./compiler.js";
import { HELPER_TYPES_FOLDER } from "./components/helper-types.js";
import { componentOf, writtenText } from "./components/positions.js";
import { scriptOf } from "./components/scripts.js";
import { translate } from "./components/sources.js";

const MAX_MESSAGE = 600;

/** Astro's own checker finds these modules. */
const ASTRO_IMPORT = /^Cannot find module '[^']*\.astro'/;

/** SvelteKit gives the parameters of these files' exports their types. */
const SVELTEKIT_FILE = /\/(\+(page|layout)(\.server)?|\+server|src\/hooks(\.client|\.server)?)\.[jt]s$/;
const IMPLICIT_ANY = new Set(["TS7006", "TS7031"]);

function toErrors(diagnostics: readonly TS.Diagnostic[], file: TS.SourceFile, path = file.fileName): CodeError[] {
  const errorAt = errorMaker({ path, text: writtenText(file) });
  const translation = componentOf(file)?.translation;
  return diagnostics.flatMap(({ category, start = 0, length = 0, code, messageText }) => {
    if (category !== ts.DiagnosticCategory.Error) return [];
    const offset = translation ? translation.errorAt(start, start + length, code) : start;
    return offset === undefined ? [] : errorAt(offset, summarize(messageText), `TS${code}`);
  });
}

/** The compiler explains a mismatch level by level. The first line says what failed, and the last one why. */
function summarize(message: TS.Diagnostic["messageText"]): string {
  const [first = "", ...reasons] = ts.flattenDiagnosticMessageText(message, "\n").split(/\n\s*/);
  return [first, ...reasons.slice(-1)].map((line) => shorten(line, MAX_MESSAGE / 2)).join(" ");
}

/** Needs no project. It takes a program, as only that objects to type annotations in JavaScript. */
export function syntaxErrors(path: string, text: string): CodeError[] {
  const script = scriptOf({ path, text });
  const file = ts.createSourceFile(script.path, script.text, ts.ScriptTarget.Latest, true);
  const options = { noLib: true, noResolve: true, allowJs: true, experimentalDecorators: true, types: [] };
  const host = { ...ts.createCompilerHost(options), fileExists: () => false, getSourceFile: () => file };
  const errors = toErrors(ts.createProgram([script.path], options, host).getSyntacticDiagnostics(), file, path);
  if (errors.length === 0) return isComponent(path) ? markupErrors(path, text) : [];
  const isFlow = /@flow\b/.test(text.slice(0, 1000));
  return errors.map((error) => ({ ...error, doubtful: isFlow || isPreprocessed(path, text) }));
}

function markupErrors(path: string, text: string): CodeError[] {
  const { markupErrors } = translate({ path, text }, { helpers: HELPER_TYPES_FOLDER, options: {} });
  const errorAt = errorMaker({ path, text });
  return markupErrors.map(({ offset, message }) => ({
    ...errorAt(offset, message),
    doubtful: isPreprocessed(path, text),
  }));
}

/** Pug or CoffeeScript, say. */
const isPreprocessed = (path: string, text: string) =>
  isComponent(path) && /<(script|template)\b[^>]*\slang=["']?(?![jt]sx?\b|typescript|html)\w/.test(text);

export function typeErrors(file: TS.SourceFile, program: TS.Program, token: TS.CancellationToken): CodeError[] {
  token.throwIfCancellationRequested();
  const { declaration, composite } = program.getCompilerOptions();
  // The expressions of a template are first parsed in its translation.
  const unparsed = componentOf(file) ? toErrors(program.getSyntacticDiagnostics(file), file) : [];
  if (unparsed.length > 0) return unparsed;
  const isTypedByKit =
    SVELTEKIT_FILE.test(file.fileName) &&
    JSON.stringify(program.getCompilerOptions().rootDirs ?? []).includes(".svelte-kit");
  const errors = toErrors(program.getSemanticDiagnostics(file, token), file).filter(
    ({ code, message }) => !ASTRO_IMPORT.test(message) && !(isTypedByKit && IMPLICIT_ANY.has(code)),
  );
  if (errors.length > 0 || !(declaration || composite)) return errors;
  return toErrors(program.getDeclarationDiagnostics(file, token), file);
}

/** What is an error only because Deno's globals and its ways of finding a module are unknown here. */
export const isDenosOwn = ({ message }: CodeError): boolean =>
  /^Cannot find (module '(?!\.)|(name|namespace) '(Deno|process|Buffer|node:.*)')|on type 'ImportMeta'/.test(message);
