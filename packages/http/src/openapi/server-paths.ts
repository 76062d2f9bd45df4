import { CONSOLE_HEADER } from "@devtools-kit/core/doors";
import { failures, json, object, ref } from "./components.js";
import { CONSOLE_PATHS } from "./console-paths.js";
import { anObject, inPath, listOf, succeeds } from "./operations.js";

const STREAMED_EVENT = object(
  { event: { type: "string" }, id: { type: "string" }, data: { type: "string", contentMediaType: "application/json" } },
  ["data"],
);

const ANSWER = {
  ...object(
    {
      allow: { type: "boolean" },
      always: { type: "boolean", description: "Also save a rule for this workspace." },
      reason: { type: "string", description: "Why not. The model reads it." },
    },
    ["allow"],
  ),
  additionalProperties: false,
};

const callName = inPath("name", "The call's `Devtools-Call` header.");

/** The routes that are no tool's own. */
export const SERVER_PATHS = {
  "/v1/tools": {
    get: {
      operationId: "listTools",
      tags: ["server"],
      summary: "List the tools, each with the JSON Schema of its arguments.",
      parameters: [ref("parameters", "Session")],
      responses: {
        ...succeeds("The tools.", object({ tools: listOf(ref("schemas", "Tool")) })),
        ...failures(400, 401, 403, 404, 429),
      },
    },
  },
  "/v1/tools/{name}/plan": {
    post: {
      operationId: "planCall",
      tags: ["server"],
      summary: "Say whether a call would be allowed, and do nothing.",
      parameters: [inPath("name", "The tool."), ref("parameters", "Session")],
      requestBody: { content: json({ ...anObject, description: "The call's arguments." }) },
      responses: {
        ...succeeds(
          "The decision, the question that would be asked, and why the call would fail if that is known.",
          object({ decision: { enum: ["allow", "ask", "deny"] }, request: anObject, error: anObject }, [
            "decision",
            "request",
          ]),
        ),
        ...failures(400, 401, 403, 404, 413, 429),
      },
    },
  },
  "/v1/calls/{name}": {
    delete: {
      operationId: "cancelCall",
      tags: ["server"],
      summary: "Cancel a call. Its own reply says how far it got.",
      parameters: [callName],
      responses: { ...succeeds("It is being cancelled."), ...failures(401, 403, 404) },
    },
  },
  "/v1/calls/{name}/answers/{number}": {
    post: {
      operationId: "answerCall",
      tags: ["server"],
      summary:
        "Answer a `question` event of a call that was made with ?ask=true. null means that nobody could be asked.",
      parameters: [callName, inPath("number", "The event's `number`.")],
      requestBody: { required: true, content: json({ anyOf: [ANSWER, { type: "null" }] }) },
      responses: { ...succeeds("The call goes on."), ...failures(400, 401, 403, 404, 413) },
    },
  },
  "/v1/events": {
    get: {
      operationId: "readEvents",
      tags: ["server"],
      summary: "Follow the events of one session, or of all.",
      parameters: [
        ref("parameters", "Session"),
        { name: "Last-Event-ID", in: "header", description: "Resume after this event.", schema: { type: "string" } },
        {
          name: CONSOLE_HEADER,
          in: "header",
          description: "Count as an open console, and hear only which parts of the workspace changed, in any process.",
          schema: { const: "open" },
        },
      ],
      responses: {
        200: { description: "A stream with no end.", content: { "text/event-stream": { schema: STREAMED_EVENT } } },
        ...failures(400, 401, 403, 404, 429),
      },
    },
  },
  "/v1/approvals": {
    get: {
      operationId: "listApprovals",
      tags: ["server"],
      summary: "List the open questions of this server's roots, newest first.",
      responses: { ...succeeds("The questions.", object({ approvals: listOf(anObject) })), ...failures(401, 403) },
    },
  },
  "/v1/approvals/{id}": {
    post: {
      operationId: "answerApproval",
      tags: ["server"],
      summary: "Answer an open question.",
      description:
        "A call that waits for the answer goes on. Else, after a yes, the same call with the same diff passes once, within ten minutes.",
      parameters: [inPath("id", "The failed call's `data.approval.id`.")],
      requestBody: { required: true, content: { "application/json": { schema: ANSWER, example: { allow: true } } } },
      responses: { ...succeeds("The answer is recorded."), ...failures(400, 401, 403, 404, 413) },
    },
  },
  "/v1/sessions/{name}": {
    put: {
      operationId: "openSession",
      tags: ["server"],
      summary: "Open a session, narrowed to some tools if wanted, and describe it.",
      parameters: [inPath("name", "The `Devtools-Session` header of its calls.")],
      requestBody: {
        content: json({ ...object({ tools: listOf({ type: "string" }) }, []), additionalProperties: false }),
      },
      responses: {
        ...succeeds("Its id, roots, settings and tools.", anObject),
        ...failures(400, 401, 403, 409, 413, 429),
      },
    },
    delete: {
      operationId: "endSession",
      tags: ["server"],
      summary: "End a session and its jobs.",
      parameters: [inPath("name", "The session's `Devtools-Session` header.")],
      responses: { ...succeeds("The session has ended."), ...failures(401, 403, 404) },
    },
  },
  ...CONSOLE_PATHS,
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
