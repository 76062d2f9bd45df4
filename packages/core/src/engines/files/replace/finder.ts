import { messageOf, ToolError } from "../../../contract/errors.js";
import { withDeadline } from "../../../host/deadline.js";
import type { TextFile } from "../../../host/text/decode.js";
import { asBuffer, StoppableWorker } from "../../../host/worker.js";
import { compileRegex, createReplacer, type Replacement } from "./find.js";

const REGEX_LIMIT_MS = 1500;
/** A longer text can hold enough matches to keep the server from answering. */
const THREAD_ABOVE = 50_000;

/** Searches the texts of one call. A regex or a long text goes to that call's own thread, which can be stopped alone. */
export class Finder {
  readonly #local = createReplacer();
  readonly #worker = new StoppableWorker<ReturnType<typeof createReplacer>>("replace");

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

  /** Gives the number of matches. */
  async find(text: string, name: string): Promise<number> {
    const { replacement, signal } = this;
    const worker = this.#worker;
    if (!this.#needsThread(text)) return this.#local.find({ text, replacement });
    if (!replacement.regex) return worker.call("find", { text, replacement }, signal);
    // Starting the thread does not count towards the regex's time limit.
    if (!worker.running) await worker.call("ready", null, signal);
    const late = new ToolError(
      "timeout",
      `The regex was stopped after ${REGEX_LIMIT_MS} ms on ${name}. Nothing was written.`,
      "Avoid a repeat inside a repeat, such as (a+)+, or give a line range.",
    );
    return withDeadline({ milliseconds: REGEX_LIMIT_MS, late, signal }, (deadline) =>
      worker.call("find", { text, replacement }, deadline.signal),
    );
  }

  /** The new bytes of the file whose text was last given to `find`. */
  async replace(file: TextFile): Promise<Buffer> {
    const inThread = this.#needsThread(file.text);
    return asBuffer(await (inThread ? this.#worker.call("replace", file, this.signal) : this.#local.replace(file)));
  }

  close(): Promise<void> {
    return this.#worker.stop();
  }

  #needsThread(text: string): boolean {
    return this.replacement.regex === true || text.length > THREAD_ABOVE;
  }
}
