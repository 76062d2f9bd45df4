import { appendFileSync, renameSync, statSync } from "node:fs";
import path from "node:path";
import type { EventListener, ToolEvent } from "../contract/events.js";
import { DAY_MS, MEGABYTE } from "../contract/limits.js";
import { ensurePrivateFolder } from "../host/state-folder.js";

const MAX_BYTES = 10 * MEGABYTE;
const MAX_AGE_MS = 30 * DAY_MS;

export type AuditLine = Omit<Extract<ToolEvent, { type: "call_end" }>, "type" | "call_id">;

export const auditFile = (home: string): string => path.join(home, "audit.jsonl");

/** Where a full or old log goes, replacing the one before it. */
export const olderLog = (file: string): string => file.replace(/\.jsonl$/, ".1.jsonl");

export function appendToLog(file: string, entry: object): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) ensurePrivateFolder(path.dirname(file));
  else if (stats.size > MAX_BYTES || (stats.birthtimeMs > 0 && Date.now() - stats.birthtimeMs > MAX_AGE_MS)) {
    renameSync(file, olderLog(file));
  }
  appendFileSync(file, `${JSON.stringify({ version: 1, ...entry })}\n`, { mode: 0o600 });
}

/** Writes a JSON line per call, with no arguments, output or messages: any can hold a file's contents or a secret. */
export function auditLog(home: string): EventListener {
  const file = auditFile(home);
  return (event) => {
    if (event.type !== "call_end") return;
    const { time, tool, decision, outcome, duration_ms, door, session, workspace } = event;
    appendToLog(file, { time, tool, decision, outcome, duration_ms, door, session, workspace } satisfies AuditLine);
  };
}
