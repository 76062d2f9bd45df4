import { ToolError } from "../../contract/errors.js";
import { MAX_COMMAND_BYTES } from "../../contract/limits.js";
import { Queue } from "../../contract/queue.js";
import { formatBytes } from "../../contract/wording.js";
import { StoppableWorker } from "../../host/worker.js";
import type { Act } from "../act.js";
import type { ClassifyContext } from "../classify-path.js";
import { commandActs, type ShellEffect, unexaminedAct } from "./command-acts.js";
import type { CommandActsHandlers } from "./command-acts.worker.js";
import { withinTime } from "./time-box.js";

const MAIN_THREAD_MS = 30;

// One thread takes them in turn. On a busy machine any command can be slow, and a thread for each would slow them all.
const worker = new StoppableWorker<CommandActsHandlers>("command-acts");
const queue = new Queue();
let waiting = 0;

/** A command's length does not tell its cost, so each is tried here first, and starts over in a worker if it is slow. */
export async function classifyCommand(effect: ShellEffect, context: ClassifyContext): Promise<Act[]> {
  if (Buffer.byteLength(effect.command) > MAX_COMMAND_BYTES) {
    const message = `The command is over the limit of ${formatBytes(MAX_COMMAND_BYTES)}. Nothing was run.`;
    throw new ToolError("too_large", message, "Put long text in a file with file_write, and name the file.");
  }
  const acts = withinTime(MAIN_THREAD_MS, () => commandActs(effect, context));
  if (acts) return acts;
  const { place, roots, settings, signal } = context;
  const { home, config, env } = settings;
  const input = { effect, cwd: place.cwd, roots, settings: { home, config, env } };
  return (await inWorker(input, signal)) ?? [unexaminedAct(effect)];
}

function inWorker(input: Parameters<CommandActsHandlers["acts"]>[0], signal?: AbortSignal): Promise<Act[] | undefined> {
  waiting++;
  return queue
    .run(() => worker.call("acts", input, signal))
    .finally(() => {
      if (--waiting === 0) void worker.stop();
    });
}
