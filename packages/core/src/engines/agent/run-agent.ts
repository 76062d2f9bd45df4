import { generateText } from "ai";
import { ToolError } from "../../contract/errors.js";
import type { EventListener } from "../../contract/events.js";
import type { Progress, ToolResult } from "../../contract/result.js";
import type { ToolSession } from "../../contract/session.js";
import type { Settings } from "../../contract/settings.js";
import { count, groupDigits } from "../../contract/wording.js";
import { toAiSdkTools } from "../../frameworks/ai-sdk.js";
import { modelFailure, openModel } from "./model.js";
import { WorkLog } from "./work-log.js";

const MAX_TOKENS = 1_000_000;
const MAX_STALE_STEPS = 4;
const CUT_SHORT = ["length", "content-filter"];

export type StopReason = "steps" | "tokens" | "loop" | "no_answer" | "length";

export interface AgentReport {
  answer: string;
  steps: number;
  usage: WorkLog["usage"];
  changes: WorkLog["changes"];
  /** Why it ended with no whole answer. */
  stopped?: StopReason;
}

export interface AgentOptions {
  /** Opens the agent's own session. It is closed at the end, and its jobs with it. */
  openSession(onEvent: EventListener): ToolSession;
  settings: Pick<Settings, "model" | "model_url" | "model_key">;
  cwd: string;
  maxSteps: number;
  hasCli: boolean;
  signal: AbortSignal;
  progress(progress: Progress): void;
  warn(message: string): void;
}

const instructions = (cwd: string) =>
  `You are a coding agent. Another agent has handed you one task, and nobody can answer questions about it.
Work with the tools; paths start at ${cwd}. Do what the task asks and no more. If a call is denied or needs approval, do not work around it.
End with a short report: what you found or changed, with paths, and what is left undone. Only that report is passed on.`;

/** Runs a tool-calling loop until the model answers or a limit stops it. */
export async function runAgent(prompt: string, options: AgentOptions): Promise<AgentReport> {
  const { signal, warn } = options;
  const log = new WorkLog();
  const session = options.openSession(log.addEvent);
  // `changes` is the log's own list, so it still gains what the jobs are found to have changed as the session closes.
  const report = (answer = log.summary()) => ({ answer, steps: log.steps, usage: log.usage, changes: log.changes });
  try {
    const { text, toolCalls, finishReason } = await converse(prompt, session, log, options);
    signal.throwIfAborted();
    const answer = toolCalls.length === 0 ? text.trim() : "";
    if (answer && !CUT_SHORT.includes(finishReason)) return report(answer);
    const stopped = answer ? "length" : (toolCalls.length > 0 && limitReached(log, options.maxSteps)) || "no_answer";
    warn(
      `The sub-agent did not finish: ${explain(stopped, log)}. Check its work, then do the rest or hand it to a new one.`,
    );
    return { ...report(answer || undefined), stopped };
  } catch (error) {
    const { code, message, hint } = signal.aborted
      ? new ToolError("cancelled", "The sub-agent was cancelled.")
      : modelFailure(error, options.settings);
    throw new ToolError(code, message, hint, { data: report(), detail: log.steps > 0 ? log.summary() : undefined });
  } finally {
    for (const [id, reason] of log.questions)
      warn(
        `A call was not made. ${reason} The user can ${options.hasCli ? `run \`devtools approve ${id}\`` : "allow it"}.`,
      );
    await session.close();
  }
}

function converse(prompt: string, session: ToolSession, log: WorkLog, options: AgentOptions) {
  const { settings, cwd, maxSteps, signal, progress } = options;
  const watched: Parameters<typeof toAiSdkTools>[0] = {
    list: () => session.list(),
    plan: (tool, input) => session.plan(tool, input),
    async call(tool, input, how) {
      progress({ current: log.steps + 1, message: `step ${log.steps + 1}, ${tool}` });
      const result = await session.call(tool, input, how);
      log.addCall({ tool, input, result });
      return result;
    },
  };
  return generateText({
    model: openModel(settings),
    system: instructions(cwd),
    prompt,
    // Chat Completions has no place for an image in a tool's result.
    tools: toAiSdkTools(watched, { images: false }),
    abortSignal: signal,
    stopWhen: () => limitReached(log, maxSteps) !== undefined,
    onStepFinish({ text, toolCalls, toolResults, usage }) {
      const calls = toolCalls.map(({ toolName, input, toolCallId }) => ({
        tool: toolName,
        input,
        result: toolResults.find((each) => each.toolCallId === toolCallId)?.output as ToolResult | undefined,
      }));
      log.addStep(text, calls, usage);
    },
  });
}

function limitReached({ staleSteps, usage, steps }: WorkLog, maxSteps: number): StopReason | undefined {
  if (staleSteps >= MAX_STALE_STEPS) return "loop";
  if (usage.total_tokens >= MAX_TOKENS) return "tokens";
  return steps >= maxSteps ? "steps" : undefined;
}

function explain(reason: StopReason, { steps }: WorkLog): string {
  return {
    steps: `it was stopped at its limit of ${count(steps, "step")}`,
    tokens: `it was stopped at its limit of ${groupDigits(MAX_TOKENS)} tokens`,
    loop: "it was stopped in a loop, repeating the same calls",
    no_answer: "the model ended with no answer",
    length: "the endpoint cut its answer short",
  }[reason];
}
