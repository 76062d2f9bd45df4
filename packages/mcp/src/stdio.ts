import type { Registry } from "@devtools-kit/core";
import { serveStdio as serveWithSdk } from "@modelcontextprotocol/server/stdio";
import { createServer, type McpOptions } from "./server.js";

export async function serveStdio(registry: Registry, options: McpOptions = {}) {
  const served = serveWithSdk(() => createServer(registry, options));
  const closed = new Promise<void>((resolve) => process.stdin.once("close", resolve));
  return { closed, close: () => served.close() };
}
