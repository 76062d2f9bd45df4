import { setImmediate } from "node:timers/promises";
import { type Registry, type Session, type SessionLimits, ToolError } from "@devtools-kit/core";
import { createSessionPool, readJson, sessionNameOf, whenSent } from "@devtools-kit/core/doors";
import {
  CLIENT_INFO_META_KEY,
  createMcpHandler,
  WebStandardStreamableHTTPServerTransport as HttpTransport,
  type Implementation,
  isInitializeRequest,
  isLegacyRequest,
  type RequestId,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { ConnectedClient } from "../clients/connected.js";
import { envelopeField, StatelessClients } from "../clients/stateless.js";
import { type McpOptions, openSession } from "../server.js";
import { ENVELOPE_DEPTH, messagesIn, unknownSessionError, withPlainArguments } from "./messages.js";

/** Streamable HTTP, in every revision. */
export function createStreamableEndpoint(registry: Registry, options: McpOptions & SessionLimits) {
  const connected = createSessionPool<ConnectedClient>(options);
  const sessions = createSessionPool<Session>(options);
  const statelessClients = new StatelessClients(registry, options, {
    location: "remote",
    listed: registry,
    lease: (context, roots) => sessions.open(sessionKey(context, roots), () => openSession(registry, options)),
  });
  // The SDK's own fallback for older clients keeps no session, and so loses their cancellations and answers.
  const stateless = createMcpHandler(() => statelessClients.createServer(), { legacy: "reject" });

  async function fetch(request: Request): Promise<Response> {
    const sent = request.method === "POST" ? ((await readJson(request, ENVELOPE_DEPTH)) ?? null) : undefined;
    const parsedBody = withPlainArguments(sent);
    if (!(await isLegacyRequest(request, parsedBody))) return stateless.fetch(request, { parsedBody });
    if (isInitializeRequest(parsedBody)) return connect(request, parsedBody);
    const id = request.headers.get("mcp-session-id");
    if (id === null) {
      const hint = "POST initialize first. A client of the older HTTP+SSE transport connects to /sse.";
      throw new ToolError("unsupported", "The request has no Mcp-Session-Id header.", hint);
    }
    const messages = parsedBody === undefined ? [] : messagesIn(parsedBody);
    const lease = connected.find(id);
    if (!lease) throw unknownSessionError();
    const transport = lease.session.server.transport as HttpTransport;
    const response = await transport.handleRequest(request, { parsedBody });
    for (const message of messages) {
      // A cancelled request gets no reply, so nothing else would ever end its stream.
      if ("method" in message && message.method === "notifications/cancelled") {
        transport.closeSSEStream(message.params?.requestId as RequestId);
      }
    }
    return whenSent(response, request, lease.release);
  }

  async function connect(request: Request, parsedBody: unknown): Promise<Response> {
    const id = crypto.randomUUID();
    const end = async () => void (await connected.end(id));
    const { session: client, release } = connected.open(id, () => new ConnectedClient(registry, options, "remote"));
    const transport = new HttpTransport({ sessionIdGenerator: () => id, onsessionclosed: end });
    await client.server.connect(transport);
    const response = await transport.handleRequest(request, { parsedBody });
    if (!response.ok) await end();
    return whenSent(response, request, release);
  }

  async function close(): Promise<void> {
    await Promise.all([connected.close(), sessions.close()]);
    // Lets the SDK send the replies of the calls that were just cancelled.
    await setImmediate();
    await stateless.close();
  }

  return { fetch, close };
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
