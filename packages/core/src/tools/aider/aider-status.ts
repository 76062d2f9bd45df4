import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import type { Settings } from "../../contract/settings.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { someOf } from "../../contract/wording.js";
import { INSTALL_HINT } from "../../engines/aider/options.js";
import type { AiderEnvironment, Installation } from "../../engines/aider/status.js";
import { findProgram } from "../../host/process/find-program.js";

const parameters = z.object({ check_environment: z.boolean().default(true) });
type Input = z.infer<typeof parameters>;
type Output = Installation & Partial<AiderEnvironment>;

export class AiderStatus extends BaseTool<Input, Output> {
  readonly definition = {
    name: "aider_status",
    description: "Show Aider's version, model and which API keys are set.",
    parameters,
    output: () => {
      const [name, names] = [z.string().nullable(), z.array(z.string())];
      const environment = z.object({
        model: name,
        edit_format: z.string(),
        auto_commits: z.boolean(),
        keys: names,
        config_files: names,
        ignored_settings: names,
        git_root: name,
      });
      return z.object({ installed: z.boolean(), version: name, path: name, ...environment.partial().shape });
    },
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: [
        "`keys` has the names of the keys, never their values.",
        "`ignored_settings` are those of the repository that ai_edit does not hand to Aider.",
      ],
      example: {},
    },
  };

  override available({ env }: Readonly<Settings>): boolean {
    return findProgram("aider", env) !== undefined;
  }

  override effects(): Effect[] {
    return [{ kind: "read", path: "." }];
  }

  async execute({ check_environment }: Input, context: ToolContext): Promise<Output> {
    const { readEnvironment, readInstallation } = await import("../../engines/aider/status.js");
    return { ...(await readInstallation(context)), ...(check_environment && readEnvironment(context)) };
  }

  override render({ installed, version, path, model, edit_format, auto_commits, keys, ignored_settings }: Output) {
    const trouble = path === null ? "Aider is not installed." : `${path} does not start.`;
    return [
      installed ? `Aider ${version} at ${path}` : `${trouble} ${INSTALL_HINT}`,
      keys &&
        `Model: ${model ?? "picked by the keys"}; edit format ${edit_format}; commits ${auto_commits ? "on" : "off"}`,
      keys && `Keys set: ${keys.join(", ") || "none"}`,
      ignored_settings?.length && `Not used, of the repository's settings: ${someOf(ignored_settings, 20)}`,
    ]
      .filter(Boolean)
      .join("\n");
  }
}
