import { ToolError } from "../../contract/errors.js";
import { MAX_COMMAND_BYTES } from "../../contract/limits.js";
import { formatBytes } from "../../contract/wording.js";
import { StoppableWorker } from "../../host/worker.js";
import type { Act } from "../act.js";
import type { ClassifyContext } from "../classify-path.js";
import { commandActs, type ShellEffect, unexaminedAct } from "./command-acts.js";
import type { CommandActsHandlers } from "./command-acts.worker.js";
import { withinTime } from "./time-box.js";

const MAIN_THREAD_MS = 30;

/** A command's length does not tell its cost, so each is tried here first, and starts over in a worker if it is slow. */
export async function classifyCommand(effect: ShellEffect, context: ClassifyContext): Promise<Act[]> {
  if (Buffer.byteLength(effect.command) > MAX_COMMAND_BYTES) {
    const message = `The command is over the limit of ${formatBytes(MAX_COMMAND_BYTES)}. Nothing was run.`;
    throw new ToolError("too_large", message, "Put long text in a file with file_write, and name the file.");
  }
  const acts = withinTime(MAIN_THREAD_MS, () => commandActs(effect, context));
  if (acts) return acts;
  const { place, roots, settings } = context;
  const { home, config, env } = settings;
  const input = { effect, cwd: place.cwd, roots, settings: { home, config, env } };
  return (
    (await new StoppableWorker<CommandActsHandlers>("command-acts").callOnce("acts", input)) ?? [unexaminedAct(effect)]
  );
}
