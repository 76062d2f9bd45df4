import { isUtf8 } from "node:buffer";
import { type PublishedSchema, type ToolDescription, ToolError } from "@devtools-kit/core";
import { formatBytes, isRecord, MAX_REQUEST_BYTES, messageOf, shorten, snakeCase } from "@devtools-kit/core/doors";
import { type Flag, type ParsedArgv, spell, textOf, usageError } from "./argv.js";
import { GLOBAL_FLAGS } from "./global-flags.js";

export const ARGS_FLAG: Flag = {
  name: "args",
  value: "json",
  about: "All the arguments as a JSON object; - reads standard input.",
};

const DIRECTORY: PublishedSchema = { type: "string", description: "Directory to work in." };

const schemasOf = (tool: ToolDescription) =>
  ({ ...tool.parameters.properties, repo_path: DIRECTORY }) as Record<string, PublishedSchema>;

/** A tool's argument that shares a global flag's name is given by position or in `--args`. */
const isFree = (name: string) => !GLOBAL_FLAGS.some((flag) => flag.name === name);

/** The flags of a tool, from its schema. */
export function toolFlags(tool: ToolDescription): Flag[] {
  return Object.entries(schemasOf(tool))
    .filter(([name]) => isFree(name))
    .map(([name, schema]) => ({
      name,
      value: schema.type === "boolean" ? undefined : schema.type,
      repeatable: schema.type === "array",
      choices: schema.enum,
      about: schema.description,
    }));
}

/** All that a tool's command line may hold: its own flags, their `-file` forms, and `--args`. */
export function acceptedFlags(tool: ToolDescription): Flag[] {
  const own = toolFlags(tool);
  const fromFiles = own
    .filter(({ value }) => value === "string")
    .map(({ name }) => ({ name: `${name}_file`, value: "file" }));
  const synonyms = own.some(({ name }) => name === "path") ? [{ name: "file_path", value: "string" }] : [];
  return [...own, ...fromFiles, ...synonyms, ARGS_FLAG];
}

/** The arguments of a call. Values stay strings: the registry converts them by their declared types. */
export async function toolArguments(
  tool: ToolDescription,
  { flags, positionals }: ParsedArgv,
  asJson: boolean,
): Promise<unknown> {
  const schemas = schemasOf(tool);
  const named: Record<string, unknown> = {};
  let json = textOf(flags.args);
  for (const [name, value] of Object.entries(flags)) {
    if (!isFree(name) || (name === "args" && !schemas.args)) continue;
    if (Object.hasOwn(schemas, name) || name === "file_path")
      named[name] = Array.isArray(value) && value.length === 1 ? value[0] : value;
    else give(named, name.replace(/_file$/, ""), await readInput(String(value), name));
  }
  // A tool may have an argument called args, such as a program's. An object, or standard input, is still all of them.
  if (typeof named.args === "string" && (named.args === "-" || holdsArguments(named.args, schemas))) {
    json = named.args;
    delete named.args;
  }

  const words = [...positionals];
  if (json === undefined && words.length === 1 && (asJson || holdsArguments(words[0] ?? "", schemas)))
    json = words.pop();
  const args = json === undefined ? {} : await readJson(json);
  Object.assign(args, named);

  for (const [name, schema] of Object.entries(tool.parameters.properties)) {
    if (words.length === 0 || name in args || (name === "path" && "file_path" in args)) continue;
    const taken = words.splice(0, schema.items?.type === "string" ? words.length : 1);
    args[name] = taken.length === 1 ? taken[0] : taken;
  }
  if (words[0] !== undefined) {
    throw usageError(
      `${tool.name} has no place for ${JSON.stringify(shorten(words[0], 60))}.`,
      `Quote text that holds spaces. See devtools help ${tool.name}.`,
    );
  }
  return args;
}

function give(named: Record<string, unknown>, name: string, value: string): void {
  if (name in named) throw usageError(`${spell(name)} and ${spell(name)}-file are both given.`, "Give one of them.");
  named[name] = value;
}

function holdsArguments(word: string, schemas: Record<string, PublishedSchema>): boolean {
  try {
    const value: unknown = JSON.parse(word);
    const names = [...Object.keys(schemas).map(snakeCase), "file_path"];
    return isRecord(value) && Object.keys(value).every((key) => names.includes(snakeCase(key)));
  } catch {
    return false;
  }
}

async function readJson(source: string): Promise<Record<string, unknown>> {
  const text = source === "-" ? (await readInput("-", "args")).replace(/^\ufeff/, "") : source;
  const hint = `Give an object, in single quotes: '{"path": "a.ts"}'.`;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw usageError(`The arguments are not JSON: ${shorten(messageOf(error), 200)}.`, hint);
  }
  if (!isRecord(value)) throw usageError("The arguments must be a JSON object.", hint);
  return value;
}

async function readInput(file: string, flag: string): Promise<string> {
  if (file === "-" && process.stdin.readableEnded) {
    throw usageError("Standard input can supply only one argument.", `Give ${spell(flag)} a file.`);
  }
  const { createReadStream } = await import("node:fs");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    if (size > MAX_REQUEST_BYTES) {
      throw new ToolError(
        "too_large",
        `${spell(flag)} is over the limit of ${formatBytes(MAX_REQUEST_BYTES)}.`,
        "Send it in smaller parts.",
      );
    }
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (isUtf8(bytes)) return bytes.toString();
  // What Windows PowerShell writes when its output is redirected.
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.subarray(2).toString("utf16le");
  throw usageError(
    `The input of ${spell(flag)} is not UTF-8.`,
    "Convert it to UTF-8; the edited file keeps its own encoding.",
  );
}
