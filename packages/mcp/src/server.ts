import type { Registry } from "@devtools-kit/core";
import { VERSION } from "@devtools-kit/core/doors";
import { Server } from "@modelcontextprotocol/server";
import { instructionsFor, listTools } from "./listing.js";
import { progressSender, toReply } from "./replies.js";

export interface McpOptions {
  /** Adds `structuredContent` to replies and output schemas to the list. */
  structured?: boolean;
}

export function createServer(registry: Registry, { structured = false }: McpOptions = {}): Server {
  const session = registry.session({ door: "mcp" });
  const server = new Server(
    { name: registry.mcpHabits.serverName ?? "devtools-kit", version: VERSION },
    { capabilities: { tools: {} }, instructions: instructionsFor(session) },
  );
  server.setRequestHandler("tools/list", () => ({ tools: listTools(session, structured) }));
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    const how = { signal: context.mcpReq.signal, onProgress: progressSender(context) };
    return toReply(await session.call(params.name, params.arguments, how), registry.mcpHabits, structured);
  });
  server.onclose = () => void session.close();
  return server;
}
