import type { Arguments } from "../../contract/aliases.js";
import type { ToolDefinition } from "../../contract/definition.js";
import { ToolError } from "../../contract/errors.js";
import type { Place } from "../../contract/tool.js";
import { refuseStrayName, respell, respeltWarning, type Spelling } from "../../host/path-spelling.js";
import { checkArguments } from "./arguments.js";
import { jsonSchemaOf } from "./schemas.js";

/** The arguments that are paths in every built-in tool. */
const PATH_ARGUMENTS = ["path", "file_path", "destination", "before_path", "after_path", "paths"];

/** Puts the real paths into a call's arguments. It comes before the gate, which therefore judges those. */
export function respellPaths(
  args: Arguments,
  definition: ToolDefinition,
  place: Place,
  warn: (message: string) => void,
): Arguments {
  if (definition.pastPaths) return args;
  const creates = !definition.annotations?.readOnly;
  let result = { ...args };
  for (const name of PATH_ARGUMENTS) {
    const given = args[name];
    if (Array.isArray(given)) result[name] = given.map((each) => respell(each, place, { creates }).path);
    if (typeof given !== "string") continue;
    const { path, lines } = respell(given, place, { creates });
    if (name === "destination" || (creates && makesFile(args))) refuseStrayName(path, place);
    // Moving a file to a look-alike of its own name is how that name is mended.
    if (path === given || (name === "destination" && path === result.path)) continue;
    result[name] = path;
    const range = lines && lineArguments(lines, definition, args, given);
    if (range) result = checkArguments({ ...result, ...range }, definition, warn).args;
    if (creates) warn(respeltWarning(given, path));
  }
  return result;
}

const makesFile = (args: Arguments) => "content" in args || ("new_string" in args && !args.old_string);

/** What a suffix such as `:10-20` means to the tool. One that only reads may look at the whole file instead. */
function lineArguments(
  { first, last }: NonNullable<Spelling["lines"]>,
  { parameters, aliases = {}, annotations }: ToolDefinition,
  args: Arguments,
  given: string,
): Arguments | undefined {
  const takes = { ...jsonSchemaOf(parameters).properties, ...aliases };
  const isFree = ["start_line", "end_line", "line"].every((name) => args[name] === undefined);
  if (isFree && "start_line" in takes) {
    // One line is where a read or a single edit starts; it is all that a replacement of every match may touch.
    const isStart = annotations?.readOnly || (args.old_string && !args.replace_all);
    return { start_line: first, end_line: last ?? (isStart ? undefined : first) };
  }
  if (isFree && "line" in takes) return { line: first };
  if (annotations?.readOnly) return undefined;
  const message = `${given} names lines of a file, which this call cannot keep to. Nothing was changed.`;
  throw new ToolError("invalid_arguments", message, "Send the path alone. To change some lines, use file_edit.");
}
