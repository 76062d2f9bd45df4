import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv4, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { ToolError } from "@devtools-kit/core";
import { failure, messageOf, systemCode } from "@devtools-kit/core/doors";
import { getRequestListener } from "@hono/node-server";
import type { AppOptions, Handler } from "./types.js";

const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** Longer than clients and proxies keep an idle connection, so that it is never closed under a request. */
const KEEP_ALIVE_MS = 75_000;

/** How long a stopping server waits for clients to take their last replies. */
const LAST_REPLIES_MS = 2000;

export interface ListenOptions {
  /** 1337 by default. 0 picks a free one. */
  port?: number;
  /** The address to listen on. 127.0.0.1 by default. */
  host?: string;
}

export interface HttpServer extends Omit<Handler, "fetch"> {
  /** Such as `http://127.0.0.1:1337`. */
  readonly url: string;
}

/** Listens with the handler that `createHandler` makes for the names that the server will be reached by. */
export async function startServer(
  options: ListenOptions & AppOptions,
  createHandler: (allowHost: string[]) => Handler,
): Promise<HttpServer> {
  const { port = 1337, host = "127.0.0.1", allowHost = [] } = options;
  // Node would take an empty host for every address.
  if (host === "") throw new ToolError("invalid_arguments", "--host is empty.", "Give an address, or leave it out.");
  if (options.auth === false && !isLoopback(host)) {
    throw new ToolError(
      "invalid_arguments",
      `--no-auth works on loopback only: on ${host} anybody could run commands here.`,
      "Leave out --no-auth, or --host.",
    );
  }
  const { fetch, close, ...token } = createHandler([...allowHost, ...namesOf(host)]);
  const listener = getRequestListener(fetch, {
    overrideGlobalObjects: false,
    // It would hang up on a client that is still sending, which then never sees why it was refused.
    autoCleanupIncoming: false,
    errorHandler: unreadableRequest,
  });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  const stop = gracefulStop(server, close);
  await listen(server, port, host);
  const shown = EVERY_ADDRESS.includes(host) ? "127.0.0.1" : isIPv6(host) ? `[${host}]` : host;
  let closed: Promise<void> | undefined;
  return {
    ...token,
    url: `http://${shown}:${(server.address() as AddressInfo).port}`,
    close: () => (closed ??= stop()),
  };
}

const isLoopback = (host: string) =>
  host === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));

/** A server on every address is reached by any of the machine's own, as a container's health check does. */
function namesOf(host: string): string[] {
  if (!EVERY_ADDRESS.includes(host)) return [host];
  return [host, ...Object.values(networkInterfaces()).flatMap((list = []) => list.map(({ address }) => address))];
}

function unreadableRequest(error: unknown): Response {
  const message = `The request cannot be read: ${messageOf(error)}.`;
  const result = failure(new ToolError("invalid_arguments", message, "Check its URL and its Host header."));
  return Response.json(result, { status: 400 });
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new ToolError("invalid_arguments", `${port} is not a port.`, "Give --port a number from 0 to 65535.");
  }
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const why = systemCode(error) === "EADDRINUSE" ? "the port is in use" : messageOf(error);
    throw new ToolError(
      "unavailable",
      `Cannot listen on ${host}, port ${port}: ${why}.`,
      "Choose another --port (0 picks a free one) or --host.",
    );
  }
}

/** Node's own `close` also waits for connections that a client opened ahead of need, and may never use. */
export function gracefulStop(server: Server, closeSessions: () => Promise<void>): () => Promise<void> {
  let unanswered = 0;
  let onAnswered = () => {};
  server.on("request", (_, response) => {
    unanswered++;
    response.once("close", () => --unanswered === 0 && onAnswered());
  });
  return async () => {
    const closed = once(server.close(), "close");
    await closeSessions();
    onAnswered = () => server.closeAllConnections();
    const deadline = setTimeout(onAnswered, unanswered > 0 ? LAST_REPLIES_MS : 0);
    await closed;
    clearTimeout(deadline);
  };
}
