import * as z from "zod";
import { ToolError } from "../../contract/errors.js";
import { formatHelp } from "../../contract/help.js";
import type { RuleSource, Settings } from "../../contract/settings.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { VERSION } from "../../contract/version.js";
import { didYouMean } from "../../contract/wording.js";
import { SYSTEM_NAME } from "../../host/platform/system.js";

const parameters = z.object({ tool: z.string().optional().describe("Show this tool's guide.") });
type Input = z.infer<typeof parameters>;

const output = () =>
  z.object({
    version: z.string(),
    roots: z.array(z.string()),
    mode: z.string(),
    rules: z.array(z.object({ decision: z.string(), rule: z.string(), origin: z.string() })),
    sandbox: z.boolean(),
    tools: z.array(z.string()),
    settings: z.looseObject({}),
    guide: z.string().optional().describe("With `tool`."),
  });
type Info = z.infer<ReturnType<typeof output>>;

export class SystemInfo extends BaseTool<Input, Info> {
  readonly definition = {
    name: "system_info",
    description: "Show the roots, permission mode, rules and settings in force, or one tool's full guide.",
    parameters,
    output,
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: [
        "Use it after `denied` to see which rule applies and where it was written.",
        "Keys, passwords in URLs and the values of `env` are never shown.",
      ],
      example: { tool: "file_edit" },
    },
  };

  override effects() {
    return [];
  }

  async execute({ tool }: Input, context: ToolContext): Promise<Info> {
    const { settings } = context;
    const session = context.fork();
    const tools = session.list().map(({ name }) => name);
    const described = tool === undefined ? undefined : session.describe(tool);
    await session.close();
    if (tool !== undefined && !described) {
      throw new ToolError(
        "unknown_tool",
        `There is no tool ${tool}.`,
        `${didYouMean(tool, tools)}Tools: ${tools.join(", ")}.`,
      );
    }
    return {
      version: VERSION,
      roots: [...context.roots],
      mode: settings.mode,
      rules: context.rules(),
      sandbox: settings.sandbox,
      tools,
      settings: withoutSecrets(settings),
      ...(described && { guide: formatHelp(described) }),
    };
  }

  override render(info: Info): string {
    if (info.guide) return info.guide;
    const settings = Object.entries(info.settings).map(([name, value]) => `${name}=${value}`);
    return [
      `devtools-kit ${info.version} on ${SYSTEM_NAME}, Node ${process.versions.node}`,
      `Roots: ${info.roots.join(", ") || "none; start with --root <folder>"}`,
      `Mode: ${info.mode}; sandbox ${info.sandbox ? "on" : "off"}`,
      `Rules:${info.rules.map(formatRule).join("") || " none"}`,
      `Tools: ${info.tools.join(", ")}`,
      `Settings: ${settings.join(" ")}`,
    ].join("\n");
  }
}

const formatRule = ({ decision, rule, origin }: Record<keyof RuleSource, string>) =>
  `\n  ${decision} ${rule} (${origin})`;

function withoutSecrets({ roots, mode, permissions, sandbox, env, ...rest }: Settings): Record<string, unknown> {
  const shown = Object.entries({ ...rest, env: env && Object.keys(env) }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(shown.map(([name, value]) => [name, hide(name, value)]));
}

function hide(name: string, value: unknown): unknown {
  if (name.endsWith("_key")) return "(set)";
  return name.endsWith("_url")
    ? String(value)
        .replace(/\/\/[^/]*@/, "//")
        .replace(/[?#].*/s, "")
    : value;
}
