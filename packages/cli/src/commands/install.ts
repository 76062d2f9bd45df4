import { ToolError } from "@devtools-kit/core";
import { done, loadInstaller } from "@devtools-kit/core/doors";
import { printResult } from "../terminal/print.js";
import type { Invocation } from "./command.js";

export async function run({ registry: { settings }, flags, words }: Invocation): Promise<number> {
  if (words.length === 0) {
    throw new ToolError("invalid_arguments", "Name a language.", "For example: devtools install python go rust");
  }
  const { installServer } = await loadInstaller();
  const installed: Record<string, string> = {};
  for (const language of words) {
    installed[language] = await installServer(language, settings, (command) => console.error(`Running ${command}`));
  }
  const text = Object.entries(installed).map(([language, program]) => `${language}: installed ${program}`);
  return printResult(done({ installed }, text.join("\n")), Boolean(flags.json));
}
