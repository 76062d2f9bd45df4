import type { Registry, SessionLimits } from "@devtools-kit/core";
import { createSessionPool, readJson, withKeepAlive } from "@devtools-kit/core/doors";
import type { Transport } from "@modelcontextprotocol/server";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import { ConnectedClient } from "../clients/connected.js";
import type { McpOptions } from "../server.js";
import { ENVELOPE_DEPTH, messagesIn, unknownSessionError } from "./messages.js";

/** The HTTP+SSE transport of revision 2024-11-05: a stream of events for each session, and a POST for each message. */
export function createSseEndpoint(registry: Registry, options: McpOptions & SessionLimits) {
  const clients = createSessionPool<ConnectedClient>(options);

  function connect(context: Context): Response {
    const id = crypto.randomUUID();
    // The lease is never released: the session lasts as long as its stream.
    const { server } = clients.open(id, () => new ConnectedClient(registry, options, "remote")).session;
    // The query carries over, since a client that has its token there cannot set a header on its posts either.
    const { pathname, searchParams } = new URL(context.req.url);
    searchParams.set("sessionId", id);
    context.header("x-accel-buffering", "no");
    return streamSSE(context, (stream) => {
      stream.onAbort(() => void clients.end(id));
      void stream.writeSSE({ event: "endpoint", data: `${pathname.replace(/sse\/?$/, "messages/")}?${searchParams}` });
      const closed = new Promise<void>((resolve) => {
        const transport: Transport = {
          start: async () => {},
          send: (message) => stream.writeSSE({ event: "message", data: JSON.stringify(message) }),
          close: async () => resolve(transport.onclose?.()),
        };
        void server.connect(transport);
      });
      return withKeepAlive(stream, closed);
    });
  }

  async function receive({ req }: Context): Promise<Response> {
    const messages = messagesIn(await readJson(req.raw, ENVELOPE_DEPTH));
    const lease = clients.find(req.query("sessionId") ?? "");
    if (!lease) throw unknownSessionError();
    for (const message of messages) lease.session.server.transport?.onmessage?.(message);
    lease.release();
    return new Response("Accepted", { status: 202 });
  }

  return { connect, receive, close: clients.close };
}
