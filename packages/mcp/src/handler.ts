import type { ErrorCode, Registry } from "@devtools-kit/core";
import type { McpOptions } from "./server.js";
import { refusal } from "./transports/messages.js";
import { SseEndpoint } from "./transports/sse.js";
import { StreamableEndpoint } from "./transports/streamable.js";
import type { SessionLimits } from "./wire/session-pool.js";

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
  const streamable = new StreamableEndpoint(registry, options);
  const sse = new SseEndpoint(registry, options);

  async function route(request: Request): Promise<Response> {
    const only = (method: string, answer: () => Response | Promise<Response>) =>
      request.method === method ? answer() : new Response(null, { status: 405, headers: { allow: method } });
    const { pathname } = new URL(request.url);
    if (/\/sse\/?$/.test(pathname)) return only("GET", () => sse.connect(request));
    if (/\/messages\/?$/.test(pathname)) return only("POST", () => sse.receive(request));
    return streamable.fetch(request);
  }

  return {
    fetch: (request) =>
      route(request).catch((error) => {
        const body = refusal(error);
        return Response.json(body, { status: STATUS[body.error.data.code] ?? 400 });
      }),
    async close() {
      await Promise.all([streamable.close(), sse.close()]);
    },
  };
}
