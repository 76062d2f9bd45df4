import type { Answer, ApprovalRequest, CallOptions, Session, ToolResult } from "@devtools-kit/core";
import type { ToolCall } from "../server.js";

export interface Question {
  request: ApprovalRequest;
  answer(answer: Answer | undefined): void;
}

/**
 * A call that spans several requests, as the stateless revision has it: each ends with a question, or the result.
 *
 * The call waits where it asked, so that a redirect or a sub-agent goes on from there. A question about the call's
 * own files is the exception: while it waited, the session's other writes to them would wait too, for an answer that
 * may never come. Nothing has changed by then, so that call ends, and is made again with the answer.
 */
export class ResumableCall {
  readonly #controller = new AbortController();
  readonly #answers = new Map<string, Answer | undefined>();
  readonly #questions: Question[] = [];
  #running?: Promise<ToolResult>;
  #endedOn?: ApprovalRequest;
  #onProgress?: CallOptions["onProgress"];
  #onQuestion = () => {};

  constructor(
    private readonly session: Session,
    readonly call: ToolCall,
    private readonly canAsk: boolean,
  ) {}

  readonly cancel = (): void => this.#controller.abort();

  /** Runs until the next question or the result, on behalf of one request. */
  async advance({ signal, onProgress }: CallOptions): Promise<Question | ToolResult> {
    this.#onProgress = onProgress;
    if (signal?.aborted) this.cancel();
    signal?.addEventListener("abort", this.cancel);
    const asked = new Promise<void>((resolve) => {
      this.#onQuestion = resolve;
      if (this.#questions.length > 0) resolve();
    });
    this.#running ??= this.session.call(this.call.name, this.call.arguments, {
      signal: this.#controller.signal,
      onProgress: onProgress && ((progress) => this.#onProgress?.(progress)),
      approve: this.canAsk ? (request) => this.#ask(request) : undefined,
    });
    const result = await Promise.race([this.#running, asked]);
    signal?.removeEventListener("abort", this.cancel);
    this.#onProgress = undefined;
    return result ? this.#conclude(result) : (this.#questions.shift() as Question);
  }

  #ask(request: ApprovalRequest): Answer | undefined | Promise<Answer | undefined> {
    if (this.#answers.has(request.id)) return this.#answers.get(request.id);
    const isOwn = request.tool === this.call.name;
    if (isOwn && request.effects.some((effect) => "path" in effect)) {
      this.#endedOn = request;
      return undefined;
    }
    return new Promise((resolve) => {
      const answer: Question["answer"] = (given) => {
        if (isOwn) this.#answers.set(request.id, given);
        resolve(given);
      };
      this.#questions.push({ request, answer });
      this.#onQuestion();
    });
  }

  #conclude(result: ToolResult): Question | ToolResult {
    const request = this.#endedOn;
    if (!request || result.success || result.error.code !== "approval_required") return result;
    this.#running = this.#endedOn = undefined;
    return { request, answer: (given) => void this.#answers.set(request.id, given) };
  }
}
