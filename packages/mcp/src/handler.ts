import type { ErrorCode, Registry, SessionLimits } from "@devtools-kit/core";
import { Hono } from "hono";
import type { McpOptions } from "./server.js";
import { errorResponse } from "./transports/messages.js";
import { createSseEndpoint } from "./transports/sse.js";
import { createStreamableEndpoint } from "./transports/streamable.js";

export type McpHandlerOptions = McpOptions & SessionLimits;

export interface McpHandler {
  fetch(request: Request): Promise<Response>;
  /** Ends every session. The registry stays open. */
  close(): Promise<void>;
}

const STATUS: Partial<Record<ErrorCode, number>> = {
  not_found: 404,
  too_large: 413,
  busy: 429,
  internal: 500,
  unavailable: 503,
};

/**
 * MCP over HTTP, for a server of one's own. A path that ends in `/sse` or `/messages` is the older transport, and any
 * other is Streamable HTTP. It checks no token, Host or Origin: `createHandler` of `devtools-kit/http` does.
 */
export function createMcpHandler(registry: Registry, options: McpHandlerOptions = {}): McpHandler {
  const streamable = createStreamableEndpoint(registry, options);
  const sse = createSseEndpoint(registry, options);
  const onlyAllow = (allow: string) => new Response(null, { status: 405, headers: { allow } });

  const app = new Hono({ getPath: ({ url }) => /\/(sse|messages)(?=\/?$)/.exec(new URL(url).pathname)?.[0] ?? "/" })
    // Not `get`, which also takes HEAD: that would open a session whose stream nobody reads.
    .all("/sse", (context) => (context.req.method === "GET" ? sse.connect(context) : onlyAllow("GET")))
    .all("/messages", (context) => (context.req.method === "POST" ? sse.receive(context) : onlyAllow("POST")))
    .all("/", ({ req }) => streamable.fetch(req.raw))
    .onError((error, { req }) => {
      const body = errorResponse(error, req.header("mcp-protocol-version"));
      return Response.json(body, { status: STATUS[body.error.data.code] ?? 400 });
    });

  return {
    fetch: async (request) => app.fetch(request),
    async close() {
      await Promise.all([streamable.close(), sse.close()]);
    },
  };
}
