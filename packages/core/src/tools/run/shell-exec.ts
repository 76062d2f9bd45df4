import * as z from "zod";
import { unlisted } from "../../contract/aliases.js";
import type { Effect, RunEffect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { readTyping } from "../../engines/run/typed-lines.js";
import { findShell } from "../../host/platform/shells.js";
import { foreignShell, shellInvocation } from "../../host/process/shell.js";
import { execAliases } from "./aliases.js";
import { type CommandData, commandOutput, textOf, timeoutArgument } from "./command-result.js";

const parameters = z.object({
  command: z
    .string()
    .min(1)
    .refine((text) => !text.includes("\0"), "cannot hold a NUL character; write printf '\\0'"),
  timeout: timeoutArgument.describe("Milliseconds; 30000 unless background."),
  stdin: z.string().optional(),
  background: z.boolean().optional().describe("Return a job_id at once, for shell_job."),
  tty: z.boolean().optional().describe("Give it a terminal: for REPLs, prompts, a lasting shell."),
  keep: unlisted(z.enum(["directory", "all", "restart"])),
});
type Input = z.infer<typeof parameters>;

export class ShellExec extends BaseTool<Input, CommandData> {
  readonly definition = {
    name: "shell_exec",
    description:
      `Run a ${findShell()?.name ?? "bash"} command in a fresh shell. Whatever it starts ends with it, so run servers, ` +
      "watchers and long work as a background job. Long output keeps its head and tail.",
    parameters,
    commandLine: { phrase: true },
    aliases: execAliases,
    output: commandOutput,
    annotations: { destructive: true, openWorld: true },
    guide: {
      notes: [
        "`cd` and variables do not carry over to the next call. Use `cd dir && …` or `repo_path`.",
        "A non-zero exit is `command_failed`, with the output in `data`.",
        "Standard input is empty unless `stdin` is given. Pagers, editors and password prompts are off.",
        "`tty` gives a terminal of 120 × 40, and all output is then in `stdout`. Add `background` to type into it with shell_job.",
        "Colour codes and redrawn progress lines are removed. When the text is cut, `log_path` names a log that `grep_search` and `file_read` can open.",
        "Over MCP, a command that is still within its `timeout` after `max_wait` (50 s) goes on as a job.",
        "A command may be 1 MB long. A session may have 64 running jobs.",
      ],
      example: { command: "npm test", timeout: 120000 },
    },
  };

  /** With `staysInForeground`, a slow command never goes on as a job: for callers that have no shell_job. */
  constructor(private readonly options: { staysInForeground?: boolean; keepsStreamsApart?: boolean } = {}) {
    super();
  }

  override readonly keepsToMaxWait = true;

  override effects({ command, stdin, tty, keep }: Input, context: ToolContext): Effect[] | Promise<Effect[]> {
    const shell = foreignShell();
    const input = stdin && { stdin: tty ? readTyping("", `${stdin}\n`).input : stdin };
    const effect: RunEffect = { kind: "run", command, ...input, ...(shell && { shell }) };
    if (!keep) return [effect];
    return import("./lasting-command.js").then(({ lastingEffect }) => [lastingEffect(effect, keep, context)]);
  }

  async execute({ command, timeout, stdin, background, tty, keep }: Input, context: ToolContext): Promise<CommandData> {
    const { runInBackground, runInForeground } = await import("./run-command.js");
    const { staysInForeground, keepsStreamsApart } = this.options;
    const request = { ...shellInvocation(command), title: command, timeout, stdin, tty, keepsStreamsApart };
    if (keep) return (await import("./lasting-command.js")).runInLastingShell(request, { keep, background }, context);
    if (background) return runInBackground(request, context);
    return runInForeground(request, context, staysInForeground ? Infinity : undefined);
  }

  override render(data: CommandData): string {
    return textOf(data);
  }
}
