import * as z from "zod";
import { ToolError } from "../../contract/errors.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import type { Todo as Item } from "../../engines/agent/todo-list.js";

const status = z.enum(["pending", "in_progress", "completed"]);
const parameters = z.object({
  action: z.enum(["add", "update", "complete", "list"]),
  task: z.string().trim().max(1000).optional(),
  id: z.int().min(1).optional(),
  status: status.optional(),
});
type Input = z.infer<typeof parameters>;
type Output = { todos: Item[] };

const BOXES = { pending: "[ ]", in_progress: "[>]", completed: "[x]" };
const COMPLETED_SHOWN = 5;

export class Todo extends BaseTool<Input, Output> {
  readonly definition = {
    name: "todo",
    description:
      "Keep this workspace's task list, for work of several steps. add takes task; update and complete take id.",
    parameters,
    output: () => z.object({ todos: z.array(z.object({ id: z.int(), task: z.string(), status })) }),
    annotations: { destructive: false, openWorld: false },
    guide: {
      notes: [
        "Set a task to `in_progress` when you start on it, and complete it as soon as it is done.",
        "`complete` and `update` also find an open task by its exact text, given as `task` with no `id`.",
        "`list` with `status` shows just those tasks. A person sees the list with `devtools todo list`.",
        "The list outlives the session and is shared by every agent in the workspace. It holds 200 open tasks and 50 completed ones.",
      ],
      example: { action: "add", task: "Write a failing test" },
    },
  };

  override effects() {
    return [];
  }

  // Orders a session's calls, so that tasks that are sent together get their ids in the order sent.
  override touches(_: Input, { settings }: ToolContext) {
    return [settings.home];
  }

  async execute({ action, task, id, status }: Input, { settings, workspace, signal }: ToolContext): Promise<Output> {
    const { TodoList } = await import("../../engines/agent/todo-list.js");
    const list = new TodoList(settings.home, workspace, signal);
    if (action === "list") return { todos: list.read().filter((todo) => !status || todo.status === status) };
    if (action === "add") return { todos: await list.add(task || failMissing(action, "task"), status) };
    const which = id ?? (task || failMissing(action, "id"));
    if (action === "complete") return { todos: await list.update(which, { status: "completed" }) };
    if (!status && !(id && task)) failMissing(action, "id with a new task or status");
    return { todos: await list.update(which, { task: task || undefined, status }) };
  }

  override render({ todos }: Output, { action, id, status }: Input): string {
    if (todos.length === 0) return status ? `No task is ${status}.` : "No tasks.";
    const completed = todos.filter((todo) => todo.status === "completed");
    const old = action === "list" ? [] : completed.slice(0, -COMPLETED_SHOWN).filter((todo) => todo.id !== id);
    const lines = todos
      .filter((todo) => !old.includes(todo))
      .map((todo) => `${BOXES[todo.status]} ${todo.id}. ${todo.task.replace(/[\s\p{Cc}]+/gu, " ")}`);
    return [...lines, `${completed.length} of ${todos.length} completed.`].join("\n");
  }
}

function failMissing(action: string, argument: string): never {
  const hint = 'For example {"action": "add", "task": "…"} or {"action": "update", "id": 1, "status": "in_progress"}.';
  throw new ToolError("invalid_arguments", `${action} needs ${argument}.`, hint);
}
