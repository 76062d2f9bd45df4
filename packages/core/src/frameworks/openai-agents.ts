import type { Approver } from "../contract/effects.js";
import type { ToolResult } from "../contract/result.js";
import type { PublishedObject } from "../contract/schema.js";
import type { ToolSession } from "../contract/session.js";
import { dataUrl, imagesOf, textWithout } from "./images.js";
import { type AdapterOptions, progressOf } from "./options.js";
import { SdkApprovals, type SdkCall } from "./sdk-approvals.js";

export interface OpenAIAgentsOptions extends Omit<AdapterOptions, "approve"> {
  /** With `"sdk"`, a call that needs approval becomes one of the run's `interruptions`. */
  approve?: Approver | "sdk";
}

interface RunContext {
  isToolApproved(call: { toolName: string; callId: string }): boolean | undefined;
}

type Output = string | ({ type: "text"; text: string } | { type: "image"; image: string })[];

export interface OpenAIAgentsTool {
  type: "function";
  name: string;
  description: string;
  parameters: PublishedObject & { required: string[]; additionalProperties: true };
  strict: false;
  isEnabled(): Promise<boolean>;
  needsApproval(run: RunContext, input: unknown, callId?: string): Promise<boolean>;
  invoke(
    run: RunContext,
    input: string,
    call?: { toolCall?: { callId: string }; signal?: AbortSignal },
  ): Promise<Output>;
}

/** The `tools` of an `Agent` of the OpenAI Agents SDK. They are not strict, so the session judges their arguments. */
export function toOpenAIAgentsTools(
  session: Pick<ToolSession, "list" | "call" | "plan">,
  options: OpenAIAgentsOptions = {},
): OpenAIAgentsTool[] {
  const { approve, images = true } = options;
  const approvals = new SdkApprovals(session);
  return session.list().map(({ name, description, parameters }) => {
    const sdkCall = (run: RunContext, input: unknown, id = ""): SdkCall => ({
      id,
      tool: name,
      input,
      isApproved: run.isToolApproved({ toolName: name, callId: id }) === true,
    });
    return {
      type: "function",
      name,
      description,
      parameters: { required: [], ...parameters, additionalProperties: true },
      strict: false,
      isEnabled: async () => true,
      needsApproval: async (run, input, id) => approve === "sdk" && approvals.isNeeded(sdkCall(run, input, id)),
      async invoke(run, input, { toolCall, signal } = {}) {
        const id = toolCall?.callId;
        const approver = approve === "sdk" ? await approvals.approverFor(sdkCall(run, input, id)) : approve;
        const onProgress = progressOf(options, name, id);
        return outputOf(await session.call(name, input, { signal, approve: approver, onProgress }), images);
      },
    };
  });
}

function outputOf(result: ToolResult, showImages: boolean): Output {
  const images = imagesOf(result);
  if (!showImages || images.length === 0) return textWithout(images, result);
  const parts = images.map((image) => ({ type: "image" as const, image: dataUrl(image) }));
  return [{ type: "text", text: result.text }, ...parts];
}
