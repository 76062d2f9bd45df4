import { BuildIndex } from "@devtools-kit/core/doors";
import { attend } from "../terminal/attend.js";
import { printResult } from "../terminal/print.js";
import type { Invocation } from "./table.js";

export async function run({ registry, flags, words: [path] }: Invocation): Promise<number> {
  const tool = new BuildIndex();
  registry.register(tool);
  const build = attend((options) => registry.call(tool.definition.name, { path }, options), {
    yes: flags.yes === true,
  });
  return printResult(await build, flags.json === true);
}
