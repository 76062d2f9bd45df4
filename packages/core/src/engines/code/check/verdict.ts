// What a check says: its fields in a reply, and its wording.
import * as z from "zod";
import type { Diagnostic } from "../../../contract/result.js";
import { count } from "../../../contract/wording.js";

const MAX_MESSAGES_SHOWN = 20;
const MAX_PLACES_SHOWN = 60;
const MAX_CHECKERS_SHOWN = 3;

export interface CheckData {
  check: "passed" | "failed" | "incomplete" | "skipped";
  diagnostics: Diagnostic[];
  /** At `syntax`, the types and callers of some changed file were not checked. */
  check_level?: "types" | "syntax";
  /** The check goes on, and its verdict comes later. */
  check_pending?: true;
  /** Which checker and configuration ran. */
  checker?: string;
  /** What was not checked, and why. */
  check_note?: string;
  /** Errors that the checked files had before, and still have. */
  older_errors?: number;
}

export const checkOutput = () => ({
  check: z.enum(["passed", "failed", "incomplete", "skipped"]),
  diagnostics: z.array(
    z.object({
      path: z.string(),
      line: z.int(),
      column: z.int(),
      severity: z.enum(["error", "warning"]),
      code: z.string(),
      message: z.string(),
    }),
  ),
  check_level: z.enum(["types", "syntax"]).optional(),
  check_pending: z.boolean().optional(),
  checker: z.string().optional(),
  check_note: z.string().optional(),
  older_errors: z.int().optional(),
});

export function renderCheck(data: CheckData): string {
  const { check, diagnostics, check_level, check_pending, checker, check_note, older_errors } = data;
  if (check === "skipped") return "";
  const ran = checker ? ` (${firstFew(checker.split("; "))})` : "";
  const older = older_errors ? ` ${count(older_errors, "older error")} left in the checked files.` : "";
  if (check === "passed" && check_level === "syntax") return `Syntax is valid.${check_note ? ` ${check_note}` : ""}`;
  if (check === "passed") return `Check passed${ran}.${older}`;
  if (check_pending) {
    const found = diagnostics.length > 0 ? count(diagnostics.length, "new error") : "no new error";
    return [
      `Check incomplete${ran}: ${found} so far. The change is written, and the check goes on past check_timeout: its verdict comes with a later reply, or code_verify with this change_id waits for it.`,
      ...listErrors(diagnostics),
    ].join("\n");
  }
  if (check === "incomplete") {
    // A parser's doubts are mostly about languages that code_verify has no checker for.
    const next = checker === "syntax" ? "" : "; code_verify runs a full check";
    return `Check incomplete${ran}: ${check_note} The change is written${next}.`;
  }
  return [
    `Check failed${ran}: ${count(diagnostics.length, "new error")}. The change is written: fix ${diagnostics.length === 1 ? "it" : "them"}, or undo.`,
    ...listErrors(diagnostics),
    ...(check_note ? [`There may be more: ${check_note}`] : []),
  ].join("\n");
}

function firstFew(checkers: string[]): string {
  const rest = checkers.length - MAX_CHECKERS_SHOWN;
  return checkers.slice(0, MAX_CHECKERS_SHOWN).join("; ") + (rest > 0 ? `; and ${rest} more` : "");
}

/** A broken signature gives all its callers one message, which is spelt out once. */
function listErrors(diagnostics: Diagnostic[]): string[] {
  const places = new Map<string, string[]>();
  let shown = 0;
  for (const { path, line, column, code, message } of diagnostics) {
    const error = code === "syntax" ? message : `${code} ${message}`;
    if (shown === MAX_PLACES_SHOWN || (places.size === MAX_MESSAGES_SHOWN && !places.has(error))) continue;
    places.set(error, [...(places.get(error) ?? []), `${path}:${line}:${column}`]);
    shown++;
  }
  return [
    ...[...places].flatMap(([error, [first, ...others]]) => [
      `${first} ${error}`,
      ...(others.length > 0 ? [`  also at ${others.join(", ")}`] : []),
    ]),
    ...(diagnostics.length > shown ? [`… and ${diagnostics.length - shown} more.`] : []),
  ];
}
