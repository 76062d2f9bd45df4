import type { Registry, ToolDescription } from "@devtools-kit/core";
import { REPO_PATH_SCHEMA, VERSION } from "@devtools-kit/core/doors";
import { components, FAILURE_STATUSES, failures, json, object, ref } from "./components.js";

const EVENTS = {
  schema: {
    type: "string",
    description: "`progress` events of `{current, total?, message?}`, then one `result`, which may be a failure.",
  },
};

const inPath = (name: string, description: string) => ({
  name,
  in: "path",
  required: true,
  description,
  schema: { type: "string", minLength: 1 },
});

const succeeds = (description: string, schema: object = ref("schemas", "Success")) => ({
  200: { description, content: json(schema) },
});

const SERVER_PATHS = {
  "/v1/tools": {
    get: {
      operationId: "listTools",
      tags: ["server"],
      summary: "List the tools, each with the JSON Schema of its arguments.",
      responses: {
        ...succeeds("The tools.", object({ tools: { type: "array", items: ref("schemas", "Tool") } })),
        ...failures(401, 403),
      },
    },
  },
  "/v1/approvals/{id}": {
    post: {
      operationId: "answerApproval",
      tags: ["server"],
      summary: "Answer the question of a call that ended as approval_required.",
      description: "After a yes, the same call with the same diff passes once, within ten minutes.",
      parameters: [inPath("id", "The failed call's `data.approval.id`.")],
      requestBody: {
        required: true,
        content: {
          "application/json": {
            schema: {
              ...object(
                {
                  allow: { type: "boolean" },
                  always: { type: "boolean", description: "Also save a rule for this workspace." },
                },
                ["allow"],
              ),
              additionalProperties: false,
            },
            example: { allow: true },
          },
        },
      },
      responses: { ...succeeds("The answer is recorded."), ...failures(400, 401, 403, 404, 413) },
    },
  },
  "/v1/sessions/{name}": {
    delete: {
      operationId: "endSession",
      tags: ["server"],
      summary: "End a session and its jobs.",
      parameters: [inPath("name", "The session's `Devtools-Session` header.")],
      responses: { ...succeeds("The session has ended."), ...failures(401, 403, 404) },
    },
  },
  "/healthz": {
    get: {
      operationId: "checkHealth",
      tags: ["server"],
      summary: "Say that the server is up.",
      security: [],
      responses: {
        ...succeeds("It is up.", object({ status: { const: "ok" }, version: { type: "string" } })),
        ...failures(403, 503),
      },
    },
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
