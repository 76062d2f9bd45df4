import { messageOf, ToolError } from "../../../contract/errors.js";
import { withDeadline } from "../../../host/deadline.js";
import type { Splice } from "../../../host/text/splice.js";
import type { StoppableWorker } from "../../../host/worker.js";
import { compileRegex, findReplacements, type Replacement } from "./find.js";
import type { ReplaceMethods } from "./replace.worker.js";

const REGEX_LIMIT_MS = 1500;

/** Searches the texts of one call. A regex runs in a thread of that call's own, so that stopping it hurts no other. */
export class Finder {
  #worker?: StoppableWorker<ReplaceMethods>;

  constructor(
    private readonly replacement: Replacement,
    private readonly signal: AbortSignal,
  ) {
    try {
      compileRegex(replacement);
    } catch (error) {
      const hint = "Use JavaScript's syntax, or leave regex out to search for the text as it is.";
      if (replacement.regex) throw new ToolError("invalid_arguments", `search_string: ${messageOf(error)}.`, hint);
    }
  }

  async find(text: string, name: string): Promise<Splice[]> {
    const { replacement, signal } = this;
    if (!replacement.regex) return findReplacements(text, replacement);
    const worker = this.#worker ?? (await this.#start());
    const late = new ToolError(
      "timeout",
      `The regex was stopped after ${REGEX_LIMIT_MS} ms on ${name}. Nothing was written.`,
      "Avoid a repeat inside a repeat, such as (a+)+, or give a line range.",
    );
    return withDeadline({ milliseconds: REGEX_LIMIT_MS, late, signal }, (deadline) =>
      worker.call("find", { text, replacement }, deadline.signal),
    );
  }

  async close(): Promise<void> {
    await this.#worker?.stop();
  }

  async #start(): Promise<StoppableWorker<ReplaceMethods>> {
    const { StoppableWorker } = await import("../../../host/worker.js");
    this.#worker = new StoppableWorker("replace");
    // The thread's start is not the regex's time.
    await this.#worker.call("ready", null, this.signal);
    return this.#worker;
  }
}
