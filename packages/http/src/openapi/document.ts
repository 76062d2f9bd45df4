import type { Registry, ToolDescription } from "@devtools-kit/core";
import { REPO_PATH_SCHEMA, VERSION } from "@devtools-kit/core/doors";
import { components, FAILURE_STATUSES, failures, json, object, ref } from "./components.js";
import { SERVER_PATHS } from "./server-paths.js";

const EVENTS = {
  schema: {
    type: "string",
    description: "`progress` events of `{current, total?, message?}`, then one `result`, which may be a failure.",
  },
};

/** The OpenAPI 3.1 description, with an operation for each listed tool. */
export function openApi(registry: Registry, needsToken: boolean): object {
  const tools = registry.list().flatMap(({ name }) => registry.describe(name) ?? []);
  return {
    openapi: "3.1.0",
    info: {
      title: "devtools-kit",
      version: VERSION,
      description: "Read, edit, search and run. A call's body is its arguments, and its reply is one result.",
    },
    security: needsToken ? [{ token: [] }] : [],
    paths: {
      ...Object.fromEntries(tools.map((tool) => [`/v1/tools/${tool.name}`, { post: operationOf(tool) }])),
      ...SERVER_PATHS,
    },
    components,
  };
}

function operationOf({ name, description, parameters, output, guide, toolset, annotations }: ToolDescription) {
  const success = ref("schemas", "Success");
  const schema = output ? { allOf: [success, object({ data: output })] } : success;
  return {
    operationId: name,
    tags: [toolset ?? "custom"],
    summary: description,
    description: guide?.notes.map((note) => `- ${note}`).join("\n"),
    "x-read-only": annotations.readOnly,
    parameters: [ref("parameters", "Session")],
    requestBody: {
      required: parameters.required !== undefined,
      content: {
        "application/json": {
          schema: {
            ...parameters,
            properties: { ...parameters.properties, repo_path: REPO_PATH_SCHEMA },
            additionalProperties: false,
          },
          example: guide?.example,
        },
      },
    },
    responses: {
      200: { description: "The result.", content: { ...json(schema), "text/event-stream": EVENTS } },
      ...failures(...FAILURE_STATUSES),
    },
  };
}
