import { appendFileSync, renameSync, statSync } from "node:fs";
import path from "node:path";
import type { EventListener } from "../contract/events.js";
import { DAY_MS, MEGABYTE } from "../contract/limits.js";
import { ensurePrivateFolder } from "../host/state-folder.js";

const MAX_BYTES = 10 * MEGABYTE;
const MAX_AGE_MS = 30 * DAY_MS;

/**
 * Writes a JSON line per call. A full or old log becomes `audit.1.jsonl`, which replaces the one before it.
 * A line has no arguments, output or messages: any of them can hold a file's contents or a secret.
 */
export function auditLog(home: string): EventListener {
  const file = path.join(home, "audit.jsonl");
  return (event) => {
    if (event.type !== "call_end") return;
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) ensurePrivateFolder(home);
    else if (stats.size > MAX_BYTES || (stats.birthtimeMs > 0 && Date.now() - stats.birthtimeMs > MAX_AGE_MS)) {
      renameSync(file, path.join(home, "audit.1.jsonl"));
    }
    const { time, tool, decision, outcome, duration_ms, door, session, workspace } = event;
    const entry = { version: 1, time, tool, decision, outcome, duration_ms, door, session, workspace };
    appendFileSync(file, `${JSON.stringify(entry)}\n`, { mode: 0o600 });
  };
}
