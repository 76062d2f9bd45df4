import { Queue } from "../contract/queue.js";
import type { ToolResult } from "../contract/result.js";
import type { CallOptions, ToolSession } from "../contract/session.js";
import { withToolNames } from "../contract/tool-names.js";
import { COMMAND_TIMEOUT_MS, type ExecutorOptions, SHELL_NAMES } from "./executor.js";
import { type OpenAIResponsesResult, toOpenAIResponsesResult } from "./openai.js";
import { type CommandResult, notRun, runCommands, type ShellAction } from "./openai-shell.js";

export interface PatchOperation {
  type: "create_file" | "update_file" | "delete_file";
  path: string;
  diff?: string;
  moveTo?: string;
}

interface PatchResult {
  status: "completed" | "failed";
  output: string;
}

type Outcome = { type: "timeout" } | { type: "exit"; exit_code: number };

export type OpenAICallOutput =
  | OpenAIResponsesResult
  | ({ type: "apply_patch_call_output"; call_id: string } & PatchResult)
  | {
      type: "shell_call_output";
      call_id: string;
      max_output_length?: number;
      output: { stdout: string; stderr: string; outcome: Outcome }[];
    };

type CallItem = { call_id: string; status?: string } & (
  | { type: "function_call"; name: string; arguments: string }
  | { type: "apply_patch_call"; operation?: PatchOperation }
  | {
      type: "shell_call";
      action?: { commands?: string[]; timeout_ms?: number | null; max_output_length?: number | null };
      environment?: { type: string } | null;
    }
);

export interface OpenAIExecutor {
  /** For the `tools` of a Responses request. */
  tools: [{ type: "apply_patch" }, { type: "shell"; environment: { type: "local" } }];
  /**
   * Answers the calls in a response's `output`, in order: of those two tools, and of the session's tools as functions.
   * Other items are passed over. Never rejects.
   */
  answer(items: readonly { type: string }[], options?: CallOptions): Promise<OpenAICallOutput[]>;
  /** For the Agents SDK's `applyPatchTool`. */
  editor: Record<"createFile" | "updateFile" | "deleteFile", (operation: PatchOperation) => Promise<PatchResult>>;
  /** For the Agents SDK's `shellTool`. */
  shell: { run(action: ShellAction): Promise<{ output: CommandResult[]; maxOutputLength?: number }> };
}

const INCOMPLETE = "The call is incomplete, and was not run. Send it again, in smaller parts if it was long.";

const TOOL_NAMES = {
  ...SHELL_NAMES,
  file_read: "cat",
  file_edit: "apply_patch",
  file_write: "apply_patch",
  shell_exec: "shell",
  "run it with shell_exec and background: true, without &": "start it in the same command as what needs it",
};

/** OpenAI's `apply_patch` and `shell` tools, run by a session. */
export function createOpenAIExecutor(
  session: Pick<ToolSession, "call">,
  { approve, timeout = COMMAND_TIMEOUT_MS }: ExecutorOptions = {},
): OpenAIExecutor {
  // A model that sends an edit and a test run at once expects them in that order.
  const queue = new Queue();
  const call = (tool: string, args: unknown, options?: CallOptions) =>
    session.call(tool, args, { approve, ...options });

  async function patch(operation: PatchOperation, options?: CallOptions): Promise<PatchResult> {
    // With `path`, a diff that goes on to name another file is refused.
    const result = await call("apply_patch", { patch: envelopeOf(operation), path: operation.path }, options);
    return { status: result.success ? "completed" : "failed", output: withToolNames(result, TOOL_NAMES).text };
  }

  function shell({ commands, timeoutMs, maxOutputLength }: ShellAction, options?: CallOptions) {
    const run = async (command: string): Promise<ToolResult> =>
      withToolNames(await call("shell_exec", { command, timeout_ms: timeoutMs || timeout }, options), TOOL_NAMES);
    return runCommands(commands, maxOutputLength, run);
  }

  async function answerOne(item: CallItem, options?: CallOptions): Promise<OpenAICallOutput | undefined> {
    const { call_id } = item;
    // A reply that ran out of tokens ends in half a file or half a command.
    const isWhole = item.status !== "incomplete";
    if (item.type === "function_call") {
      return toOpenAIResponsesResult(call_id, await call(item.name, item.arguments, options));
    }
    if (item.type === "apply_patch_call") {
      const result = isWhole && item.operation ? await patch(item.operation, options) : undefined;
      return { type: "apply_patch_call_output", call_id, status: "failed", output: INCOMPLETE, ...result };
    }
    // A command for OpenAI's own container has run there.
    if (item.type !== "shell_call" || (item.environment?.type ?? "local") !== "local") return undefined;
    const { commands, timeout_ms, max_output_length } = item.action ?? {};
    const maxOutputLength = max_output_length ?? undefined;
    const results =
      isWhole && Array.isArray(commands)
        ? await shell({ commands, timeoutMs: timeout_ms ?? undefined, maxOutputLength }, options)
        : [notRun(INCOMPLETE)];
    const output = results.map(({ outcome, ...streams }) => ({
      ...streams,
      outcome: outcome.type === "exit" ? { type: outcome.type, exit_code: outcome.exitCode } : outcome,
    }));
    return { type: "shell_call_output", call_id, max_output_length: maxOutputLength, output };
  }

  const edit = (operation: PatchOperation) => queue.run(() => patch(operation));
  return {
    tools: [{ type: "apply_patch" }, { type: "shell", environment: { type: "local" } }],
    async answer(items, options) {
      const outputs = await Promise.all(items.map((item) => queue.run(() => answerOne(item as CallItem, options))));
      return outputs.filter((output) => output !== undefined);
    },
    editor: { createFile: edit, updateFile: edit, deleteFile: edit },
    shell: {
      run: async (action) => ({
        output: await queue.run(() => shell(action)),
        maxOutputLength: action.maxOutputLength,
      }),
    },
  };
}

const VERBS = { create_file: "Add", update_file: "Update", delete_file: "Delete" };

/** An operation's diff is the body of one section of this format. */
function envelopeOf({ type, path, diff, moveTo }: PatchOperation): string {
  const lines = [`*** ${VERBS[type]} File: ${path}`, moveTo && `*** Move to: ${moveTo}`, diff?.replace(/\r?\n$/, "")];
  return ["*** Begin Patch", ...lines.filter(Boolean), "*** End Patch", ""].join("\n");
}
