import type { Image, ToolResult } from "../contract/result.js";
import { count } from "../contract/wording.js";

/** As a model is to get them. */
export const imagesOf = (result: ToolResult): Image[] =>
  ((result.success && result.images) || []).map((image) => image.for_model ?? image);

export const dataUrl = ({ mime_type, base64 }: Image): string => `data:${mime_type};base64,${base64}`;

/** The text of a result for a format that cannot carry these images: a model must not think that it saw them. */
export function textWithout(images: readonly Image[], { text }: ToolResult): string {
  return images.length === 0 ? text : `${text}\n[${count(images.length, "image")} cannot be shown to this model.]`;
}
