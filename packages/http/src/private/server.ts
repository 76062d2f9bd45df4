// The server behind `devtools --session`. Its owner's calls bring their own settings, which no other server allows.
import { once } from "node:events";
import { createServer } from "node:http";
import type { Registry, Session } from "@devtools-kit/core";
import { calledBy } from "@devtools-kit/core/doors";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { createApp } from "../app.js";
import { gracefulStop } from "../serve.js";
import { CALLER_HEADER, type PrivateAddress, SERVER_PATH } from "./protocol.js";

/** Room for the largest environment that a process can have. */
const MAX_HEADER_BYTES = 8 * 1024 * 1024;

export interface PrivateServer {
  /** No session is left, and no request has come for that long. */
  isIdleFor(milliseconds: number): boolean;
  close(): Promise<void>;
}

export async function servePrivately(
  registry: Registry,
  { socket, token, idleTimeout, onStop }: PrivateAddress & { idleTimeout: number; onStop(): void },
): Promise<PrivateServer> {
  const routes = new Hono()
    .get(SERVER_PATH, (): Response => Response.json({ sessions: app.sessions.names() }))
    .delete(SERVER_PATH, async (): Promise<Response> => {
      await app.sessions.close();
      onStop();
      return Response.json({});
    });
  const app = createApp(registry, undefined, { token, idleTimeout, sessionFor, routes });
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false, autoCleanupIncoming: false });
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, listener);
  let lastRequest = Date.now();
  server.on("request", () => (lastRequest = Date.now()));
  const close = gracefulStop(server, app.close);
  await once(server.listen(socket), "listening");
  const isIdleFor = (milliseconds: number) =>
    app.sessions.names().length === 0 && Date.now() - lastRequest > milliseconds;
  return { isIdleFor, close };
}

function sessionFor(named: Session, { headers }: Request): Session {
  return calledBy(named, JSON.parse(Buffer.from(headers.get(CALLER_HEADER) ?? "", "base64").toString()));
}
