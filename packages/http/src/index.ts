import type { Registry } from "@devtools-kit/core";
import { createMcpHandler, type McpHandlerOptions } from "@devtools-kit/mcp";
import { createApp } from "./app.js";
import { type HttpServer, type ListenOptions, startServer } from "./serve.js";
import type { AppOptions, Handler } from "./types.js";

export { type Log, type LogEntry, logToStandardError } from "./log.js";
export type { Handler, HttpServer };

export interface HandlerOptions extends AppOptions, McpHandlerOptions {}
export interface ServeOptions extends HandlerOptions, ListenOptions {}

/** REST and MCP as one function from a request to a response, for any server that speaks `fetch`. */
export function createHandler(registry: Registry, options: HandlerOptions = {}): Handler {
  const { sessions, ...handler } = createApp(registry, createMcpHandler(registry, options), options);
  return handler;
}

/** Listens for REST and MCP. Resolves when it is ready. */
export function serve(registry: Registry, options: ServeOptions = {}): Promise<HttpServer> {
  return startServer(options, (allowHost) => createHandler(registry, { ...options, allowHost }));
}
