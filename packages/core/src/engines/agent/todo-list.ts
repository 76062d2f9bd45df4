import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import { someOf } from "../../contract/wording.js";
import { withLock } from "../../host/lock.js";
import { readState, workspaceFolder, writeState } from "../../host/state-folder.js";

const MAX_OPEN = 200;
const MAX_COMPLETED = 50;

export interface Todo {
  id: number;
  task: string;
  status: "pending" | "in_progress" | "completed";
}

interface Stored {
  version: 1;
  /** Ids are never used twice, so a stale one cannot tick off another task. */
  last_id: number;
  todos: Todo[];
}

export const todosFile = (home: string, workspace: string): string =>
  path.join(workspaceFolder(home, workspace), "todos.json");

/** One workspace's list, shared by every process that has the same state folder. */
export class TodoList {
  readonly #file: string;

  constructor(
    private readonly home: string,
    workspace: string,
    private readonly signal: AbortSignal,
  ) {
    this.#file = todosFile(home, workspace);
  }

  read(): Todo[] {
    return this.#load().todos;
  }

  add(task: string, status: Todo["status"] = "pending"): Promise<Todo[]> {
    return this.#change((stored) => {
      if (stored.todos.filter(isOpen).length >= MAX_OPEN) {
        throw new ToolError("too_large", `${MAX_OPEN} tasks are open, which is the limit.`, "Complete some first.");
      }
      stored.todos.push({ id: ++stored.last_id, task, status });
    });
  }

  /** `which` is an id, or the exact text of one open task. */
  update(which: number | string, { task, status }: Partial<Omit<Todo, "id">>): Promise<Todo[]> {
    return this.#change(({ todos }) => {
      const todo = find(todos, which);
      todo.task = task ?? todo.task;
      todo.status = status ?? todo.status;
    });
  }

  #load(): Stored {
    return readState<Stored>(this.#file, 1) ?? { version: 1, last_id: 0, todos: [] };
  }

  #change(edit: (stored: Stored) => void): Promise<Todo[]> {
    const work = () => {
      const stored = this.#load();
      const completedBefore = stored.todos.filter((todo) => !isOpen(todo));
      edit(stored);
      const completed = stored.todos.filter((todo) => !isOpen(todo));
      const [oldest] = completed.length > MAX_COMPLETED ? completedBefore : [];
      stored.todos = stored.todos.filter((todo) => todo !== oldest);
      writeState(this.#file, stored);
      return stored.todos;
    };
    return withLock(this.home, "todos", work, this.signal);
  }
}

const isOpen = ({ status }: Todo) => status !== "completed";

function find(todos: Todo[], which: number | string): Todo {
  const open = todos.filter(isOpen);
  const [found, other] =
    typeof which === "number" ? todos.filter(({ id }) => id === which) : open.filter(({ task }) => task === which);
  if (found && !other) return found;
  const ids = open.map(({ id }) => id);
  const hint = ids.length > 0 ? `Pass the id of an open task: ${someOf(ids, 20)}.` : "No task is open. Add one first.";
  const named = JSON.stringify(which);
  if (other) throw new ToolError("ambiguous_match", `Several open tasks read ${named}.`, hint);
  throw new ToolError("not_found", `There is no task ${named}.`, hint);
}
