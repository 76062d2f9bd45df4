import type { AnyTool, Profile } from "../contract/tool.js";

export function jcodeProfile(): Profile {
  return { tools: [] };
}

/** `read`, `edit` and `write` as they can be called with no profile. */
export function shortAliases(): AnyTool[] {
  return [];
}
