import { type Registry, type Session, ToolError } from "@devtools-kit/core";
import { isRecord } from "@devtools-kit/core/doors";
import {
  CLIENT_INFO_META_KEY,
  createMcpHandler,
  type Implementation,
  isInitializeRequest,
  isLegacyRequest,
  type McpHttpHandler,
  type RequestId,
  type ServerContext,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { ConnectedClient } from "../clients/connected.js";
import { envelopeField, StatelessClients } from "../clients/stateless.js";
import type { McpOptions } from "../server.js";
import { whenSent } from "../wire/events.js";
import { readJson } from "../wire/json.js";
import { type SessionLimits, SessionPool, sessionNameOf } from "../wire/session-pool.js";
import { ENVELOPE_DEPTH, messagesIn, unknownSession, withPlainArguments } from "./messages.js";

interface Connection {
  transport: WebStandardStreamableHTTPServerTransport;
  close(): Promise<void>;
}

/** Streamable HTTP, in every revision. */
export class StreamableEndpoint {
  readonly #connections: SessionPool<Connection>;
  readonly #sessions: SessionPool<Session>;
  readonly #stateless: McpHttpHandler;

  constructor(
    private readonly registry: Registry,
    private readonly options: McpOptions & SessionLimits,
  ) {
    this.#connections = new SessionPool(options);
    this.#sessions = new SessionPool(options);
    const clients = new StatelessClients(registry, options, {
      reach: "remote",
      listed: registry,
      lease: (context, roots) =>
        this.#sessions.open(sessionKey(context, roots), () => registry.session({ door: "mcp", clientTimesOut: true })),
    });
    // The SDK's own way with older clients keeps no session, and so loses their cancellations and answers.
    this.#stateless = createMcpHandler(() => clients.createServer(), { legacy: "reject" });
  }

  async fetch(request: Request): Promise<Response> {
    const sent = request.method === "POST" ? ((await readJson(request, ENVELOPE_DEPTH)) ?? null) : undefined;
    const parsedBody = withPlainArguments(sent);
    if (!(await isLegacyRequest(request, parsedBody))) return this.#stateless.fetch(request, { parsedBody });
    if (isInitializeRequest(parsedBody)) return this.#connect(request, parsedBody);
    const id = request.headers.get("mcp-session-id");
    if (id === null) {
      throw new ToolError(
        "unsupported",
        "The request has no Mcp-Session-Id header.",
        "POST initialize first. A client of the older HTTP+SSE transport connects to /sse.",
      );
    }
    const messages = parsedBody === undefined ? [] : messagesIn(parsedBody);
    const lease = this.#connections.find(id);
    if (!lease) throw unknownSession();
    const { transport } = lease.session;
    const response = await transport.handleRequest(request, { parsedBody });
    for (const message of messages) {
      // A cancelled request gets no reply, so nothing else would ever end its stream.
      if ("method" in message && message.method === "notifications/cancelled" && isRecord(message.params)) {
        transport.closeSSEStream(message.params.requestId as RequestId);
      }
    }
    return whenSent(response, request, lease.release);
  }

  async close(): Promise<void> {
    await Promise.all([this.#connections.close(), this.#sessions.close()]);
    await new Promise(setImmediate);
    await this.#stateless.close();
  }

  async #connect(request: Request, parsedBody: unknown): Promise<Response> {
    const id = crypto.randomUUID();
    let connected: Promise<void> | undefined;
    const { session, release } = this.#connections.open(id, () => {
      const client = new ConnectedClient(this.registry, this.options, "remote");
      const transport = new WebStandardStreamableHTTPServerTransport({
        sessionIdGenerator: () => id,
        onsessionclosed: async () => void (await this.#connections.end(id)),
      });
      connected = client.server.connect(transport);
      return { transport, close: () => client.close() };
    });
    await connected;
    const response = await session.transport.handleRequest(request, { parsedBody });
    if (!response.ok) await this.#connections.end(id);
    return whenSent(response, request, release);
  }
}

/**
 * Stateless requests share a session if they name the same one, or else come from the same program.
 * Roots always set them apart: two windows of one editor must not resolve paths in each other's project.
 */
function sessionKey(context: ServerContext, roots: string[]): string {
  const request = context.http?.req;
  const named = request && sessionNameOf(request);
  const program = envelopeField<Implementation>(context, CLIENT_INFO_META_KEY)?.name;
  return JSON.stringify([named ?? [program], roots]);
}
