import { SESSION_HEADER } from "@devtools-kit/core/doors";
import { STATUS } from "../replies.js";

const string = { type: "string" };

export const object = (properties: object, required = Object.keys(properties)) => ({
  type: "object",
  properties,
  required,
});
export const ref = (kind: string, name: string) => ({ $ref: `#/components/${kind}/${name}` });
export const json = (schema: object) => ({ "application/json": { schema } });

const text = { ...string, description: "What a model reads, with the warnings and the hint." };
const warnings = { type: "array", items: string };

const image = { mime_type: string, base64: string };

const schemas = {
  Success: object(
    {
      success: { const: true },
      data: { type: "object" },
      text,
      warnings,
      images: { type: "array", items: object({ ...image, for_model: object(image) }, Object.keys(image)) },
    },
    ["success", "data", "text", "warnings"],
  ),
  Failure: object(
    {
      success: { const: false },
      error: object({ code: { ...string, examples: Object.keys(STATUS) }, message: string, hint: string }),
      data: { type: "object", description: "What there is to show: a command's output, or the question to approve." },
      text,
      warnings,
    },
    ["success", "error", "text", "warnings"],
  ),
  Tool: object({ name: string, description: string, parameters: { type: "object", description: "JSON Schema." } }),
};

function describeFailure(status: number): string {
  if (status === 401) return "The token is missing or wrong.";
  const codes = Object.entries(STATUS).filter(([, each]) => each === status);
  return codes.map(([code]) => `\`${code}\``).join(", ");
}

export const FAILURE_STATUSES = [...new Set([401, ...Object.values(STATUS)])];

/** The `responses` of an operation that can fail in these ways. */
export const failures = (...statuses: number[]) =>
  Object.fromEntries(statuses.map((status) => [status, ref("responses", `Failure${status}`)]));

export const components = {
  schemas,
  responses: Object.fromEntries(
    FAILURE_STATUSES.map((status) => [
      `Failure${status}`,
      { description: describeFailure(status), content: json(ref("schemas", "Failure")) },
    ]),
  ),
  parameters: {
    Session: {
      name: SESSION_HEADER,
      in: "header",
      description: "Any name. Calls with the same one share remembered files, jobs and undo, until it has been idle.",
      schema: { ...string, maxLength: 200 },
    },
  },
  securitySchemes: { token: { type: "http", scheme: "bearer" } },
};
