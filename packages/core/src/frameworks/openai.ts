import type { ToolResult } from "../contract/result.js";
import type { PublishedObject } from "../contract/schema.js";
import type { ToolSession } from "../contract/session.js";
import { dataUrl, imagesOf, textWithout } from "./images.js";

export interface OpenAITool {
  type: "function";
  function: { name: string; description: string; parameters: PublishedObject };
}

export interface OpenAIResult {
  role: "tool";
  tool_call_id: string;
  content: string;
}

export interface OpenAIResponsesTool {
  type: "function";
  name: string;
  description: string;
  parameters: PublishedObject;
  strict: false;
}

export interface OpenAIResponsesResult {
  type: "function_call_output";
  call_id: string;
  output: string | ({ type: "input_text"; text: string } | { type: "input_image"; image_url: string })[];
}

/** The `tools` of a Chat Completions request. */
export function toOpenAITools(session: Pick<ToolSession, "list">): OpenAITool[] {
  return session.list().map((tool) => ({ type: "function", function: tool }));
}

/** The message that answers a Chat Completions tool call. Such a message holds text only. */
export function toOpenAIResult(toolCallId: string, result: ToolResult): OpenAIResult {
  return { role: "tool", tool_call_id: toolCallId, content: textWithout(imagesOf(result), result) };
}

/** The `tools` of a Responses request. Not strict, since strict mode makes every optional argument required. */
export function toOpenAIResponsesTools(session: Pick<ToolSession, "list">): OpenAIResponsesTool[] {
  return session.list().map((tool) => ({ type: "function", ...tool, strict: false }));
}

/** The input item that answers a Responses function call. */
export function toOpenAIResponsesResult(callId: string, result: ToolResult): OpenAIResponsesResult {
  const images = imagesOf(result).map((image) => ({ type: "input_image" as const, image_url: dataUrl(image) }));
  return {
    type: "function_call_output",
    call_id: callId,
    output: images.length === 0 ? result.text : [{ type: "input_text", text: result.text }, ...images],
  };
}
