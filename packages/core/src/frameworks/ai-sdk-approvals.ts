import { isRecord } from "../contract/schema.js";

/** What the AI SDK tells a tool about a call. */
export interface CallInfo {
  toolCallId: string;
  messages: readonly { content: unknown }[];
}

/** Whether the messages end with a yes to this call. */
export function isApproved({ toolCallId, messages }: CallInfo): boolean {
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
