import type { Registry } from "@devtools-kit/core";
import type { Server } from "@modelcontextprotocol/server";
import { ConnectedClient } from "./clients/connected.js";
import type { McpOptions } from "./server.js";

export { createMcpHandler, type McpHandler, type McpHandlerOptions } from "./handler.js";
export type { McpOptions } from "./server.js";
export { type StdioServer, serveStdio } from "./stdio.js";

/**
 * A server of the MCP SDK, to `connect` to a transport of one's own. It is one session, which ends when the transport
 * closes, and speaks the revisions up to 2025-11-25. The client's roots can only narrow the registry's.
 */
export function createMcpServer(registry: Registry, options: McpOptions = {}): Server {
  return new ConnectedClient(registry, options, "remote").server;
}
