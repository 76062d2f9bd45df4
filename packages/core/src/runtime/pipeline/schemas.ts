import * as z from "zod";
import type { ToolDefinition } from "../../contract/definition.js";
import { isRecord, type JsonSchema, type PublishedObject, type PublishedSchema } from "../../contract/schema.js";

type Source = NonNullable<ToolDefinition["output"]>;

/** How far a recursive schema is unrolled. */
const MAX_DEPTH = 6;

const isZod = (schema: object): schema is z.ZodType => "_zod" in schema;

function memoized<T>(make: (source: Source) => T): (source: Source) => T {
  const made = new WeakMap<Source, T>();
  return (source) => {
    if (!made.has(source)) made.set(source, make(source));
    return made.get(source) as T;
  };
}

export const jsonSchemaOf = memoized((source): JsonSchema => {
  const schema = typeof source === "function" ? source() : source;
  return isZod(schema) ? (z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }) as JsonSchema) : schema;
});

export const validatorOf = memoized((source): z.ZodType => {
  const schema = typeof source === "function" ? source() : source;
  return isZod(schema)
    ? schema
    : z.fromJSONSchema({ type: "object", ...schema } as Parameters<typeof z.fromJSONSchema>[0]);
});

export const publishedParameters = memoized((source) => publishObject(jsonSchemaOf(source), false));

/** Clients check replies against this, so a field that one plain type cannot describe (a nullable one) is left out. */
export const publishedOutput = memoized((source) => publishObject(jsonSchemaOf(source), true));

function publishObject(root: JsonSchema, exact: boolean): PublishedObject {
  const { description, properties = {}, ...rest } = publish({ type: "object", ...root }, root, exact, 0) ?? {};
  return { ...rest, type: "object", properties };
}

function publish(given: JsonSchema, root: JsonSchema, exact: boolean, depth: number): PublishedSchema | undefined {
  const forms = formsOf(given, root);
  const schema = forms.find(({ type }) => type !== "null") ?? given;
  const values = forms.flatMap((form) => form.enum ?? ("const" in form ? [form.const] : []));
  const type = typeOf(schema, values);
  if (exact && (forms.length > 1 || type === undefined)) return undefined;

  const published: PublishedSchema = { type: type ?? "string" };
  if (schema.description) published.description = schema.description;
  if (values.length > 0 && values.every((value) => typeof value === "string")) published.enum = values;
  if (schema.default !== undefined && schema.default !== null) published.default = schema.default;
  // zod gives every integer the bounds of a safe integer, which say nothing.
  for (const bound of ["minimum", "maximum"] as const) {
    if (Math.abs(schema[bound] ?? Infinity) < Number.MAX_SAFE_INTEGER) published[bound] = schema[bound];
  }
  if (type === "array") {
    published.items =
      depth < MAX_DEPTH
        ? publish(isRecord(schema.items) ? schema.items : {}, root, exact, depth + 1)
        : { type: "object" };
    if (!published.items) return undefined;
  }
  if (type === "object" && schema.properties && depth < MAX_DEPTH) {
    const fields = Object.entries(schema.properties).flatMap(([name, field]) => {
      const shown = isRecord(field) && !field.unlisted && publish(field, root, exact, depth + 1);
      return shown ? [[name, shown] as const] : [];
    });
    published.properties = Object.fromEntries(fields);
    const required = schema.required?.filter((name) => fields.some(([field]) => field === name));
    if (required?.length) published.required = required;
  }
  return published;
}

/** The type that a schema names, or else implies by its fields or its values. */
function typeOf({ type, properties }: JsonSchema, values: readonly unknown[]): string | undefined {
  if (typeof type === "string") return type;
  if (properties) return "object";
  return values.length > 0 ? typeof values[0] : undefined;
}

/** The plain alternatives that a schema stands for, with references followed and `allOf` merged. */
export function formsOf(schema: JsonSchema, root: JsonSchema, hops = 0): JsonSchema[] {
  const isPlain = typeof schema.type === "string" && !(schema.$ref || schema.anyOf || schema.oneOf || schema.allOf);
  if (isPlain) return [schema];
  const { $ref, anyOf, oneOf, allOf, ...own } = schema;
  const within = (inner: JsonSchema) =>
    hops < MAX_DEPTH ? formsOf(inner, root, hops + 1).map((form) => ({ ...form, ...own })) : [own];
  if (typeof $ref === "string") {
    const target = $ref
      .split("/")
      .slice(1)
      .reduce<unknown>((at, key) => (isRecord(at) ? at[key] : undefined), root);
    return isRecord(target) ? within(target) : [own];
  }
  const alternatives = anyOf ?? oneOf;
  if (Array.isArray(alternatives) && !own.properties) return alternatives.flatMap(within);
  if (Array.isArray(allOf)) return [[...allOf.flatMap((part) => within(part).slice(0, 1)), own].reduce(merge)];
  return Array.isArray(own.type) ? own.type.map((type) => ({ ...own, type })) : [own];
}

function merge(a: JsonSchema, b: JsonSchema): JsonSchema {
  const objectParts = {
    properties: { ...a.properties, ...b.properties },
    required: [...(a.required ?? []), ...(b.required ?? [])],
  };
  return { ...a, ...b, ...((a.properties || b.properties) && objectParts) };
}
