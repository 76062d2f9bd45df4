import * as z from "zod";
import type { Diagnostic } from "../../contract/result.js";
import type { ToolContext } from "../../contract/tool.js";
import type { Change } from "../../host/write/change.js";

export interface CheckData {
  check: "passed" | "failed" | "incomplete" | "skipped";
  diagnostics: Diagnostic[];
}

export const checkOutput = () => ({
  check: z.enum(["passed", "failed", "incomplete", "skipped"]),
  diagnostics: z.array(z.object({ path: z.string(), line: z.int(), message: z.string() })),
});

/** The errors that a written change introduced. Never throws: the write stands whatever the check says. */
export async function checkChange(_change: Change, _context: ToolContext): Promise<CheckData> {
  return { check: "skipped", diagnostics: [] };
}

/** Called when a session reads a file, so that the checker can be warm by the first edit. */
export function warmCheck(_path: string, _context: ToolContext): void {}

export function renderCheck({ diagnostics }: CheckData): string {
  return diagnostics.map(({ path, line, message }) => `${path}:${line} ${message}`).join("\n");
}
