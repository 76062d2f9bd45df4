import { ToolError } from "@devtools-kit/core";
import type { Invocation } from "./table.js";

export async function run(_invocation: Invocation): Promise<number> {
  throw new ToolError("unavailable", "This build has no HTTP server.", "Use devtools mcp.");
}
