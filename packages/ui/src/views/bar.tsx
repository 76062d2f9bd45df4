import type { WorkspaceFacts } from "@devtools-kit/core/portable";
import { visible, visibleName } from "../parts/text.js";
import { connection } from "../server/live.js";
import { useStore } from "../store.js";

const STATES = { connecting: "Connecting", live: "Live", away: "Offline", refused: "Offline", "signed-out": "Locked" };

export function Bar({ workspace }: { workspace?: WorkspaceFacts & { name?: string } }) {
  const now = useStore(connection);
  return (
    <header>
      <div class="bar">
        <h1>devtools-kit</h1>
        {workspace && (
          <>
            <span class="workspace" title={visibleName(workspace.roots.join(", "))}>
              {workspace.name}
            </span>
            <span class="tag mode" title="This server's mode. An agent in another process has its own.">
              mode {workspace.mode}
            </span>
          </>
        )}
        <a class="other-page" href="/docs">
          API
        </a>
        <span class={`connection ${now.state}`}>{STATES[now.state]}</span>
      </div>
      <div role="alert">
        {now.state === "away" && (
          <p class="banner">
            <strong>The server is not answering.</strong> What you see may be out of date. The page catches up by itself
            when the server is back.
          </p>
        )}
        {now.state === "refused" && <p class="banner">{visible(`${now.error.message} ${now.error.hint}`)}</p>}
      </div>
    </header>
  );
}
