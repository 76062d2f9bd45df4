import type { Approver } from "../contract/effects.js";
import type { Progress, ToolResult } from "../contract/result.js";
import type { PublishedObject } from "../contract/schema.js";
import type { ToolSession } from "../contract/session.js";
import { type CallInfo, SdkApprovals } from "./ai-sdk-approvals.js";
import { imagesOf, textWithout } from "./images.js";

export interface AiSdkOptions {
  /**
   * Who answers a question. By default, the session's own approver. With `"sdk"`, the call stops as the AI SDK's
   * `tool-approval-request`, and runs when your next request carries the response.
   */
  approve?: Approver | "sdk";
  /** Set it to false for a provider that takes no images in tool results. */
  images?: boolean;
  onProgress?: (progress: Progress, call: { toolName: string; toolCallId: string }) => void;
}

type ModelOutput =
  | { type: "text"; value: string }
  | { type: "error-text"; value: string }
  | {
      type: "content";
      value: ({ type: "text"; text: string } | { type: "image-data"; data: string; mediaType: string })[];
    };

/** A Standard Schema, which the AI SDK takes in place of its own schema class. */
interface InputSchema {
  "~standard": {
    version: 1;
    vendor: string;
    validate(value: unknown): { value: unknown };
    jsonSchema: Record<"input" | "output", () => Record<string, unknown>>;
  };
}

export interface AiSdkTool {
  description: string;
  inputSchema: InputSchema;
  needsApproval?(input: unknown, call: CallInfo): Promise<boolean>;
  execute(input: unknown, call: CallInfo & { abortSignal?: AbortSignal }): Promise<ToolResult>;
  toModelOutput(call: { output: ToolResult }): ModelOutput;
}

/** The `tools` of `generateText`, `streamText` or an agent, in version 6 of the Vercel AI SDK. */
export function toAiSdkTools(
  session: Pick<ToolSession, "list" | "call" | "plan">,
  { approve, images = true, onProgress }: AiSdkOptions = {},
): Record<string, AiSdkTool> {
  const approvals = new SdkApprovals(session);
  const tools = session.list().map(({ name, description, parameters }): [string, AiSdkTool] => [
    name,
    {
      description,
      inputSchema: inputSchema(parameters),
      ...(approve === "sdk" && { needsApproval: (input, call) => approvals.isNeeded(name, input, call) }),
      execute: async (input, call) =>
        session.call(name, input, {
          signal: call.abortSignal,
          approve: approve === "sdk" ? await approvals.approverFor(name, input, call) : approve,
          onProgress:
            onProgress && ((progress) => onProgress(progress, { toolName: name, toolCallId: call.toolCallId })),
        }),
      toModelOutput: ({ output }) => modelOutput(output, images),
    },
  ]);
  return Object.fromEntries(tools);
}

function inputSchema(parameters: PublishedObject): InputSchema {
  // A copy, since the SDK writes to it.
  const schema = () => structuredClone(parameters);
  return {
    "~standard": {
      version: 1,
      vendor: "devtools-kit",
      // The session checks arguments: it forgives a model's slips, and words the rest so that it can mend them.
      validate: (value) => ({ value }),
      jsonSchema: { input: schema, output: schema },
    },
  };
}

function modelOutput(result: ToolResult, showImages: boolean): ModelOutput {
  if (!result.success) return { type: "error-text", value: result.text };
  const images = imagesOf(result);
  if (!showImages || images.length === 0) return { type: "text", value: textWithout(images, result) };
  const parts = images.map(({ base64, mime_type }) => ({
    type: "image-data" as const,
    data: base64,
    mediaType: mime_type,
  }));
  return { type: "content", value: [{ type: "text", text: result.text }, ...parts] };
}
