import type { TodoItem } from "@devtools-kit/core/portable";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { visible, visibleName } from "../parts/text.js";
import { useResource } from "../server/requests.js";

const STATUSES = {
  pending: ["open", "To do"],
  in_progress: ["active", "In progress"],
  completed: ["done", "Completed"],
} as const;

export function Todos() {
  const { data, error } = useResource<{ todos: TodoItem[] }>("/v1/todos", "todos");
  const todos = data?.todos ?? [];
  const completed = todos.filter(({ status }) => status === "completed").length;
  return (
    <section aria-labelledby="todos-title">
      <h2 id="todos-title">
        Tasks {todos.length > 0 && <span class="count">{`${completed} of ${todos.length} done`}</span>}
      </h2>
      <Problem error={error} />
      {data && todos.length === 0 && <p class="quiet">No agent has written down a task.</p>}
      <ul class="todos">
        {todos.map(({ id, task, status, workspace }) => (
          <li key={`${id} ${workspace}`} class={status}>
            <Icon name={STATUSES[status][0]} />
            <span>
              <span class="unseen">{STATUSES[status][1]}: </span>
              {visible(task)}
              {workspace && <small>{visibleName(workspace)}</small>}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
