import * as z from "zod";
import type { ToolContext } from "../../contract/tool.js";
import { trackedOutput } from "../tracked-output.js";

export const DEFAULT_TIMEOUT_MS = 30_000;

export const LEFT_PROCESSES_WARNING =
  "Processes that the command left running were ended with it. To keep one, run it with shell_exec and background: true, without &.";

export const timeoutArgument = z.int().min(1).optional();

export const commandOutput = () =>
  z.object({
    exit_code: z.int().nullable().optional(),
    signal: z.string().nullable().optional(),
    stdout: z.string().optional(),
    stderr: z.string().optional(),
    truncated: z.boolean().optional().describe("The text leaves some output out."),
    log_path: z.string().optional(),
    status: z.literal("running").optional().describe("The command goes on as a job."),
    job_id: z.string().optional(),
    ...trackedOutput(),
  });

export type CommandData = z.infer<ReturnType<typeof commandOutput>> & { language?: string };

const texts = new WeakMap<object, string>();

/** Attaches the text of a reply to its data, where the data does not hold all that the text is made from. */
export function withText<Data extends object>(data: Data, text: string): Data {
  texts.set(data, text);
  return data;
}

export const textOf = (data: object): string => texts.get(data) ?? "";

/** How long a call may keep its client waiting. MCP clients give up after about a minute. */
export function longestWait({ session, settings, timeAtConsole }: ToolContext): number {
  if (!session.clientTimesOut || session.oneShot || settings.max_wait === 0) return Infinity;
  return Math.max(1, settings.max_wait - timeAtConsole());
}
