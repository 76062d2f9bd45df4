import * as z from "zod";
import type { Change } from "../../../changes/change.js";
import type { Diagnostic } from "../../../contract/result.js";
import type { ToolContext } from "../../../contract/tool.js";
import { count } from "../../../contract/wording.js";
import { contains, withSlashes } from "../../../host/paths.js";

const MAX_SHOWN = 20;
const MAX_DIAGNOSTICS = 1000;

export interface CheckData {
  check: "passed" | "failed" | "incomplete" | "skipped";
  diagnostics: Diagnostic[];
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
  checker: z.string().optional(),
  check_note: z.string().optional(),
  older_errors: z.int().optional(),
});

/** The errors that a written change introduced. Never throws: the write stands whatever the check says. */
export async function checkChange(change: Change, context: ToolContext, onlyRenames: boolean): Promise<CheckData> {
  const level = context.settings.check;
  if (level === "off" || change.length === 0) return { check: "skipped", diagnostics: [] };
  const { runCheck } = await import("./run-check.js");
  const reports = await runCheck(change, { level, onlyRenames }, context);
  if (reports.length === 0) return { check: "skipped", diagnostics: [] };

  const all = <Key extends "checkers" | "gaps" | "quotable">(key: Key) => [...new Set(reports.flatMap((r) => r[key]))];
  const found = reports.flatMap(({ diagnostics }) => diagnostics);
  const gaps = all("gaps");
  if (found.length > MAX_DIAGNOSTICS) gaps.push(`only the first of ${count(found.length, "new error")} are listed.`);
  const { withhold } = await import("./withhold.js");
  const shown = await withhold(found.slice(0, MAX_DIAGNOSTICS), all("quotable"), (file) => context.mayRead(file));
  const older = reports.reduce((sum, report) => sum + report.older, 0);
  const checkers = all("checkers");
  const prefix = `${withSlashes(context.cwd)}/`;
  return {
    check: found.length > 0 ? "failed" : gaps.length > 0 ? "incomplete" : "passed",
    diagnostics: shown.map((each) => ({
      ...each,
      path: context.display(each.path),
      message: each.message.replaceAll(prefix, ""),
    })),
    ...(checkers.length > 0 && { checker: checkers.join("; ") }),
    ...(gaps.length > 0 && { check_note: gaps.slice(0, 3).join(" ") }),
    ...(older > 0 && { older_errors: older }),
  };
}

/** Called when a session reads a file, so that the checker can be warm by the first edit. */
export function warmCheck(path: string, context: ToolContext): void {
  const { settings, session } = context;
  if (settings.check !== "types" || settings.mode === "read-only" || session.oneShot) return;
  const warm = async () => {
    const { languagesOf, locationOf } = await import("../languages/index.js");
    const file = locationOf(path, context);
    if (!context.roots.some((root) => contains(root, file.path)) || file.path.includes("/node_modules/")) return;
    (await languagesOf(context).for(file.path)).warm?.(file);
  };
  // Whatever goes wrong here will again in the check, which reports it.
  warm().catch(() => {});
}

export function renderCheck({ check, diagnostics, checker, check_note, older_errors }: CheckData): string {
  if (check === "skipped") return "";
  const ran = checker ? ` (${checker})` : "";
  const older = older_errors ? ` ${count(older_errors, "older error")} left in the checked files.` : "";
  if (check === "passed") return `Check passed${ran}.${older}`;
  if (check === "incomplete") {
    // A parser's doubts are mostly about languages that code_verify has no checker for.
    const next = checker === "syntax" ? "" : "; code_verify runs a full check";
    return `Check incomplete${ran}: ${check_note} The change is written${next}.`;
  }
  return [
    `Check failed${ran}: ${count(diagnostics.length, "new error")}. The change is written: fix ${diagnostics.length === 1 ? "it" : "them"}, or undo.`,
    ...diagnostics.slice(0, MAX_SHOWN).map(formatDiagnostic),
    ...(diagnostics.length > MAX_SHOWN ? [`… and ${diagnostics.length - MAX_SHOWN} more.`] : []),
    ...(check_note ? [`There may be more: ${check_note}`] : []),
  ].join("\n");
}

function formatDiagnostic({ path, line, column, code, message }: Diagnostic): string {
  return `${path}:${line}:${column} ${code === "syntax" ? "" : `${code} `}${message}`;
}
