import type { Registry } from "@devtools-kit/core";
import { columns, printLine } from "../terminal/print.js";
import { colorsFor } from "../terminal/style.js";
import type { Invocation } from "./command.js";

export const firstSentence = (text: string): string => text.split(/(?<=\.)\s/)[0] ?? text;

/** The listed tools by toolset, as [name, description]. */
export function toolsets(registry: Registry): Map<string, [string, string][]> {
  const groups = new Map<string, [string, string][]>();
  for (const { name, description } of registry.list()) {
    const toolset = registry.describe(name)?.toolset ?? "custom";
    groups.set(toolset, [...(groups.get(toolset) ?? []), [name, firstSentence(description)]]);
  }
  return groups;
}

export function run({ registry, flags }: Invocation): number {
  const colors = colorsFor(process.stdout);
  if (flags.json) printLine(JSON.stringify({ tools: registry.list() }));
  else for (const [toolset, tools] of toolsets(registry)) printLine(`${colors.bold(toolset)}\n${columns(tools)}`);
  return 0;
}
