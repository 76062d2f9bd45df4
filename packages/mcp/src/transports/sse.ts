import type { Registry } from "@devtools-kit/core";
import type { Transport } from "@modelcontextprotocol/server";
import { ConnectedClient } from "../clients/connected.js";
import type { McpOptions } from "../server.js";
import { EventStream } from "../wire/events.js";
import { readJson } from "../wire/json.js";
import { type SessionLimits, SessionPool } from "../wire/session-pool.js";
import { ENVELOPE_DEPTH, messagesIn, unknownSession } from "./messages.js";

interface Connection {
  stream: EventStream;
  transport: Transport;
  close(): Promise<void>;
}

/** The HTTP+SSE transport of revision 2024-11-05: one stream of events a session, and a POST for each message. */
export class SseEndpoint {
  readonly #connections: SessionPool<Connection>;

  constructor(
    private readonly registry: Registry,
    private readonly options: McpOptions & SessionLimits,
  ) {
    this.#connections = new SessionPool(options);
  }

  connect(request: Request): Response {
    const id = crypto.randomUUID();
    // The lease is never released: the session lasts as long as its stream.
    const { stream } = this.#connections.open(id, () => this.#open(id)).session;
    // The query carries over, since a client that has its token there cannot set a header on its posts either.
    const { pathname, searchParams } = new URL(request.url);
    searchParams.set("sessionId", id);
    stream.send("endpoint", `${pathname.replace(/sse\/?$/, "messages/")}?${searchParams}`);
    return stream.response;
  }

  async receive(request: Request): Promise<Response> {
    const messages = messagesIn(await readJson(request, ENVELOPE_DEPTH));
    const lease = this.#connections.find(new URL(request.url).searchParams.get("sessionId") ?? "");
    if (!lease) throw unknownSession();
    for (const message of messages) lease.session.transport.onmessage?.(message);
    lease.release();
    return new Response("Accepted", { status: 202 });
  }

  close(): Promise<void> {
    return this.#connections.close();
  }

  #open(id: string): Connection {
    const client = new ConnectedClient(this.registry, this.options, "remote");
    const stream = new EventStream(() => void this.#connections.end(id));
    const transport: Transport = {
      start: async () => {},
      send: async (message) => stream.send("message", JSON.stringify(message)),
      close: async () => {
        stream.end();
        transport.onclose?.();
      },
    };
    void client.server.connect(transport);
    return { stream, transport, close: () => client.close() };
  }
}
