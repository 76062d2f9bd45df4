import type { ToolDefinition } from "./definition.js";
import type { ToolData } from "./result.js";
import type { BaseTool, ToolContext } from "./tool.js";

/** What a zod schema gives, or anything for a JSON Schema. */
type ArgumentsOf<Schema> = Schema extends { _zod: { output: infer Args } } ? Args : ToolData;

type Optional<Args, Output> = Pick<
  BaseTool<Args, Output>,
  "effects" | "preview" | "touches" | "render" | "estimate" | "available"
>;

export interface ToolSpec<Name extends string, Schema extends ToolDefinition["parameters"], Output>
  extends ToolDefinition,
    Optional<ArgumentsOf<Schema>, NoInfer<Output>> {
  name: Name;
  parameters: Schema;
  execute(args: ArgumentsOf<Schema>, context: ToolContext): Output | Promise<Output>;
}

export interface DefinedTool<Name extends string, Schema extends ToolDefinition["parameters"], Output>
  extends BaseTool<ArgumentsOf<Schema>, Output> {
  readonly definition: ToolDefinition & { name: Name; parameters: Schema };
}

/** A tool without a class. The arguments of `execute` and the other functions are typed by `parameters`. */
export function defineTool<const Name extends string, Schema extends ToolDefinition["parameters"], Output>(
  spec: ToolSpec<Name, Schema, Output>,
): DefinedTool<Name, Schema, Output> {
  const { execute, effects, preview, touches, render, estimate, available, ...definition } = spec;
  return { definition, execute, effects, preview, touches, render, estimate, available };
}
