// `devtools-kit/client`: a session on a server. It needs only `fetch`, and loads no tool.
import { ToolError } from "@devtools-kit/core/portable";
import { ClientSession } from "./client/session.js";
import { fetchTransport } from "./client/transport.js";
import type { ConnectOptions, RemoteSession } from "./client/types.js";

export { type ConnectOptions, type RemoteSession, ToolError };

/** Opens a session on the server at `url`. Rejects with a `ToolError` if that cannot be done. */
export async function connect(url: string | URL, options: ConnectOptions = {}): Promise<RemoteSession> {
  const { token, headers, fetch, approve, tools, session, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    const hint = "It takes token, approve, tools, session, headers and fetch. Settings are the server's.";
    throw new ToolError("invalid_arguments", `connect has no option ${unknown}.`, hint);
  }
  if (session !== undefined && !/^\w[\w.-]*$/.test(session)) {
    const hint = "Use ASCII letters, digits, dots, dashes and underscores.";
    throw new ToolError("invalid_arguments", "That is not a session's name.", hint);
  }
  return ClientSession.open(fetchTransport(url, { token, headers, fetch }), options);
}
