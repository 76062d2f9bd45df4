import { appendFileSync, renameSync, statSync } from "node:fs";
import path from "node:path";
import { DAY_MS, MEGABYTE } from "../contract/limits.js";
import { ensurePrivateFolder } from "../host/state-folder.js";

const MAX_BYTES = 10 * MEGABYTE;
const MAX_AGE_MS = 30 * DAY_MS;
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

const postponed: (() => void)[] = [];
let writesAtExit = false;

function writePostponed(): void {
  for (const write of postponed.splice(0)) write();
}

/** A JSON line per call. A full or old log becomes `audit.1.jsonl`, which replaces the one before it. */
export class AuditLog {
  readonly #file: string;
  #calls = 0;

  constructor(private readonly home: string) {
    this.#file = path.join(home, "audit.jsonl");
  }

  record(entry: AuditEntry): void {
    const file = this.#file;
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

  /** Lets the reply go first. The line is written in the same turn of the event loop, or as the process exits. */
  recordAfterReply(entry: AuditEntry): void {
    if (!writesAtExit) process.once("exit", writePostponed);
    writesAtExit = true;
    postponed.push(() => this.record(entry));
    process.nextTick(writePostponed);
  }

  #rotate(file: string): void {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) ensurePrivateFolder(this.home);
    else if (stats.size > MAX_BYTES || (stats.birthtimeMs > 0 && Date.now() - stats.birthtimeMs > MAX_AGE_MS)) {
      renameSync(file, path.join(this.home, "audit.1.jsonl"));
    }
  }
}
