import type { SavedRule } from "@devtools-kit/core/portable";
import { useRef } from "preact/hooks";
import { Action } from "../parts/action.js";
import { Problem, showToast } from "../parts/notices.js";
import { visible, visibleName } from "../parts/text.js";
import { send, useResource } from "../server/requests.js";

export function Rules() {
  const { data, error } = useResource<{ rules: SavedRule[] }>("/v1/rules", "rules");
  const title = useRef<HTMLHeadingElement>(null);
  async function remove(id: string) {
    showToast(await send("DELETE", `/v1/rules/${id}`));
    title.current?.focus({ preventScroll: true });
  }
  return (
    <section aria-labelledby="rules-title">
      <h2 id="rules-title" tabIndex={-1} ref={title}>
        Saved rules
      </h2>
      <Problem error={error} />
      {data?.rules.length === 0 && <p class="quiet">What you allow always is listed here.</p>}
      <ul class="rules">
        {data?.rules.map(({ id, rule, workspace }, at) => (
          <li key={id}>
            <span>
              <code>{visible(rule)}</code>
              {workspace && <small>{visibleName(workspace)}</small>}
            </span>
            <Action meaning={`${at}`} look="small" label={`Take back ${visible(rule)}`} act={() => remove(id)}>
              Take back
            </Action>
          </li>
        ))}
      </ul>
    </section>
  );
}
