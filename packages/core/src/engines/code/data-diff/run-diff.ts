import type { Place, ToolContext } from "../../../contract/tool.js";
import { encodingWarning } from "../../../host/text/decode.js";
import { readText } from "../../../host/text/read-file.js";
import { inWorkerIfLarge } from "../../../host/worker.js";
import { diffTexts } from "./diff-texts.js";
import type { DiffRequest, Side } from "./types.js";

/** Below this many characters in all, starting a thread costs more than the comparison. */
const WORKER_FROM = 32_000;

const run = inWorkerIfLarge("smart-diff", { diffTexts }, { maxOldGenerationSizeMb: 2048 });

export async function sideFromFile(name: string, given: string, context: Place & Pick<ToolContext, "warn">) {
  const path = context.resolve(given);
  const file = await readText(path, context);
  const warning = file.guess?.isDoubtful && encodingWarning(file, context.display(path));
  if (warning) context.warn(warning);
  return { label: `${name} (${context.display(path)})`, text: file.text, path } satisfies Side;
}

export function runDiff(request: DiffRequest, signal: AbortSignal) {
  const large = request.before.text.length + request.after.text.length >= WORKER_FROM;
  return run("diffTexts", request, { large, signal });
}
