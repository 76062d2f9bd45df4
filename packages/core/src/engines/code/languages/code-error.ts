import { resolve } from "node:path";
import type { Diagnostic } from "../../../contract/result.js";
import { Lines } from "../../../host/text/lines.js";
import type { SourceText } from "./sources.js";

/** An error in code, whichever parser, compiler or checker found it. The path is absolute. */
export interface CodeError extends Diagnostic {
  /** The parser may be wrong rather than the text. */
  doubtful?: boolean;
  /** The offsets between which the parser may have misread the text because of it, where that is known. */
  misread?: { start: number; end: number };
  /** It can keep a checker from reaching other files, so it is reported even from outside the path asked for. */
  blocks?: boolean;
}

/** Gives a function that makes the error at an offset of this text. */
export function errorMaker({ path, text }: SourceText) {
  const lines = new Lines(text);
  return (offset: number, message: string, code = "syntax"): CodeError => {
    return { path, line: lines.lineAt(offset), column: lines.columnAt(offset), severity: "error", code, message };
  };
}

type Position = [file: string, line?: string | number, column?: string | number];

/** An error or warning as a program that ran in `folder` printed it. Without a line or column, it is at the start. */
export function printedError(folder: string, at: Position, code: string, message: string, isError = true): CodeError {
  const [path, line, column] = [resolve(folder, at[0]), Number(at[1]) || 1, Number(at[2]) || 1];
  return { path, line, column, severity: isError ? "error" : "warning", code, message };
}

export const toDiagnostic = ({ doubtful, misread, blocks, ...diagnostic }: CodeError): Diagnostic => diagnostic;
