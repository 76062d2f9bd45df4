import { Queue } from "../contract/queue.js";
import type { ToolResult } from "../contract/result.js";
import { isRecord } from "../contract/schema.js";
import type { CallOptions, ToolSession } from "../contract/session.js";
import { withToolNames } from "../contract/tool-names.js";
import { type AnthropicResult, toAnthropicResult } from "./anthropic.js";
import { COMMAND_TIMEOUT_MS, type ExecutorOptions, SHELL_NAMES } from "./executor.js";

export interface AnthropicExecutor {
  /** For the `tools` of a Messages request. */
  tools: [
    { type: "text_editor_20250728"; name: "str_replace_based_edit_tool" },
    { type: "bash_20250124"; name: "bash" },
  ];
  /** Answers a `tool_use` block: of those two tools, or of any tool of the session. Never rejects. */
  answer(block: { id: string; name: string; input: unknown }, options?: CallOptions): Promise<AnthropicResult>;
}

type Input = Record<string, unknown>;
type Call = (tool: string, args: unknown) => Promise<ToolResult>;

/** Earlier versions of the tool have the second name. */
const EDITOR_NAMES = ["str_replace_based_edit_tool", "str_replace_editor"];

/** Each of these tools knows the editor's spelling of its arguments. */
const EDITOR_COMMANDS = new Map([
  ["view", "file_read"],
  ["create", "file_write"],
  ["str_replace", "file_edit"],
  ["insert", "file_edit"],
]);

const TOOL_NAMES = {
  ...SHELL_NAMES,
  file_read: "view",
  file_edit: "str_replace",
  file_write: "create",
  shell_exec: "bash",
};

/** Anthropic's text-editor and bash tools, run by a session. */
export function createAnthropicExecutor(
  session: Pick<ToolSession, "call">,
  { approve, timeout = COMMAND_TIMEOUT_MS }: ExecutorOptions = {},
): AnthropicExecutor {
  // A model that sends an edit and a test run at once expects them in that order.
  const queue = new Queue();
  return {
    tools: [
      { type: "text_editor_20250728", name: "str_replace_based_edit_tool" },
      { type: "bash_20250124", name: "bash" },
    ],
    async answer({ id, name, input }, options) {
      const call: Call = (tool, args) => session.call(tool, args, { approve, ...options });
      const given = isRecord(input) ? input : {};
      const run = async () => {
        if (name === "bash") return withToolNames(await runBash(given, timeout, call), TOOL_NAMES);
        return EDITOR_NAMES.includes(name)
          ? withToolNames(await runEditor(given, call), TOOL_NAMES)
          : call(name, input);
      };
      return toAnthropicResult(id, await queue.run(run));
    },
  };
}

async function runEditor(input: Input, call: Call): Promise<ToolResult> {
  const { command, path } = input;
  if (command === "undo_edit") {
    // Without a path, undo would take back whatever came last.
    const hasPath = typeof path === "string" && path.trim() !== "";
    return hasPath ? call("undo", { path }) : invalidInput("path is required.", "Name the file.");
  }
  const tool = EDITOR_COMMANDS.get(String(command));
  if (!tool) {
    const hint = `Use one of ${[...EDITOR_COMMANDS.keys()].join(", ")}.`;
    return invalidInput(`The editor has no command ${JSON.stringify(command)}.`, hint);
  }
  const result = await call(tool, input);
  if (!result.success || result.data.start_line === undefined || !result.data.next_offset) return result;
  // The model knows no `offset`. Only the closing note is reworded: a line of the file starts with its number.
  const note = /^(\[Lines .*)offset: (\d+)/m;
  return { ...result, text: result.text.replace(note, "$1view_range: [$2, -1]") };
}

function invalidInput(message: string, hint: string): ToolResult {
  const text = `Error (invalid_arguments): ${message}\nHint: ${hint}`;
  return { success: false, error: { code: "invalid_arguments", message, hint }, text, warnings: [] };
}

async function runBash({ restart, ...input }: Input, timeout: number, call: Call): Promise<ToolResult> {
  const restarts = restart === true || restart === "true";
  if (restarts && !input.command) {
    const result = await call("shell_exec", { command: "pwd", keep: "restart" });
    return result.success ? { ...result, text: `The shell was restarted, in ${result.text}` } : result;
  }
  const result = await call("shell_exec", { timeout, ...input, keep: restarts ? "restart" : "all" });
  if (result.success || result.error.code !== "timeout") return result;
  // This tool has no argument for a longer wait.
  const hint = "Start long work with `command > log 2>&1 &`, and read the log later.";
  return { ...result, text: result.text.replace(`Hint: ${result.error.hint}`, `Hint: ${hint}`) };
}
