import { appendFileSync, renameSync, statSync } from "node:fs";
import path from "node:path";
import { MEGABYTE } from "../contract/limits.js";
import { ensurePrivateFolder } from "../host/state-folder.js";

const MAX_BYTES = 10 * MEGABYTE;
const MAX_AGE_MS = 30 * 24 * 60 * 60_000;
const CALLS_BETWEEN_CHECKS = 500;

/** No arguments, output or messages: any of them can hold a file's contents or a secret. */
export interface AuditEntry {
  tool: string;
  decision: string;
  outcome: string;
  duration_ms: number;
  door: string;
  session: string;
  workspace?: string;
}

/** A JSON line per call. A full or old log becomes `audit.1.jsonl`, which replaces the one before it. */
export class AuditLog {
  #calls = 0;

  constructor(private readonly home: string) {}

  record(entry: AuditEntry): void {
    const file = path.join(this.home, "audit.jsonl");
    try {
      if (this.#calls++ % CALLS_BETWEEN_CHECKS === 0) this.#rotate(file);
      appendFileSync(file, `${JSON.stringify({ version: 1, time: new Date().toISOString(), ...entry })}\n`, {
        mode: 0o600,
      });
    } catch {
      // Reading must go on working where the state folder cannot be written. The next call tries to make it again.
      this.#calls = 0;
    }
  }

  #rotate(file: string): void {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) ensurePrivateFolder(this.home);
    else if (stats.size > MAX_BYTES || (stats.birthtimeMs > 0 && Date.now() - stats.birthtimeMs > MAX_AGE_MS)) {
      renameSync(file, path.join(this.home, "audit.1.jsonl"));
    }
  }
}
