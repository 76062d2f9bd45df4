import type { ErrorCode, ToolResult } from "@devtools-kit/core";
import { colorsFor, escapeControls, highlight } from "./style.js";

const EXIT_CODES: Partial<Record<ErrorCode, number>> = {
  invalid_arguments: 2,
  unknown_tool: 2,
  approval_required: 3,
  denied: 3,
  cancelled: 130,
};

export function printLine(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(text.endsWith("\n") ? text : `${text}\n`);
}

/** Prints a result, and gives the exit code. */
export function printResult(result: ToolResult, json: boolean): number {
  const stream = result.success ? process.stdout : process.stderr;
  if (json) printLine(JSON.stringify(result));
  else printLine(stream.isTTY ? highlight(escapeControls(result.text), colorsFor(stream)) : result.text, stream);
  return result.success ? 0 : (EXIT_CODES[result.error.code] ?? 1);
}

/** Two columns, the first padded. */
export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(0, ...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`.trimEnd()).join("\n");
}
