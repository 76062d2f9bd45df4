import type { Approver } from "../contract/effects.js";
import { isRecord } from "../contract/schema.js";
import type { ToolSession } from "../contract/session.js";

/** What the AI SDK tells a tool about a call. */
export interface CallInfo {
  toolCallId: string;
  messages: readonly { content: unknown }[];
}

/** The gate's questions, put through the AI SDK's own approval messages. */
export class SdkApprovals {
  /** The question that each waiting call stands for, by the id of the call. */
  readonly #questions = new Map<string, string>();

  constructor(private readonly session: Pick<ToolSession, "plan">) {}

  async isNeeded(tool: string, input: unknown, call: CallInfo): Promise<boolean> {
    // The SDK asks again after the answer, and refuses an approved call that no longer needs approval.
    if (isApproved(call)) return true;
    const { decision, request, error } = await this.session.plan(tool, input);
    if (decision !== "ask" || error) return false;
    this.#questions.set(call.toolCallId, request.id);
    return true;
  }

  /** A yes holds for the question that was put: not for a diff that has changed since, nor for a later question. */
  async approverFor(tool: string, input: unknown, call: CallInfo): Promise<Approver | undefined> {
    if (!isApproved(call)) return undefined;
    // A server that makes its tools anew for each request has not kept the question.
    const asked = this.#questions.get(call.toolCallId) ?? (await this.session.plan(tool, input)).request.id;
    this.#questions.delete(call.toolCallId);
    return ({ id }) => id === asked || undefined;
  }
}

function isApproved({ toolCallId, messages }: CallInfo): boolean {
  const partsOf = (some: CallInfo["messages"]) => some.flatMap(({ content }) => content).filter(isRecord);
  const request = partsOf(messages).findLast(
    (part) => part.type === "tool-approval-request" && part.toolCallId === toolCallId,
  );
  // Only a fresh answer counts: some providers use the same call id again in later turns.
  const answers = partsOf(messages.slice(-1)).filter((part) => part.type === "tool-approval-response");
  const done = partsOf(messages.slice(-1)).some(
    (part) => part.type === "tool-result" && part.toolCallId === toolCallId,
  );
  return !done && answers.some((part) => part.approvalId === request?.approvalId && part.approved === true);
}
