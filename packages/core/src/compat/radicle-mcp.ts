import type { Profile } from "../contract/tool.js";

export function radicleMcpProfile(): Profile {
  return { tools: [] };
}
