import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { programEnvironment } from "../../host/process/environment.js";
import { type CommandData, commandOutput, textOf, timeoutArgument } from "./command-result.js";

const parameters = z.object({
  path: z.string().min(1),
  args: z.array(z.string()).optional(),
  stdin: z.string().optional(),
  timeout: timeoutArgument.describe("Milliseconds; 30000 by default."),
});
type Input = z.infer<typeof parameters>;

export class FileRun extends BaseTool<Input, CommandData> {
  readonly definition = {
    name: "file_run",
    description:
      "Run a source file, compiling it if need be: JavaScript, TypeScript, Python, Ruby, Go, Rust, Java, C, C++, " +
      "PHP, Bash, Perl, Lua, Swift.",
    parameters,
    output: () => commandOutput().extend({ language: z.string() }),
    annotations: { destructive: true, openWorld: true },
    guide: {
      notes: [
        "The extension tells the language, else the shebang. JavaScript and TypeScript need nothing installed; TypeScript is not type-checked.",
        "The program runs in the call's directory. Output, failures and limits are those of `shell_exec`, and `timeout` includes the build.",
        "Builds are cached outside the workspace. For a project with a build system (Cargo, Maven, make), use `shell_exec`.",
      ],
      example: { path: "scripts/report.py", args: ["--month", "3"] },
    },
  };

  override readonly keepsToMaxWait = true;

  override async effects({ path: given, args = [] }: Input, context: ToolContext): Promise<Effect[]> {
    const { asCommand, identify } = await import("../../engines/run/script.js");
    const script = identify(context.resolve(given));
    return [
      { kind: "read", path: given },
      { kind: "run", command: script && asCommand(script, args, context.cwd) },
    ];
  }

  async execute({ path: given, args = [], stdin, timeout }: Input, context: ToolContext): Promise<CommandData> {
    const { asCommand, openScript } = await import("../../engines/run/script.js");
    const { planLaunch } = await import("../../engines/run/launch.js");
    const { runInForeground } = await import("./run-command.js");
    const { cwd, workspace, settings } = context;
    const script = openScript(context.resolve(given), context);
    const env = programEnvironment(settings);
    const launch = planLaunch(script, args, { cwd, workspace, env, home: settings.home, sandboxed: settings.sandbox });
    const needs = { ...launch.needs, readable: [script.file, ...(launch.needs?.readable ?? [])] };
    const extraData = { language: script.language.name };
    return runInForeground(
      { ...launch, needs, title: asCommand(script, args, cwd), stdin, timeout, extraData },
      context,
    );
  }

  override render(data: CommandData): string {
    return textOf(data);
  }
}
