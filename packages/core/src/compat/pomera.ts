import type { AnyTool } from "../contract/tool.js";

export function pomeraAliases(): AnyTool[] {
  return [];
}
