import type { Place, ToolContext } from "../../../contract/tool.js";
import { encodingWarning } from "../../../host/text/decode.js";
import { readText } from "../../../host/text/read-file.js";
import type { diffTexts } from "./diff-texts.js";
import type { DiffRequest, Side } from "./types.js";

/** Below this many characters in all, starting a thread costs more than the comparison. */
const WORKER_FROM = 32_000;
const WORKER_HEAP_MB = 2048;

export async function sideFromFile(name: string, given: string, scene: Place & Pick<ToolContext, "warn">) {
  const path = scene.resolve(given);
  const { text, bytes, encoding } = await readText(path, scene);
  const warning = await encodingWarning(bytes, encoding, scene.display(path));
  if (warning) scene.warn(warning);
  return { label: `${name} (${scene.display(path)})`, text, path } satisfies Side;
}

export async function runDiff(request: DiffRequest, signal: AbortSignal) {
  if (request.before.text.length + request.after.text.length < WORKER_FROM) {
    return (await import("./diff-texts.js")).diffTexts(request);
  }
  const { StoppableWorker } = await import("../../../host/worker.js");
  const worker = new StoppableWorker<{ diffTexts: typeof diffTexts }>("smart-diff", {
    maxOldGenerationSizeMb: WORKER_HEAP_MB,
  });
  return worker.callOnce("diffTexts", request, signal);
}
