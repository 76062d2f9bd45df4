// `session.tools`: each tool as a function whose arguments and data are typed.
import type { ToolData, ToolFailure, ToolResult, ToolSuccess } from "./result.js";
import type { CallOptions, ToolSession } from "./session.js";

export type TypedResult<Data> = (Omit<ToolSuccess, "data"> & { data: Data }) | ToolFailure;

/** By name. tools/typed.ts adds the built-in ones, which this layer cannot import. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface TypedTools {}

/** What a zod schema takes, or anything for a JSON Schema. */
type InputOf<Schema> = Schema extends { _zod: { input: infer Input } } ? Input : ToolData;

type FieldsOf<Union> = Union extends unknown ? keyof Union : never;

/** Where data has several shapes, a field of any of them can be read, and is undefined in the others. */
type WithAllFields<Shape, All> = Shape & { [Field in Exclude<FieldsOf<All>, keyof Shape>]?: undefined };

/** `All` keeps the whole union, while `Output` is taken one shape at a time. */
type DataOf<Output, All = Output> = 0 extends 1 & Output
  ? ToolData
  : Output extends readonly unknown[]
    ? { output: Output }
    : Output extends object
      ? WithAllFields<Output, Extract<All, object>>
      : Output extends void
        ? object
        : { output: Output };

/** A zod object with no fields has this type, which would forbid `repo_path` too. */
type Arguments<Input> = (Input extends Record<string, never> ? unknown : Input) & { repo_path?: string };

type Call<Args, Data> = object extends Args
  ? (args?: Args, options?: CallOptions) => Promise<TypedResult<Data>>
  : (args: Args, options?: CallOptions) => Promise<TypedResult<Data>>;

/** The function that calls a tool of that type. */
export type ToolFunction<Tool> = Tool extends {
  definition: { parameters: infer Schema };
  execute(...args: never): infer Output;
}
  ? Call<Arguments<InputOf<Schema>>, DataOf<Awaited<Output>>>
  : never;

/** `await` and `JSON.stringify` look these up on any object, so they must not be taken for tools. */
const NOT_TOOLS = ["then", "toJSON"];

export function typedTools(session: Pick<ToolSession, "call">): TypedTools {
  const get = (_: object, name: string | symbol) =>
    typeof name === "string" && !NOT_TOOLS.includes(name)
      ? (args?: unknown, options?: CallOptions): Promise<ToolResult> => session.call(name, args, options)
      : undefined;
  return new Proxy({}, { get }) as TypedTools;
}
