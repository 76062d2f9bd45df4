import type { Diagnostic } from "../../../contract/result.js";
import { groupDigits, shorten } from "../../../contract/wording.js";
import type { CheckData } from "../check/verdict.js";

const MAX_SHOWN = 50;
const MAX_MESSAGE = 500;

export const STATUSES = ["passed", "failed", "no_files", "incomplete"] as const;

export interface CheckerReport {
  name: string;
  project: string;
  config?: string;
  status: (typeof STATUSES)[number];
  note?: string;
}

/** It has the fields of a check only when a `change_id` was given. */
export interface VerifyData extends Partial<CheckData> {
  checkers: string[];
  diagnostics: Diagnostic[];
  runs: CheckerReport[];
  errors: number;
  warnings: number;
  truncated: boolean;
}

export function describeReport({ runs, diagnostics, errors, warnings }: VerifyData): string {
  const shown = diagnostics.slice(0, MAX_SHOWN);
  const left = errors + warnings - shown.length;
  return [
    ...runs.map(describeRun),
    ...shown.map(describeDiagnostic),
    ...(left > 0 ? [`… and ${groupDigits(left)} more. Narrow the call with path.`] : []),
  ].join("\n");
}

function describeRun({ name, project, config, status, note }: CheckerReport): string {
  const outcome = status === "no_files" ? "checked no files" : status;
  return `${name} (${config ?? `${project}, default settings`}): ${outcome}.${note ? ` ${note}` : ""}`;
}

function describeDiagnostic({ path, line, column, severity, code, message }: Diagnostic): string {
  return `${path}:${line}:${column} ${severity === "warning" ? "warning " : ""}${code} ${shorten(message, MAX_MESSAGE)}`;
}
