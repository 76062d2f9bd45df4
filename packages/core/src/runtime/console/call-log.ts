import { type FailedCallEntry, ONE_SHOT_SESSION } from "../../contract/console.js";
import type { Door } from "../../contract/events.js";
import { Queue } from "../../contract/queue.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import { type AuditLine, auditFile } from "../audit.js";
import { type FailureNote, failureNotesFile } from "../failure-notes.js";
import { CONSOLE_SESSION } from "./access.js";
import { LogTail } from "./log-tail.js";
import type { Viewer } from "./viewer.js";

/** The audit log does not say whether a session was one-shot. Only these doors have such sessions. */
const DOORS_WITH_ONE_SHOTS: Door[] = ["cli", "rest"];

type Failure = AuditLine & { id: string; outcome: FailedCallEntry["outcome"] };

/** What the audit log says of the calls in a workspace, by any process. */
export class CallLog {
  /** Grows whenever something is read that the timeline would show. */
  revision = 0;
  /** The roots, and the folders below them that agents had as their root. */
  readonly workspaces: Set<string>;
  readonly #audit: LogTail;
  readonly #noted: LogTail;
  readonly #reading = new Queue();
  readonly #sessions = new Map<string, { door: Door; calls: number }>();
  readonly #notes = new Map<string, FailureNote>();
  #failures: Failure[] = [];

  constructor(private readonly viewer: Viewer) {
    this.workspaces = new Set(viewer.roots);
    this.#audit = new LogTail(auditFile(viewer.home));
    this.#noted = new LogTail(failureNotesFile(viewer.home));
  }

  /** Reads what has been added. */
  refresh(): Promise<void> {
    return this.#reading.run(async () => {
      const audit = this.#audit.read();
      const lines = await parsed<AuditLine>(audit.lines);
      if (audit.fromStart) {
        this.#sessions.clear();
        this.#failures = [];
      }
      for (const line of lines) this.#add(line);
      const noted = this.#noted.read();
      if (noted.fromStart) this.#notes.clear();
      for (const note of await parsed<FailureNote>(noted.lines)) {
        this.#notes.set(keyOf(note), note);
        if (this.#sessions.has(note.session)) this.revision++;
      }
    });
  }

  doorOf(session: string): Door | undefined {
    return this.#sessions.get(session)?.door;
  }

  /** Newest first. A call that failed before it had a workspace counts if its session has worked in this one. */
  *failedCalls(): Generator<FailedCallEntry> {
    for (const failure of this.#failures.toReversed()) {
      const { id, time, tool, outcome, decision, door } = failure;
      const calls = this.#sessions.get(failure.session)?.calls;
      if (calls === undefined) continue;
      const seemsOneShot = calls === 1 && DOORS_WITH_ONE_SHOTS.includes(door);
      const { owner = seemsOneShot ? null : failure.session, subject, message } = this.#notes.get(keyOf(failure)) ?? {};
      const session = owner === null ? { session: ONE_SHOT_SESSION } : { session: owner, door };
      yield { kind: "call", id, time, ...session, tool, outcome, decision, subject: subject || undefined, message };
    }
  }

  #add(line: AuditLine): void {
    const { session, door, workspace, outcome, time } = line;
    if (session === CONSOLE_SESSION || (workspace !== undefined && !this.viewer.covers(workspace))) return;
    const known = this.#sessions.get(session);
    if (workspace !== undefined) {
      this.workspaces.add(workspace);
      this.#sessions.set(session, { door, calls: (known?.calls ?? 0) + 1 });
    }
    if (outcome !== "success") this.#failures.push({ ...line, outcome, id: `${time}-${this.#failures.length}` });
    if (outcome !== "success" || !known) this.revision++;
  }
}

const keyOf = ({ session, time }: Pick<AuditLine, "session" | "time">) => `${session} ${time}`;

/** A line that a full disk cut short, or that a newer release wrote, is passed over. */
async function parsed<T>(lines: readonly string[]): Promise<T[]> {
  const values: T[] = [];
  for (const [at, line] of lines.entries()) {
    if (at % 1000 === 999) await yieldToEventLoop();
    try {
      const value = line && JSON.parse(line);
      if (value.version === 1 && typeof value.session === "string" && Date.parse(value.time) > 0) values.push(value);
    } catch {}
  }
  return values;
}
