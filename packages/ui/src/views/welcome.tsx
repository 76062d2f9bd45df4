import type { WorkspaceFacts } from "@devtools-kit/core/portable";
import { Block, visibleName } from "../parts/text.js";

/** For a workspace in which no agent has changed anything yet. */
export function Welcome({ workspace }: { workspace?: WorkspaceFacts }) {
  return (
    <div class="welcome">
      <h2>Connect an agent</h2>
      <p>
        No agent has changed anything in <code>{visibleName(workspace?.roots.join(", ") ?? "this workspace")}</code>{" "}
        yet. What agents do there shows here as it happens, whichever client they run in.
      </p>
      <h3>From an editor or a coding agent</h3>
      <p>
        Run this in the project, then restart the client. For another client, put its name: cursor, vscode, codex,
        gemini…
      </p>
      <Block label="Command that sets up a client" text="devtools setup claude-code --write" prompt />
      <h3>Through this server</h3>
      <p>
        Give an MCP client this URL and the server's token. Its commands then show their output here too. For REST, see
        the <a href="/docs">API reference</a>.
      </p>
      <Block label="URL for MCP" text={`${location.origin}/mcp`} />
      <h3>To try it now</h3>
      <Block label="Command that makes a change" text="devtools file_write hello.txt --content Hello" prompt />
    </div>
  );
}
