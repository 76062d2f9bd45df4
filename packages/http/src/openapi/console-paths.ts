import { failures, json, object } from "./components.js";
import { anObject, inPath, listOf, succeeds } from "./operations.js";

const string = { type: "string" };
const integer = { type: "integer", minimum: 0 };

const inQuery = (name: string, description: string, schema: object = string) => ({
  name,
  in: "query",
  description,
  schema,
});

const reads = (operationId: string, summary: string, schema: object, ...parameters: object[]) => ({
  get: {
    operationId,
    tags: ["console"],
    summary,
    parameters,
    responses: { ...succeeds(summary, schema), ...failures(400, 401, 403, 404, 422) },
  },
});

const lists = (operationId: string, name: string, summary: string) =>
  reads(operationId, summary, object({ [name]: listOf(anObject) }));

const takesBack = (operationId: string, summary: string, id: object, properties: object) => ({
  post: {
    operationId,
    tags: ["console"],
    summary,
    description: "The request counts as the person's yes. A conflict changes nothing, and has `data.later_changes`.",
    parameters: [id],
    requestBody: { content: json({ ...object(properties, []), additionalProperties: false }) },
    responses: {
      ...succeeds("`data` has the new change's `change_id` and `files`."),
      ...failures(400, 401, 403, 404, 409, 413, 422, 429),
    },
  },
});

const offset = inQuery("offset", "The `next_offset` of the page before.", integer);

function diffPaths(kind: string, name: string, id: object) {
  const files = object({ files: listOf(anObject), total: integer, through: string, next_offset: integer }, [
    "files",
    "total",
  ]);
  const hunk = object({ old_start: integer, new_start: integer, lines: listOf(string) });
  const diff = object({ hunks: listOf(hunk), notes: listOf(string), total_lines: integer, next_offset: integer }, [
    "hunks",
    "notes",
    "total_lines",
  ]);
  const path = { ...inQuery("path", "As the list of files has it."), required: true };
  const noun = name.toLowerCase();
  return {
    [`/v1/${kind}/{id}/files`]: reads(`list${name}Files`, `A page of a ${noun}'s files.`, files, id, offset),
    [`/v1/${kind}/{id}/diff`]: reads(
      `read${name}Diff`,
      `A page of one file's diff in a ${noun}.`,
      diff,
      id,
      path,
      offset,
    ),
  };
}

const change = inPath("id", "The change's id.");
const checkpoint = inPath("id", "The checkpoint's id in the timeline.");

/** The routes that the console's page is a client of. */
export const CONSOLE_PATHS = {
  "/v1/workspace": reads(
    "readWorkspace",
    "The server's roots and mode.",
    object({ version: string, roots: listOf(string), mode: string }),
  ),
  "/v1/timeline": reads(
    "readTimeline",
    "The changes, checkpoints and failed calls of every process, newest first.",
    object({ entries: listOf(anObject), next: string, damaged: listOf(string) }, ["entries", "damaged"]),
    inQuery("session", "Only this session's."),
    inQuery("search", "Text in a path, a command, or the name of a tool or checkpoint."),
    inQuery("before", "The `next` of the page before."),
    inQuery("limit", "100 by default, and 1,000 at most.", { type: "integer", minimum: 1 }),
  ),
  "/v1/timeline/sessions": lists("listTimelineSessions", "sessions", "The sessions in the timeline."),
  "/v1/changes/{id}": reads("readChange", "A change, its check, and whether it is undone.", anObject, change),
  ...diffPaths("changes", "Change", change),
  "/v1/changes/{id}/undo": takesBack("undoChange", "Take back a change, or one file of it.", change, { path: string }),
  "/v1/checkpoints/{id}": reads("readCheckpoint", "A checkpoint of any session.", anObject, checkpoint),
  ...diffPaths("checkpoints", "Checkpoint", checkpoint),
  "/v1/checkpoints/{id}/restore": takesBack(
    "restoreCheckpoint",
    "Take back all that a session changed since its checkpoint.",
    checkpoint,
    { through: { ...string, description: "From the list of files. If the session has changed more since, 409." } },
  ),
  "/v1/questions": lists("listQuestions", "questions", "The open questions, without their diffs or any secret."),
  ...diffPaths("questions", "Question", inPath("id", "The question's id.")),
  "/v1/rules": lists("listRules", "rules", 'The rules that "always" saved.'),
  "/v1/rules/{id}": {
    delete: {
      operationId: "removeRule",
      tags: ["console"],
      summary: "Take back a saved rule.",
      parameters: [inPath("id", "The rule's id.")],
      responses: { ...succeeds("It no longer holds, in any process."), ...failures(401, 403, 404) },
    },
  },
  "/v1/todos": lists("listTodos", "todos", "The agents' task list."),
  "/v1/commands": lists("listCommands", "commands", "The commands that this server runs."),
  "/v1/commands/{id}": reads(
    "readCommand",
    "A command, with the end of its output.",
    anObject,
    inPath("id", "The command's id."),
  ),
};
