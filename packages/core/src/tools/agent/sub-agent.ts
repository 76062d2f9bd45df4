import * as z from "zod";
import type { Settings } from "../../contract/settings.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { count, someOf } from "../../contract/wording.js";
import type { AgentReport } from "../../engines/agent/run-agent.js";

/** It comes first, since the sub-agent's last words may well sound like a report. */
const UNFINISHED = "NOT FINISHED. This is only how far the sub-agent got; do not take the task as done.\n\n";

const parameters = z.object({
  prompt: z.string().trim().min(1).describe("The whole task: it sees nothing of your conversation."),
  name: z.string().max(100).optional().describe("A label for progress."),
  max_steps: z.int().min(1).max(200).default(30),
});
type Input = z.infer<typeof parameters>;

export class SubAgent extends BaseTool<Input, AgentReport> {
  readonly definition = {
    name: "sub_agent",
    description:
      "Hand a self-contained task to another agent with your tools, and get its report. Several can run at once.",
    parameters,
    commandLine: { phrase: true },
    output: () =>
      z.object({
        answer: z.string(),
        steps: z.int(),
        usage: z.object({ input_tokens: z.number(), output_tokens: z.number(), total_tokens: z.number() }),
        changes: z.array(z.object({ change_id: z.string(), paths: z.array(z.string()) })),
        stopped: z.enum(["steps", "tokens", "loop", "no_answer", "length"]).optional(),
      }),
    annotations: { openWorld: true },
    guide: {
      notes: [
        "Use it for a search or a side task whose details you do not need. Say what to report.",
        "It has your tools, permissions and directory, but cannot start sub-agents. Give agents that run at once different files.",
        "It is stopped at `max_steps` replies, at a million tokens, or when it repeats itself; `stopped` says which, and `answer` holds the work so far.",
        "Its edits are listed in `changes`. To take one back, pass its `change_id` to `undo`.",
        "It is listed only when `model` and `model_url` are set.",
      ],
      example: { prompt: "Find where retries are configured. Report each file and line.", name: "retries" },
    },
  };

  override available({ model, model_url }: Settings): boolean {
    return Boolean(model && model_url);
  }

  // Each of its own calls goes to the gate.
  override effects() {
    return [];
  }

  async execute({ prompt, name, max_steps }: Input, context: ToolContext): Promise<AgentReport> {
    const { runAgent } = await import("../../engines/agent/run-agent.js");
    const { settings, signal, warn } = context;
    return runAgent(prompt, {
      openSession: (onEvent) => context.fork({ without: ["sub_agent"], onEvent }),
      cwd: context.cwd,
      maxSteps: max_steps,
      hasCli: context.session.hasCli,
      progress: ({ current, message }) => context.progress({ current, message: `${name || "sub_agent"}: ${message}` }),
      settings,
      signal,
      warn,
    });
  }

  override render({ answer, steps, usage, changes, stopped }: AgentReport): string {
    const edits = changes.map(({ change_id, paths }) => `${someOf(paths, 3)} (${change_id})`);
    const tokens = usage.total_tokens > 0 ? `, ${count(usage.total_tokens, "token")}` : "";
    const changed = edits.length > 0 ? `. Changed: ${someOf(edits, 20, "; ")}` : "";
    // A model that cannot call tools may still say that it did the work.
    const idle = steps === 1 && !stopped ? ". It called no tool" : "";
    return `${stopped ? UNFINISHED : ""}${answer}\n\n[${count(steps, "step")}${tokens}${changed}${idle}]`;
  }
}
