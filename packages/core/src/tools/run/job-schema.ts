import * as z from "zod";
import { trackedOutput } from "../tracked-output.js";
import { timeoutArgument } from "./command-result.js";

export const parameters = z.object({
  action: z.enum(["list", "output", "input", "kill", "screen"]),
  job_id: z.string().optional(),
  text: z.string().optional().describe("A line for input. \\u0003 interrupts; \\u0004 closes stdin."),
  wait_for: z.string().optional().describe("Regex to await in new output."),
  timeout: timeoutArgument.describe("Milliseconds to await wait_for (30000), or else the exit."),
  keys: z.array(z.string().min(1)).optional().describe("Pressed after text: Enter, Up, C-c, q."),
});
export type JobRequest = z.infer<typeof parameters>;

/** `screen` may type too, and then shows what came of it. */
export const hasInput = ({ action, text, keys }: JobRequest): boolean =>
  action === "input" || (action === "screen" && Boolean(text || keys?.length));

const state = () =>
  z.object({
    job_id: z.string(),
    status: z.enum(["running", "exited"]),
    exit_code: z.int().nullable(),
    signal: z.string().nullable(),
    timed_out: z.boolean().optional().describe("The command's own timeout ended it."),
    left_running: z.boolean().optional().describe("It has exited, but what it started has not."),
  });

export const output = () =>
  state()
    .extend({
      output: z.string(),
      truncated: z.boolean(),
      log_path: z.string(),
      screen: z.string().describe("For `screen`, and while a full-screen program runs."),
      result: z.record(z.string(), z.unknown()).describe("Of a call that went on as a job, once it has ended."),
      matched: z.boolean().describe("With `wait_for`."),
      jobs: z.array(state().extend({ command: z.string() })).describe("For `list`, in place of the other fields."),
      ...trackedOutput(),
      earlier_change_ids: z.array(z.string()).describe("Its other changes since the last look, oldest first."),
    })
    .partial();
export type JobData = z.infer<ReturnType<typeof output>>;
