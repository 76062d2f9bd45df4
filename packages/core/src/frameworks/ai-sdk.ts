import type { Approver } from "../contract/effects.js";
import type { ToolResult } from "../contract/result.js";
import type { PublishedObject } from "../contract/schema.js";
import type { ToolSession } from "../contract/session.js";
import { type CallInfo, isApproved } from "./ai-sdk-approvals.js";
import { imagesOf, textWithout } from "./images.js";
import { type AdapterOptions, progressOf } from "./options.js";
import { SdkApprovals, type SdkCall } from "./sdk-approvals.js";

export interface AiSdkOptions extends Omit<AdapterOptions, "approve"> {
  /**
   * Who answers a question. By default, the session's own approver. With `"sdk"`, the call stops as the AI SDK's
   * `tool-approval-request`, and runs when your next request carries the response.
   */
  approve?: Approver | "sdk";
  /**
   * The SDK's major version, which decides the shape of an image. It is learnt from the first call, so give it only
   * for tools that convert earlier results before they make a call.
   */
  version?: 6 | 7;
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

/** The `tools` of `generateText`, `streamText` or an agent, in version 6 or 7 of the Vercel AI SDK. */
export function toAiSdkTools(
  session: Pick<ToolSession, "list" | "call" | "plan">,
  options: AiSdkOptions = {},
): Record<string, AiSdkTool> {
  const { approve, images = true } = options;
  let { version } = options;
  const approvals = new SdkApprovals(session);
  const tools = session.list().map(({ name, description, parameters }): [string, AiSdkTool] => {
    const sdkCall = (input: unknown, call: CallInfo): SdkCall => ({
      id: call.toolCallId,
      tool: name,
      input,
      isApproved: isApproved(call),
    });
    const tool: AiSdkTool = {
      description,
      inputSchema: inputSchema(parameters),
      ...(approve === "sdk" && { needsApproval: (input, call) => approvals.isNeeded(sdkCall(input, call)) }),
      async execute(input, call) {
        // Version 6 calls it `experimental_context`.
        version ??= "context" in call ? 7 : 6;
        return session.call(name, input, {
          signal: call.abortSignal,
          approve: approve === "sdk" ? await approvals.approverFor(sdkCall(input, call)) : approve,
          onProgress: progressOf(options, name, call.toolCallId),
        });
      },
      toModelOutput: ({ output }) => modelOutput(output, images, version),
    };
    return [name, tool];
  });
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

function modelOutput(result: ToolResult, showImages: boolean, version = 6): ModelOutput {
  if (!result.success) return { type: "error-text", value: result.text };
  const images = imagesOf(result);
  if (!showImages || images.length === 0) return { type: "text", value: textWithout(images, result) };
  // Version 7 warns of the older shape, and 6 does not know the newer. The type names the one that both accept.
  const parts = images.map(({ base64: data, mime_type: mediaType }) =>
    version >= 7 ? { type: "file", data: { type: "data", data }, mediaType } : { type: "image-data", data, mediaType },
  );
  return { type: "content", value: [{ type: "text", text: result.text }, ...parts] } as ModelOutput;
}
