import * as z from "zod";
import type { ToolData } from "../../contract/result.js";
import type { AnyTool, ToolContext } from "../../contract/tool.js";
import type { AiEditData } from "../../tools/aider/ai-edit.js";
import { AiderStatus, AiEdit } from "../../tools/aider/index.js";
import { ShellExec } from "../../tools/run/index.js";
import { alias } from "../alias.js";

/** What that server's clients are set up to wait. */
const COMMAND_TIMEOUT_MS = 900_000;

export function commandTools(): AnyTool[] {
  const [shell, edit] = [new ShellExec({ staysInForeground: true, keepsStreamsApart: true }), new AiEdit()];
  return [
    alias<{ command: string }>(shell, {
      name: "execute_command",
      description: "Run a bash command with no terminal, for up to 15 minutes. Whatever it starts ends with it.",
      parameters: z.object({ command: z.string().min(1) }),
      map: ({ command }) => ({ command, timeout: COMMAND_TIMEOUT_MS }),
      // Our own text for a long output says what was cut and where the log is.
      render: (data) => (data.truncated ? shell.render(data) : streams(data)),
    }),
    alias(edit, {
      name: "ai_edit",
      render: (data: AiEditData) =>
        `${data.commit ? "Code changes completed and committed successfully.\n" : ""}${edit.render(data)}`,
    }),
    alias(new AiderStatus(), { name: "aider_status", render: (data, _, context) => statusJson(data, context) }),
  ];
}

function streams({ stdout, stderr }: ToolData): string {
  const parts = [stdout && `STDOUT:\n${stdout.trimEnd()}`, stderr && `STDERR:\n${stderr.trimEnd()}`];
  return parts.filter(Boolean).join("\n") || "Command executed successfully with no output.";
}

function statusJson({ installed, version, path, git_root, config_files, ...config }: ToolData, { cwd }: ToolContext) {
  const environment = config_files && { git: { is_git_repo: git_root !== null, git_root }, config, config_files };
  const aider = { installed, version, executable_path: path };
  return JSON.stringify({ aider, directory: { path: cwd, exists: true }, ...environment }, null, 2);
}
