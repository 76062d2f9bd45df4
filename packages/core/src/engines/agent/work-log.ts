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

  /** Kept apart from `addStep`, so that a change is known even if its step never ends. */
  addCall({ tool, input, result }: Required<LoggedCall>): void {
    const outcome = shorten(result.text.replace(/\s+/g, " "), 200);
    this.#calls.push(`- ${tool} ${shorten(JSON.stringify(input ?? {}), 120)} → ${outcome}`);
    const { change_id, files, approval } = result.data ?? {};
    if (result.success && change_id && Array.isArray(files)) {
      this.changes.push({ change_id, paths: files.map(({ path }) => path) });
    }
    if (!result.success && approval) this.questions.set(approval.id, approval.reason);
  }

  /** Stands in for the answer of a run that did not finish. */
  summary(): string {
    const shown = this.#calls.slice(-CALLS_SHOWN);
    const which = shown.length < this.#calls.length ? `, the last ${shown.length}` : "";
    const calls = shown.length > 0 ? [`Work so far (${count(this.#calls.length, "call")}${which}):`, ...shown] : [];
    return [this.#lastWords, ...calls].filter(Boolean).join("\n") || "Nothing was done.";
  }
}
