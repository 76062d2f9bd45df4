import type { ZodType } from "zod";
import type { ToolDefinition } from "../contract/definition.js";
import type { ToolData } from "../contract/result.js";
import type { AnyTool, ToolContext } from "../contract/tool.js";

export interface AliasOptions<Input> extends Partial<ToolDefinition> {
  name: string;
  /** Turns the other server's arguments into the target's. */
  map?(args: Input): Record<string, unknown>;
  /** The other server's wording. */
  render?(data: ToolData, args: Input, context: ToolContext): string;
  unbudgeted?: boolean;
}

/** One of our tools under another name, and perhaps with other arguments and wording. */
export function alias<Input = ToolData>(target: AnyTool, options: AliasOptions<Input>): AnyTool {
  const { map, render, unbudgeted, ...definition } = options;
  // Parsed again so that the target's own defaults are filled in.
  const ours = (args: Input) => (map ? (target.definition.parameters as ZodType).parse(map(args)) : args);
  const forward = <Result>(method?: (args: unknown, context: ToolContext) => Result) =>
    method && ((args: Input, context: ToolContext) => method.call(target, ours(args), context));
  return {
    definition: {
      ...target.definition,
      ...(map && { guide: undefined, aliases: undefined, commandLine: undefined }),
      ...definition,
    },
    aliasOf: target.aliasOf ?? target.definition.name,
    unbudgeted,
    execute: (args, context) => target.execute(ours(args), context),
    effects: forward(target.effects),
    preview: forward(target.preview),
    touches: forward(target.touches),
    estimate: forward(target.estimate),
    render: render ?? (target.render && ((data, args, context) => target.render?.(data, ours(args), context) ?? "")),
  };
}
