import type { AliasContext, Aliases, Arguments } from "../../contract/aliases.js";
import { ToolError } from "../../contract/errors.js";
import { shorten, snakeCase } from "../../contract/wording.js";

/** For every tool that has no argument of that name. */
const COMMON: Aliases = {
  cwd: "repo_path",
  workdir: "repo_path",
  description: null,
  explanation: null,
  justification: null,
  summary: null,
  task_progress: null,
  security_risk: null,
};

interface Declared {
  names: string[];
  aliases?: Aliases;
  /** The tool takes arguments of any name, or one of several sets, so a `description` may be its own. */
  open: boolean;
}

/**
 * Puts a call's arguments under the tool's own names. Those that it does not know are left for validation.
 *
 *     sent     {cmd: "ls", workdir: "src", description: "List files"}
 *     result   {command: "ls", repo_path: "src"}
 */
export function resolveAliases(given: Arguments, declared: Declared, warn: AliasContext["warn"]): Arguments {
  const own = new Set(declared.names.map(snakeCase));
  const common = declared.open ? [] : Object.entries(COMMON).filter(([name]) => !own.has(name));
  const aliases = new Map([...common, ...Object.entries(declared.aliases ?? {})]);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  const sent = Object.fromEntries(entries.flatMap(([key, value]) => (value === null ? [] : [[snakeCase(key), value]])));

  const resolved = new Map<string, { key: string; value: unknown }>();
  const put = (name: string, key: string, value: unknown) => {
    const earlier = resolved.get(name);
    if (earlier && earlier.value !== null && value !== null && !agree(earlier.value, value)) {
      const message = `${name} is given twice, with different values: as ${earlier.key} and as ${key}.`;
      throw new ToolError("invalid_arguments", message, `Send only ${name}.`);
    }
    if (!earlier || value !== null) resolved.set(name, { key, value });
  };
  for (const [key, value] of entries) {
    const name = aliases.has(key) ? key : snakeCase(key);
    const alias = aliases.get(name);
    if (alias === undefined) put(name === "repo_path" ? name : key, key, value);
    else if (alias === null || value === null) continue;
    else if (typeof alias === "string") put(alias, key, value);
    else {
      const meant = alias(value, { sent, warn }) ?? (own.has(name) ? { [key]: value } : undefined);
      if (!meant) throw noMeaningError(key, value);
      for (const [target, converted] of Object.entries(meant)) put(target, key, converted);
    }
  }
  return Object.fromEntries([...resolved].map(([name, { value }]) => [name, value]));
}

const asText = (value: unknown) =>
  typeof value === "object"
    ? JSON.stringify(value, (_, inner) => (typeof inner === "bigint" ? `${inner}` : inner))
    : String(value);

const agree = (a: unknown, b: unknown) => asText(a) === asText(b);

function noMeaningError(key: string, value: unknown): ToolError {
  const message = `This tool cannot do what ${key}: ${shorten(asText(value), 60)} asks for.`;
  return new ToolError("invalid_arguments", message, `Leave ${key} out, and use the tool's listed arguments.`);
}
