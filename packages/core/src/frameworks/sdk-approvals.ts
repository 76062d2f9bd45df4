import type { Approver } from "../contract/effects.js";
import type { ToolSession } from "../contract/session.js";

export interface SdkCall {
  id: string;
  tool: string;
  input: unknown;
  /** The framework holds a yes for this call. */
  isApproved: boolean;
}

/** The gate's questions, put through a framework that stops a run for approval and resumes it later. */
export class SdkApprovals {
  /** The question that each waiting call stands for, by the id of the call. */
  readonly #questions = new Map<string, string>();

  constructor(private readonly session: Pick<ToolSession, "plan">) {}

  async isNeeded({ id, tool, input, isApproved }: SdkCall): Promise<boolean> {
    // An SDK asks again after the answer, and may refuse an approved call that no longer needs approval.
    if (isApproved) return true;
    const { decision, request, error } = await this.session.plan(tool, input);
    if (decision !== "ask" || error) return false;
    this.#questions.set(id, request.id);
    return true;
  }

  /** A yes holds for the question that was put: not for a diff that has changed since, nor for a later question. */
  async approverFor({ id, tool, input, isApproved }: SdkCall): Promise<Approver | undefined> {
    if (!isApproved) return undefined;
    // A server that makes its tools anew for each request has not kept the question.
    const asked = this.#questions.get(id) ?? (await this.session.plan(tool, input)).request.id;
    this.#questions.delete(id);
    return (request) => request.id === asked || undefined;
  }
}
