import type { ToolEvent } from "../../contract/events.js";
import type { ToolResult } from "../../contract/result.js";
import { count, shorten } from "../../contract/wording.js";
import { digest } from "../../host/digest.js";

const CALLS_SHOWN = 15;

export interface LoggedCall {
  tool: string;
  input: unknown;
  /** Undefined for a call that never ran: an unknown tool, or arguments that are not JSON. */
  result?: ToolResult;
}

/** What a sub-agent has done so far. It outlives a run that is cut short. */
export class WorkLog {
  steps = 0;
  readonly usage = { input_tokens: 0, output_tokens: 0, total_tokens: 0 };
  /** How many steps in a row have only repeated earlier calls, with the same results. */
  staleSteps = 0;
  readonly changes: { change_id: string; paths: string[] }[] = [];
  /** Questions that nobody was there to answer, by id. */
  readonly questions = new Map<string, string>();
  readonly #seen = new Set<string>();
  readonly #calls: string[] = [];
  #lastWords = "";

  addStep(text: string, calls: LoggedCall[], { inputTokens = 0, outputTokens = 0 }): void {
    this.steps++;
    this.usage.input_tokens += inputTokens;
    this.usage.output_tokens += outputTokens;
    this.usage.total_tokens += inputTokens + outputTokens;
    this.#lastWords = text.trim() || this.#lastWords;
    const seenBefore = this.#seen.size;
    for (const { tool, input, result } of calls) this.#seen.add(digest(JSON.stringify([tool, input, result?.text])));
    this.staleSteps = this.#seen.size === seenBefore ? this.staleSteps + 1 : 0;
  }

  /** Kept apart from `addStep`, so that a call is known even if its step never ends. */
  addCall({ tool, input, result }: Required<LoggedCall>): void {
    const outcome = shorten(result.text.replace(/\s+/g, " "), 200);
    this.#calls.push(`- ${tool} ${shorten(JSON.stringify(input ?? {}), 120)} → ${outcome}`);
    const { approval } = result.data ?? {};
    if (!result.success && approval) this.questions.set(approval.id, approval.reason);
  }

  /** Changes are taken from events, not replies: a job may change files after the last reply about it. */
  readonly addEvent = (event: ToolEvent): void => {
    if (event.type !== "change") return;
    this.changes.push({ change_id: event.change_id, paths: event.files.map(({ path }) => path) });
  };

  /** Stands in for the answer of a run that did not finish. */
  summary(): string {
    const shown = this.#calls.slice(-CALLS_SHOWN);
    const which = shown.length < this.#calls.length ? `, the last ${shown.length}` : "";
    const calls = shown.length > 0 ? [`Work so far (${count(this.#calls.length, "call")}${which}):`, ...shown] : [];
    return [this.#lastWords, ...calls].filter(Boolean).join("\n") || "Nothing was done.";
  }
}
