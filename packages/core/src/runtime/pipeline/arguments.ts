import type * as z from "zod";
import type { ToolDefinition } from "../../contract/definition.js";
import { ToolError } from "../../contract/errors.js";
import { formatType } from "../../contract/help.js";
import { isRecord } from "../../contract/schema.js";
import { didYouMean, shorten, someOf } from "../../contract/wording.js";
import { resolveAliases } from "./aliases.js";
import { forgive, fromJson, refuseDeepNesting, takesAnyName } from "./forgive.js";
import { formsOf, jsonSchemaOf, publishedParameters, validatorOf } from "./schemas.js";

export interface CheckedArguments {
  /** What the tool gets: mended, valid, with defaults. */
  args: Record<string, unknown>;
  repoPath?: string;
}

export function checkArguments(
  sent: unknown,
  { name, parameters, aliases }: ToolDefinition,
  warn: (message: string) => void,
): CheckedArguments {
  refuseDeepNesting(sent);
  const given = fromJson(sent, /^\s*\{/) ?? {};
  const invalid = (message: string, hint = "") =>
    new ToolError("invalid_arguments", message, `${hint}${name} takes ${signatureOf(parameters)}.`);
  if (!isRecord(given)) throw invalid(`The arguments must be an object, not ${describe(given)}.`);

  const schema = jsonSchemaOf(parameters);
  const [form = schema, ...others] = formsOf(schema, schema);
  const open = takesAnyName(form) || others.length > 0;
  const declared = { names: Object.keys(form.properties ?? {}), aliases, open };
  const { repo_path, ...own } = resolveAliases(given, declared, warn);
  const directory = repo_path || undefined;
  if (directory !== undefined && typeof directory !== "string")
    throw invalid(`repo_path takes a string, not ${describe(directory)}.`);
  if (schema.properties?.repo_path) own.repo_path = directory;

  const mended = forgive(own, schema.type ? schema : { type: "object", ...schema }, { root: schema, aliases });
  const validator = validatorOf(parameters);
  const parsed = validator.safeParse(mended);
  if (parsed.success) return { args: parsed.data as Record<string, unknown>, repoPath: directory };
  // Again, with the values at fault: asking for them slows a parse that succeeds.
  const { issues } = validator.safeParse(mended, { reportInput: true }).error ?? parsed.error;
  const [first] = issues;
  const suggestion =
    first?.code === "invalid_value" && typeof first.input === "string"
      ? didYouMean(first.input, first.values.map(String))
      : "";
  throw invalid(someOf(issues.map(explain), 3, " "), suggestion);
}

function signatureOf(parameters: ToolDefinition["parameters"]): string {
  const published = publishedParameters(parameters);
  return Object.keys(published.properties).length > 0 ? formatType(published) : "no arguments";
}

const TYPE_WORDS: Record<string, string> = {
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

function explain(issue: z.core.$ZodIssue): string {
  const name = issue.path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .slice(1);
  if (name && issue.input === undefined && issue.code !== "custom") return `${name} is required.`;
  switch (issue.code) {
    case "invalid_type":
      return `${name} takes ${TYPE_WORDS[issue.expected] ?? `a ${issue.expected}`}, not ${describe(issue.input)}.`;
    case "invalid_value":
      return `${name} takes one of ${issue.values.join(", ")}, not ${describe(issue.input)}.`;
    case "too_small":
      if (issue.origin === "number")
        return `${name} must be ${issue.inclusive ? "at least" : "over"} ${issue.minimum}.`;
      if (issue.minimum === 1) return `${name} must not be empty.`;
      break;
    case "too_big":
      if (issue.origin === "number")
        return `${name} must be ${issue.inclusive ? "at most" : "under"} ${issue.maximum}.`;
  }
  return `${name ? `${name}: ` : ""}${issue.message.replace(/\.?$/, ".")}`;
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isRecord(value)) return "an object";
  return typeof value === "string" ? JSON.stringify(shorten(value, 40)) : String(value);
}
