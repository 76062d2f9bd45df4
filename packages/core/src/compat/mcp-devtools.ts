import type { Profile } from "../contract/tool.js";

export function mcpDevtoolsProfile(): Profile {
  return { tools: [] };
}
