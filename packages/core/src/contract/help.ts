import type { PublishedSchema } from "./schema.js";
import type { ToolDescription } from "./session.js";

/** A schema's type in a few words: `string`, `"a" | "b"`, `[{path, line?}]`. */
export function formatType(schema: PublishedSchema): string {
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.items) return `[${formatType(schema.items)}]`;
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => {
    const label = schema.required?.includes(name) ? name : `${name}?`;
    return field.items?.properties || field.properties ? `${label}: ${formatType(field)}` : label;
  });
  return fields.length ? `{${fields.join(", ")}}` : schema.type;
}

export interface ArgumentHelp {
  name: string;
  type: string;
  required: boolean;
  /** The description and the default. */
  about: string;
}

export function argumentsOf({ parameters }: ToolDescription): ArgumentHelp[] {
  return Object.entries(parameters.properties).map(([name, schema]) => ({
    name,
    type: formatType(schema),
    required: parameters.required?.includes(name) ?? false,
    about: [schema.description, schema.default !== undefined && `Default: ${JSON.stringify(schema.default)}.`]
      .filter(Boolean)
      .join(" "),
  }));
}

/** A tool's guide as plain text. */
export function formatHelp(tool: ToolDescription): string {
  const lines = argumentsOf(tool).map(({ name, type, required, about }) =>
    `  ${name}${required ? "" : "?"}: ${type}  ${about}`.trimEnd(),
  );
  return [
    `${tool.name}: ${tool.description}`,
    lines.length > 0 && `Arguments:\n${lines.join("\n")}`,
    tool.guide?.notes.map((note) => `- ${note}`).join("\n"),
    tool.shape && `Data: ${tool.shape}`,
    tool.guide && `Example: ${JSON.stringify(tool.guide.example)}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
