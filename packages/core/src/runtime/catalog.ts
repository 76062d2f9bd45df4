import { aliases, PROFILES } from "../compat/index.js";
import { ToolError } from "../contract/errors.js";
import { formatType } from "../contract/help.js";
import type { ToolResult } from "../contract/result.js";
import { type PublishedObject, REPO_PATH_SCHEMA } from "../contract/schema.js";
import type { ToolDescription } from "../contract/session.js";
import type { Settings } from "../contract/settings.js";
import type { AnyTool, Profile } from "../contract/tool.js";
import { withToolNames } from "../contract/tool-names.js";
import { didYouMean, shorten, someOf } from "../contract/wording.js";
import { builtInTools, MINIMAL_TOOLS } from "../tools/toolsets.js";
import { publishedOutput, publishedParameters } from "./pipeline/schemas.js";

export const nameOf = (tool: AnyTool): string => tool.definition.name;

/** The built-in tool that a tool is, or stands for. */
export const targetOf = (tool: AnyTool): string => tool.aliasOf ?? nameOf(tool);

export function profileNamed(name: string | undefined): Profile | undefined {
  if (name === undefined) return undefined;
  if (Object.hasOwn(PROFILES, name)) return PROFILES[name]?.();
  const names = Object.keys(PROFILES);
  throw new ToolError(
    "invalid_arguments",
    `There is no profile ${name}.`,
    `${didYouMean(name, names)}Profiles: ${names.join(", ")}.`,
  );
}

/** Which tools can be called, and which of them are listed. */
export class Catalog {
  readonly #builtIn = builtInTools();
  #registered = new Map<string, AnyTool>();
  #aliases?: AnyTool[];

  constructor(
    private readonly chosen: readonly string[] | undefined,
    private readonly profile: Profile | undefined,
  ) {}

  /** The same registered tools, beside another choice of ours. */
  withChoice(chosen: readonly string[] | undefined, profile: Profile | undefined): Catalog {
    const catalog = new Catalog(chosen, profile);
    catalog.#registered = this.#registered;
    return catalog;
  }

  /** A registered tool takes the place of a built-in one of the same name. */
  register(tool: AnyTool): void {
    const { name, description, parameters } = tool.definition ?? {};
    const refuse = (why: string, hint: string) =>
      new ToolError("invalid_arguments", `The tool ${name} cannot be registered: ${why}.`, hint);
    if (typeof name !== "string" || !/^[\w-]{1,64}$/.test(name))
      throw refuse("its name is not valid", "Use up to 64 letters, digits and underscores.");
    if (typeof description !== "string" || !parameters || typeof tool.execute !== "function") {
      throw refuse(
        "it is incomplete",
        "Give it definition: {name, description, parameters} and execute(args, context).",
      );
    }
    if (this.#registered.has(name)) throw refuse("that name is registered already", "Give it another name.");
    this.#registered.set(name, tool);
  }

  find(name: string): AnyTool | undefined {
    if (this.#registered.has(name)) return this.#registered.get(name);
    const tool = this.#findOurs(name);
    return tool && this.#isChosen(tool) ? tool : undefined;
  }

  /** A tool of the profile gives its advice in the profile's names. */
  inCallersTerms(name: string, result: ToolResult): ToolResult {
    const { toolNames, tools } = this.profile ?? {};
    return toolNames && tools?.some((tool) => tool === this.find(name)) ? withToolNames(result, toolNames) : result;
  }

  isBuiltIn(tool: AnyTool): boolean {
    return !this.#registered.has(nameOf(tool));
  }

  /** Every name that `find` may know. */
  names(): string[] {
    this.#aliases ??= aliases();
    const ours = [...(this.profile?.tools ?? []), ...this.#builtIn.map(({ tool }) => tool), ...this.#aliases];
    return [...new Set([...ours.map(nameOf), ...this.#registered.keys()])];
  }

  listed(settings: Settings, roots: readonly string[]): AnyTool[] {
    const named = (tool: AnyTool) => this.chosen?.includes("all") || this.chosen?.includes(nameOf(tool));
    const ours =
      this.profile?.tools ??
      this.#builtIn
        .map(({ tool }) => tool)
        .filter((tool) => named(tool) || (tool.available?.(settings, roots) ?? true));
    return [
      ...ours.filter((tool) => this.#isChosen(tool) && !this.#registered.has(nameOf(tool))),
      ...this.#registered.values(),
    ];
  }

  /** Whether a list of tools and toolsets takes this tool in. */
  isAmong(tool: AnyTool, chosen: readonly string[]): boolean {
    const names = [
      "all",
      nameOf(tool),
      targetOf(tool),
      this.#toolsetOf(tool),
      MINIMAL_TOOLS.includes(targetOf(tool)) && "minimal",
    ];
    return chosen.some((name) => names.includes(name));
  }

  describe(tool: AnyTool, rootCount: number): ToolDescription {
    const { name, description, output, guide, commandLine, annotations: hints } = tool.definition;
    const readOnly = hints?.readOnly ?? false;
    return {
      name,
      description,
      parameters: this.parametersOf(tool, rootCount),
      toolset: this.#registered.has(name) ? undefined : this.#toolsetOf(tool),
      annotations: { readOnly, destructive: !readOnly, idempotent: readOnly, openWorld: true, ...hints },
      get output() {
        return output && publishedOutput(output);
      },
      get shape() {
        return output && formatType(publishedParameters(output));
      },
      guide,
      commandLine,
    };
  }

  parametersOf(tool: AnyTool, rootCount: number): PublishedObject {
    const schema = publishedParameters(tool.definition.parameters);
    if (rootCount === 1 && !this.profile?.showsRepoPath) return schema;
    return {
      ...schema,
      properties: { ...schema.properties, repo_path: { ...REPO_PATH_SCHEMA } },
    };
  }

  unknown(name: string, listed: readonly string[]): ToolError {
    if (this.#findOurs(name)) {
      return new ToolError(
        "unknown_tool",
        `${name} is switched off by the tools setting.`,
        `Use one of: ${someOf(listed, 60)}.`,
      );
    }
    return new ToolError(
      "unknown_tool",
      `There is no tool ${shorten(name, 80)}.`,
      didYouMean(name, listed).trim() || `Tools: ${someOf(listed, 60)}.`,
    );
  }

  /** `place` is where the name was written. */
  requireKnown(name: string, place: string, { orToolset = false } = {}): void {
    const sets = orToolset ? ["all", "minimal", ...this.#builtIn.map(({ toolset }) => toolset)] : [];
    if (sets.includes(name) || this.#registered.has(name) || this.#findOurs(name)) return;
    const names = [...sets, ...this.#registered.keys(), ...this.#builtIn.map(({ tool }) => nameOf(tool))];
    throw new ToolError(
      "invalid_arguments",
      `${place}: there is no tool ${name}.`,
      `${didYouMean(name, names)}Correct the setting: docs/tools.md has the built-in names.`,
    );
  }

  #findOurs(name: string): AnyTool | undefined {
    const isIt = (tool: AnyTool) => nameOf(tool) === name;
    const found = this.profile?.tools.find(isIt) ?? this.#builtIn.find(({ tool }) => isIt(tool))?.tool;
    if (found) return found;
    this.#aliases ??= aliases();
    return this.#aliases.find(isIt);
  }

  #toolsetOf(tool: AnyTool): string | undefined {
    return this.#builtIn.find((each) => nameOf(each.tool) === targetOf(tool))?.toolset;
  }

  #isChosen(tool: AnyTool): boolean {
    return !this.chosen || this.isAmong(tool, this.chosen);
  }
}
