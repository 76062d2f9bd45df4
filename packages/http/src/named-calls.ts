import { type Answer, ToolError } from "@devtools-kit/core";
import { shorten } from "@devtools-kit/core/doors";

const MAX_NAME_LENGTH = 200;
const REMEMBERED_NAMES = 10_000;

/** A call under way, as far as a later request can reach it. */
export class OpenCall {
  readonly controller = new AbortController();
  readonly #questions = new Map<string, (answer: Answer | undefined) => void>();
  #asked = 0;

  /** `send` tells the client the number under which to answer. */
  ask(send: (number: string) => void): Promise<Answer | undefined> {
    const number = String(++this.#asked);
    send(number);
    return new Promise((resolve) => this.#questions.set(number, resolve));
  }

  answer(number: string, answer: Answer | undefined): void {
    const resolve = this.#questions.get(number);
    if (!resolve)
      throw new ToolError("not_found", "The call has no such open question.", "It may be answered already.");
    this.#questions.delete(number);
    resolve(answer);
  }
}

/** The calls to which clients gave a name. A name runs once, however often a proxy or a browser resends it. */
export class NamedCalls {
  readonly #open = new Map<string, OpenCall>();
  readonly #used = new Set<string>();

  start(name: string | undefined): OpenCall {
    const call = new OpenCall();
    if (name === undefined) return call;
    if (name.length > MAX_NAME_LENGTH) {
      const message = `A call's name is over ${MAX_NAME_LENGTH} characters long.`;
      throw new ToolError("invalid_arguments", message, "Use a shorter name, such as a UUID.");
    }
    if (this.#used.has(name)) {
      const message = "This call came twice. It may have run the first time, and was not run again.";
      throw new ToolError("conflict", message, "Look at what it would have changed before you make it again.", {
        data: { may_have_run: true },
      });
    }
    this.#used.add(name);
    const [oldest = ""] = this.#used;
    if (this.#used.size > REMEMBERED_NAMES) this.#used.delete(oldest);
    this.#open.set(name, call);
    return call;
  }

  end(name = ""): void {
    this.#open.delete(name);
  }

  find(name: string): OpenCall {
    const call = this.#open.get(name);
    if (call) return call;
    throw new ToolError("not_found", `No call ${shorten(name, 80)} is under way.`, "It may have ended already.");
  }
}
