import type { Service } from "../../../contract/tool.js";
import { type CheckData, renderCheck } from "./verdict.js";

const MAX_KEPT = 200;

/** The verdicts on one session's changes, those still being worked out included. */
export class SessionVerdicts {
  /** The advice that this session has had already. */
  readonly advised = new Set<string>();
  readonly #byChange = new Map<string, Promise<CheckData>>();
  readonly #unread = new Map<string, CheckData>();
  readonly #running = new Set<AbortController>();
  #newest?: string;

  record(changeId: string, verdict: CheckData): void {
    this.#keep(changeId, Promise.resolve(verdict));
  }

  /** For a check that outlasts its call. `verdict` must not reject, and `controller` stops the check. */
  recordLate(changeId: string, verdict: Promise<CheckData>, controller: AbortController): void {
    this.#running.add(controller);
    const arrived = verdict.then((data) => {
      this.#running.delete(controller);
      this.#unread.set(changeId, data);
      return data;
    });
    this.#keep(changeId, arrived);
  }

  verdictOn(changeId: string): Promise<CheckData> | undefined {
    return this.#byChange.get(changeId);
  }

  markRead(changeId: string): void {
    this.#unread.delete(changeId);
  }

  /** The late verdicts that no reply has carried yet, worded as warnings. */
  takeUnread(): string[] {
    const warnings = [...this.#unread].map(([id, data]) => `Late verdict on change ${id}. ${this.describe(id, data)}`);
    this.#unread.clear();
    return warnings;
  }

  describe(changeId: string, data: CheckData): string {
    const isOutdated = data.check === "failed" && changeId !== this.#newest;
    return renderCheck(data) + (isOutdated ? "\nYour later changes may have moved or mended these." : "");
  }

  close(): void {
    for (const controller of this.#running) controller.abort();
  }

  #keep(changeId: string, verdict: Promise<CheckData>): void {
    this.#newest = changeId;
    this.#byChange.set(changeId, verdict);
    const [oldest = changeId] = this.#byChange.keys();
    if (this.#byChange.size > MAX_KEPT) this.#byChange.delete(oldest);
  }
}

export const sessionVerdicts: Service<SessionVerdicts> = {
  scope: "session",
  create: () => new SessionVerdicts(),
  close: (verdicts) => verdicts.close(),
};
