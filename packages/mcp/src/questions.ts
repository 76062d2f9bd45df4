import type { Answer, ApprovalRequest } from "@devtools-kit/core";
import { DISGUISES, excerpt, isRecord } from "@devtools-kit/core/doors";
import type { ClientCapabilities, ElicitRequestFormParams } from "@modelcontextprotocol/server";
import type { McpOptions } from "./server.js";

/** How long a person has to answer. */
export const ANSWER_WITHIN_MS = 10 * 60_000;
const MAX_SHOWN_CHARACTERS = 8000;

/** A client that declares elicitation without naming a mode supports forms. */
export function canAsk({ elicit = true }: McpOptions, { elicitation }: ClientCapabilities = {}): boolean {
  return elicit && elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

export function toForm({ tool, reason, command, diff }: ApprovalRequest): ElicitRequestFormParams {
  const message = [
    `Allow ${tool}? ${reason}`,
    command && excerpt(`$ ${command}`, MAX_SHOWN_CHARACTERS),
    diff && excerpt(diff, MAX_SHOWN_CHARACTERS),
  ]
    .filter(Boolean)
    .join("\n\n")
    .replace(DISGUISES, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const answer = {
    type: "string" as const,
    title: "Allow",
    description: "once: this call only. always: save a rule for this workspace. no: refuse.",
    enum: ["once", "always", "no"],
    default: "once",
  };
  return { message, requestedSchema: { type: "object", properties: { answer } } };
}

/** A form that was dismissed has no answer. One that was accepted as it stood means once. */
export function toAnswer(response: unknown): Answer | undefined {
  if (!isRecord(response)) return undefined;
  if (response.action !== "accept") return response.action === "decline" ? "no" : undefined;
  const { answer = "once" } = isRecord(response.content) ? response.content : {};
  return answer === "once" || answer === "always" ? answer : "no";
}
