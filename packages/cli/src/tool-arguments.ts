import path from "node:path";
import type { PublishedSchema, ToolDescription } from "@devtools-kit/core";
import { contains, currentDirectory, isRecord, REPO_PATH_SCHEMA, snakeCase } from "@devtools-kit/core/doors";
import { asFlag, type Flag, type FlagValues, type ParsedArgv, textOf, usageError } from "./argv.js";
import { GLOBAL_FLAGS } from "./global-flags.js";
import { readInput, readJson } from "./input.js";
import { fromPositionals } from "./positionals.js";

type Schemas = Record<string, PublishedSchema>;
type Arguments = Record<string, unknown>;

const ARGS_FLAG: Flag = {
  name: "args",
  value: "json",
  about: "All the arguments as a JSON object; - reads standard input.",
};

const schemasOf = (tool: ToolDescription): Schemas => ({ ...tool.parameters.properties, repo_path: REPO_PATH_SCHEMA });

/** A tool's argument that shares a global flag's name is given by position or in `--args`. */
const isNotGlobal = (name: string) => !GLOBAL_FLAGS.some((flag) => flag.name === name);

/** The flags of a tool, from its schema. */
export function toolFlags(tool: ToolDescription): Flag[] {
  return Object.entries(schemasOf(tool))
    .filter(([name]) => isNotGlobal(name))
    .map(([name, schema]) => ({
      name,
      value: schema.type === "boolean" ? undefined : schema.type,
      repeatable: schema.type === "array",
      choices: schema.enum,
      about: schema.description,
    }));
}

/** The flags that stand for others, such as `-i`. */
export function otherFlags(tool: ToolDescription): Flag[] {
  return Object.entries(tool.commandLine?.flags ?? {}).map(([spelling, meaning]) => {
    const [name = "", to] = meaning.split("=");
    const isSwitch = !name || to !== undefined || tool.parameters.properties[name]?.type === "boolean";
    const short = spelling.length === 1 ? spelling : undefined;
    return { name: short ? `-${short}` : spelling, short, value: isSwitch ? undefined : "value", sets: { name, to } };
  });
}

/** All that a tool's command line may hold: its own flags, their `-file` forms, and `--args`. */
export function acceptedFlags(tool: ToolDescription): Flag[] {
  const own = toolFlags(tool);
  const fromFiles = own
    .filter(({ value }) => value === "string")
    .map(({ name }) => ({ name: `${name}_file`, value: "file" }));
  const synonyms = own.some(({ name }) => name === "path") ? [{ name: "file_path", value: "string" }] : [];
  return [...own, ...fromFiles, ...synonyms, ...otherFlags(tool), ARGS_FLAG];
}

/**
 * The arguments of a call: a JSON object, flags over it, and positionals for what is left. After `call`, a lone word
 * is always the JSON. Values stay strings: the registry converts them by their declared types.
 */
export async function toolArguments(
  tool: ToolDescription,
  { flags, positionals }: ParsedArgv,
  viaCall: boolean,
  roots: readonly string[],
) {
  const schemas = schemasOf(tool);
  const named = await fromFlags(flags, schemas);
  const words = [...positionals];
  let json = textOf(flags.args);
  // A tool may have an argument called args, such as a program's. An object, or standard input, is still all of them.
  if (typeof named.args === "string" && (named.args === "-" || holdsArguments(named.args, schemas))) {
    json = named.args;
    delete named.args;
  }
  if (
    json === undefined &&
    words.length === 1 &&
    (viaCall || holdsArguments(words[0] ?? "", schemas, tool.commandLine?.phrase))
  ) {
    json = words.pop();
  }
  const given = { ...(json !== undefined && (await readJson(json))), ...named };
  return { ...given, ...(words.length > 0 && fromPositionals(tool, words, given, directoryOf(given, roots))) };
}

/** Where the call's paths start. */
function directoryOf({ repo_path }: Arguments, roots: readonly string[]): string {
  const here = currentDirectory() ?? "";
  const usual = roots.some((root) => contains(root, here)) ? here : (roots[0] ?? here);
  return path.resolve(usual, typeof repo_path === "string" ? repo_path : "");
}

async function fromFlags(flags: FlagValues, schemas: Schemas): Promise<Arguments> {
  const named: Arguments = {};
  for (const [flag, value] of Object.entries(flags)) {
    if (!isNotGlobal(flag) || (flag === "args" && !schemas.args)) continue;
    const isDirect = Object.hasOwn(schemas, flag) || !flag.endsWith("_file");
    const name = isDirect ? flag : flag.replace(/_file$/, "");
    if (name in named)
      throw usageError(`${asFlag(name)} and ${asFlag(name)}-file are both given.`, "Give one of them.");
    named[name] = isDirect ? unwrapSingle(value) : await readInput(String(value), flag);
  }
  return named;
}

/** A lone word is not wrapped, since it may be a whole list as JSON. */
const unwrapSingle = (value: FlagValues[string]) => (Array.isArray(value) && value.length === 1 ? value[0] : value);

/** One of the tool's names is enough, since the others may be aliases. A phrase, such as a command, is never an object. */
function holdsArguments(word: string, schemas: Schemas, isPhrase = false): boolean {
  try {
    const value: unknown = JSON.parse(word);
    const names = [...Object.keys(schemas).map(snakeCase), "file_path"];
    if (!isRecord(value)) return false;
    const keys = Object.keys(value);
    return isPhrase || keys.length === 0 || keys.some((key) => names.includes(snakeCase(key)));
  } catch {
    return false;
  }
}
