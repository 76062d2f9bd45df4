import { commandName } from "../../host/platform/program-files.js";
import type { Argument } from "./words.js";

export interface Options {
  operands: Argument[];
  /** How many operands came before `--`, if there was one. */
  separator?: number;
  /** Takes names such as `-f` and `--force`. `-f` is found in `-rf`, and `--force` as `--forc`. */
  has(...names: string[]): boolean;
  /** The values given to those options. */
  values(...names: string[]): Argument[];
  /** The values of every option but those. */
  otherValues(...names: string[]): Argument[];
}

/** A program's name without its folder. */
export const programName = ({ value }: Argument): string => commandName(value);

/** `python3.12` as `python`, `mkfs.ext4` as `mkfs`, `rimraf@5` as `rimraf`. */
export const unversionedName = (program: Argument): string =>
  programName(program)
    .replace(/^(python|mkfs)[\d.].*/, "$1")
    .replace(/@.*/, "");

/** Reads arguments the GNU way. `valued` names the options that take a value; with `stop`, the first operand ends them. */
export function readOptions(args: readonly Argument[], valued = "", stop = false): Options {
  const takesValue = new Set(valued.split(" "));
  const given: { name: string; argument?: Argument }[] = [];
  const operands: Argument[] = [];
  let separator: number | undefined;
  for (let at = 0; at < args.length; at++) {
    const argument = args[at] as Argument;
    const { value } = argument;
    if (separator !== undefined || (stop && operands.length > 0) || !/^-./s.test(value)) operands.push(argument);
    else if (value === "--") separator = operands.length;
    else if (value.startsWith("--") || takesValue.has(value)) {
      const [name = value, attached] = value.split(/=(.*)/s);
      given.push({
        name,
        argument: attached !== undefined ? { value: attached } : takesValue.has(name) ? args[++at] : undefined,
      });
    } else {
      const letters = [...value.slice(1, 40)].map((letter) => `-${letter}`);
      const last = letters.findIndex((name) => takesValue.has(name));
      given.push(...letters.slice(0, last < 0 ? undefined : last).map((name) => ({ name })));
      const attached = value.slice(last + 2);
      if (last >= 0)
        given.push({ name: letters[last] as string, argument: attached ? { value: attached } : args[++at] });
    }
  }
  const isOneOf = (name: string, names: string[]) =>
    names.some((each) => each === name || (/^--.{2,}/.test(name) && each.startsWith(name)));
  return {
    operands,
    separator,
    has: (...names) => given.some(({ name }) => isOneOf(name, names)),
    values: (...names) => given.flatMap(({ name, argument }) => (names.includes(name) && argument) || []),
    otherValues: (...names) => given.flatMap(({ name, argument }) => (!names.includes(name) && argument) || []),
  };
}

/** A table keyed by space-separated program names, as a map. */
export function byProgram<T>(table: Record<string, T>): Map<string, T> {
  return new Map(
    Object.entries(table).flatMap(([names, entry]) => names.split(" ").map((name) => [name, entry] as const)),
  );
}
