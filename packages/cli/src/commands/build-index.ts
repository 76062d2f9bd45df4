import { createBuildIndexTool } from "@devtools-kit/core/doors";
import { callInTerminal } from "../terminal/interactive.js";
import type { Invocation } from "./command.js";

export function run({ registry, flags, words: [path] }: Invocation): Promise<number> {
  const tool = createBuildIndexTool();
  return callInTerminal(registry.register(tool), tool.definition.name, { path }, flags);
}
