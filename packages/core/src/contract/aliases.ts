// Other harnesses' spellings of a tool's arguments. They are understood, and never listed.
import type { ZodType } from "zod";

export type Arguments = Record<string, unknown>;

export interface AliasContext {
  /** All that the call sent, under snake_case names and without nulls. */
  sent: Arguments;
  warn(message: string): void;
}

/**
 * The name of the argument that is meant, `null` for one that changes nothing here, or a function from the value to
 * the arguments that it means. A function gives undefined for a value that it cannot convert, which is then refused;
 * under one of the tool's own names, that value is left as it is.
 */
export type Alias = string | null | ((value: unknown, context: AliasContext) => Arguments | undefined);

/** By snake_case name, which also covers `oldText` and `old-text`. A name such as `-C` must match exactly. */
export type Aliases = Record<string, Alias>;

/** An optional argument that gives another harness's call its meaning. It is checked, but no schema shows it. */
export const unlisted = <Type extends ZodType>(schema: Type) => schema.optional().meta({ unlisted: true });

/** For an argument that has a meaning here with these values only. */
export const byValue =
  (meanings: Record<string, Arguments>) =>
  (value: unknown): Arguments | undefined =>
    typeof value !== "object" && Object.hasOwn(meanings, String(value)) ? meanings[String(value)] : undefined;

/** For an argument that is dropped if it asks for what happens anyway. */
export const onlyIf = (...values: (string | number | boolean)[]) =>
  byValue(Object.fromEntries(values.map((value) => [value, {}])));

/** For a switch that means the opposite of ours. */
export const oppositeOf = (name: string) => byValue({ true: { [name]: false }, false: { [name]: true } });

/** A number, also if it was sent in quotes. Otherwise NaN. */
export const numberOf = (value: unknown): number =>
  typeof value === "number" || (typeof value === "string" && value.trim() !== "") ? Number(value) : Number.NaN;
