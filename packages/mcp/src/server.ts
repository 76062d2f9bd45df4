import type { Registry, Session, ToolResult } from "@devtools-kit/core";
import { failure, VERSION } from "@devtools-kit/core/doors";
import { type InputRequiredResult, Server, type ServerContext } from "@modelcontextprotocol/server";
import { instructionsFor, listTools } from "./listing.js";
import { toReply } from "./replies.js";

export interface McpOptions {
  /** Adds `structuredContent` to replies, and output schemas to the list of tools. */
  structured?: boolean;
  /** `false` leaves questions to the registry's own `approve`, even where the client could be asked. */
  elicit?: boolean;
}

export interface ToolCall {
  name: string;
  arguments?: Record<string, unknown>;
}

export const openSession = (registry: Registry, { structured }: McpOptions): Session =>
  registry.session({ door: "mcp", clientTimesOut: true, textOnly: !structured });

/** What differs between the protocol's revisions: whose session a request is, and how a client is asked. */
interface Client {
  /** The client can be told that the list of tools has changed. */
  listChanges: boolean;
  list(context: ServerContext): Session | Promise<Session>;
  call(call: ToolCall, context: ServerContext): Promise<ToolResult | InputRequiredResult>;
}

/** The SDK's low-level server, since the registry has the schemas and checks the arguments. */
export function buildServer(registry: Registry, { structured = false }: McpOptions, client: Client): Server {
  const server = new Server(
    { name: registry.mcpHabits.serverName ?? "devtools-kit", version: VERSION },
    { capabilities: { tools: { listChanged: client.listChanges } }, instructions: instructionsFor(registry) },
  );
  server.setRequestHandler("tools/list", async (_, context) => ({
    tools: listTools(await client.list(context), structured),
  }));
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    const outcome = await client.call({ name: params.name, arguments: params.arguments }, context).catch(failure);
    return "resultType" in outcome ? outcome : toReply(outcome, registry, structured);
  });
  return server;
}
