import { ToolError } from "@devtools-kit/core";
import { nearest, snakeCase } from "@devtools-kit/core/doors";

export interface Flag {
  /** In snake_case. `--old-string`, `--old_string` and `--oldString` are all `old_string`. */
  name: string;
  short?: string;
  /** What the value is called in help. A flag without one is a switch. */
  value?: string;
  repeatable?: boolean;
  choices?: readonly string[];
  about?: string;
  /** For a flag that stands for another: the name that it is recorded under, "" for none, and a switch's value. */
  sets?: { name: string; to?: string };
}

export type FlagValues = Record<string, string | boolean | string[] | undefined>;

export interface ParsedArgv {
  flags: FlagValues;
  positionals: string[];
}

/** A name that is a short flag already, such as `-A` of Claude Code's Grep, stays as it is. */
export const asFlag = (name: string): string => (/^-[a-z]$/i.test(name) ? name : `--${name.replaceAll("_", "-")}`);

export const usageError = (message: string, hint: string): ToolError =>
  new ToolError("invalid_arguments", message, hint);

// Narrower than an option parser's idea of a flag, since arguments here are code: `--- a/x`, `- item` and `-1` are text.
const FLAG = /^(?:--([a-z][\w-]*)(?:=(.*))?|-([a-z]))$/is;

/** `unknown: "skip"` passes over a flag that is not in `known`, and the word after it, which may be its value. */
export function parseArgv(argv: readonly string[], known: readonly Flag[], unknown: "refuse" | "skip"): ParsedArgv {
  const parsed: ParsedArgv = { flags: {}, positionals: [] };
  const rest = [...argv];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [matched, long = "", attached, short] = FLAG.exec(word) ?? [];
    if (word === "--") parsed.positionals.push(...rest.splice(0));
    else if (!matched) {
      const apart = splitCluster(word, known);
      if (apart) rest.unshift(...apart);
      else parsed.positionals.push(word);
    } else {
      const name = snakeCase(long);
      const flag = known.find((each) => (short ? each.short === short : snakeCase(each.name) === name));
      const negated = known.find((each) => !each.value && !each.sets && `no_${snakeCase(each.name)}` === name);
      if (flag) {
        const { name: target = flag.name, to } = flag.sets ?? {};
        // After `-i`, `true` is the pattern.
        const value = flag.value
          ? (attached ?? rest.shift())
          : (to ?? readSwitch(flag, attached, flag.sets ? [] : rest));
        if (target) record(parsed.flags, { ...flag, name: target }, value);
      } else if (negated && attached === undefined) parsed.flags[negated.name] = false;
      else if (unknown === "refuse") throw unknownFlag(short ? word : `--${long}`, known);
      else if (attached === undefined) rest.shift();
    }
  }
  return parsed;
}

/** `-inC2` is `-i -n -C 2`, if the tool has each of these flags. Otherwise the word is text, as `-inline` is. */
function splitCluster(word: string, known: readonly Flag[]): string[] | undefined {
  const [, letters = "", number] = /^-([a-z]+)(\d+)?$/i.exec(word) ?? [];
  const isWord = /^[a-z]{4,}$/.test(letters) && /[aeou]|(.).*\1/.test(letters);
  const flags = [...letters].map((letter) => known.find(({ short, sets }) => sets && short === letter));
  const fits = flags.every((flag, at) => flag && (at < flags.length - 1 ? !flag.value : flag.value || !number));
  return letters && fits && !isWord
    ? [...[...letters].map((letter) => `-${letter}`), ...(number ? [number] : [])]
    : undefined;
}

function readSwitch({ name }: Flag, attached: string | undefined, rest: string[]): boolean {
  const word = attached ?? (rest[0] === "true" || rest[0] === "false" ? rest.shift() : "true");
  if (word === "true" || word === "false") return word === "true";
  throw usageError(`${asFlag(name)} takes no value but true or false.`, `Write ${asFlag(name)} alone.`);
}

function record(flags: FlagValues, { name, repeatable }: Flag, value: string | boolean | undefined): void {
  const earlier = flags[name];
  if (value === undefined) throw usageError(`${asFlag(name)} needs a value.`, `Write ${asFlag(name)} <value>.`);
  if (repeatable) flags[name] = [...(Array.isArray(earlier) ? earlier : []), String(value)];
  else if (earlier === undefined || earlier === value) flags[name] = value;
  else throw usageError(`${asFlag(name)} is given twice, with different values.`, "Give it once.");
}

function unknownFlag(word: string, known: readonly Flag[]): ToolError {
  const names = known.flatMap(({ name, sets }) => (sets ? [] : name));
  const [near] = nearest(snakeCase(word.replace(/^-+/, "")), names);
  const suggestion = near ? `Did you mean ${asFlag(near)}? ` : "";
  const hint = `${suggestion}Add --help to see the flags. Put -- before text that starts with a dash.`;
  return usageError(`There is no flag ${word}.`, hint);
}

export const textOf = (value: FlagValues[string]): string | undefined =>
  typeof value === "string" ? value : undefined;
export const listOf = (value: FlagValues[string]): string[] | undefined => (Array.isArray(value) ? value : undefined);
