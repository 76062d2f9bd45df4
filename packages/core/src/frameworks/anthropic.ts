import type { Image, ToolResult } from "../contract/result.js";
import type { PublishedObject } from "../contract/schema.js";
import type { ToolSession } from "../contract/session.js";
import { imagesOf, textWithout } from "./images.js";

const MEDIA_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"] as const;
type MediaType = (typeof MEDIA_TYPES)[number];

export interface AnthropicTool {
  name: string;
  description: string;
  input_schema: PublishedObject;
}

export interface AnthropicResult {
  type: "tool_result";
  tool_use_id: string;
  is_error: boolean;
  content: (
    | { type: "text"; text: string }
    | { type: "image"; source: { type: "base64"; media_type: MediaType; data: string } }
  )[];
}

/** The `tools` of a Messages request. */
export function toAnthropicTools(session: Pick<ToolSession, "list">): AnthropicTool[] {
  return session.list().map(({ name, description, parameters }) => ({ name, description, input_schema: parameters }));
}

/** The block that answers a `tool_use` block. */
export function toAnthropicResult(toolUseId: string, result: ToolResult): AnthropicResult {
  const images = imagesOf(result);
  const others = images.filter((image) => !isAccepted(image));
  return {
    type: "tool_result",
    tool_use_id: toolUseId,
    is_error: !result.success,
    content: [
      // The API refuses a blank text block.
      { type: "text", text: /\S/.test(result.text) || others.length > 0 ? textWithout(others, result) : "(no output)" },
      ...images.filter(isAccepted).map(({ mime_type, base64 }) => ({
        type: "image" as const,
        source: { type: "base64" as const, media_type: mime_type, data: base64 },
      })),
    ],
  };
}

function isAccepted(image: Image): image is Image & { mime_type: MediaType } {
  return MEDIA_TYPES.some((type) => type === image.mime_type);
}
