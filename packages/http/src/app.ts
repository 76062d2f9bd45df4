import { setMaxListeners } from "node:events";
import { type Registry, ToolError } from "@devtools-kit/core";
import { failure, shorten, stoppingError } from "@devtools-kit/core/doors";
import { type Context, Hono } from "hono";
import { methodNotAllowed } from "hono/method-not-allowed";
import { lazyConsole } from "./console.js";
import { EventLog } from "./event-log.js";
import { logRequests } from "./middleware/log.js";
import { checkOrigin } from "./middleware/origin.js";
import { requireToken } from "./middleware/token.js";
import { type AppEnv, Refusal, reply } from "./replies.js";
import { restRoutes } from "./routes/index.js";
import { createSessions, type SessionSource, type Sessions } from "./sessions.js";
import { findToken } from "./token.js";
import type { AppOptions, Handler } from "./types.js";

const OPEN_PATHS = /^\/(healthz|docs|ui(\/[\w.-]+)?)$/;
const MCP_PATHS = ["/mcp", "/sse", "/messages"];

interface InnerOptions extends AppOptions, SessionSource {
  /** Further routes, behind the token. */
  routes?: Hono;
}

export interface App extends Handler {
  sessions: Sessions;
}

/** The whole server: middleware in the order that a request meets it, then the routes. Closing it closes `mcp`. */
export function createApp(registry: Registry, mcp: Handler | undefined, options: InnerOptions): App {
  const token = options.auth === false ? undefined : findToken(options.token, registry.settings.home);
  const closing = new AbortController();
  // Each stream of events listens to it.
  setMaxListeners(0, closing.signal);
  const events = new EventLog(registry, closing.signal);
  const sessions = createSessions(registry, events, options);
  const workspace = lazyConsole(registry);
  const app = new Hono<AppEnv>({ strict: false });
  let closed: Promise<unknown> | undefined;

  if (options.log) app.use(logRequests(options.log, token?.value));
  app.use(async (context, next) => {
    await next();
    context.header("x-content-type-options", "nosniff");
    if (!context.res.headers.has("cache-control")) context.header("cache-control", "no-store");
  });
  // Before the token, as a browser sends none with its preflight.
  app.use(checkOrigin(options, token !== undefined));
  app.use((_, next) => (closed ? Promise.reject(stoppingError()) : next()));
  if (token) app.use(requireToken(token, { except: OPEN_PATHS, inQuery: MCP_PATHS }));
  app.use(methodNotAllowed({ app, onMethodNotAllowed: wrongMethod }));

  if (options.routes) app.route("/", options.routes);
  if (mcp) app.on("ALL", MCP_PATHS, ({ req }) => mcp.fetch(req.raw));
  app.route("/", restRoutes(registry, { sessions, events, workspace }, token !== undefined));

  app.notFound((context) => {
    const message = `There is no route ${shorten(context.req.path, 200)}.`;
    const hint = "GET /v1/tools lists the tools, POST /v1/tools/{name} calls one, and /docs explains the rest.";
    return reply(context, failure(new ToolError("not_found", message, hint)));
  });
  app.onError((error, context) => {
    if (error instanceof Refusal) return reply(context, failure(error), error.status);
    const clientLeft = context.req.raw.signal.aborted;
    return reply(context, failure(clientLeft ? new ToolError("cancelled", "The client left.") : error));
  });

  return {
    fetch: async (request) => app.fetch(request),
    sessions,
    token: token?.value,
    tokenSource: token?.source,
    async close() {
      closed ??= Promise.all([sessions.close(), mcp?.close(), workspace.close()]).finally(() => closing.abort());
      await closed;
    },
  };
}

function wrongMethod(context: Context<AppEnv>, allowed: string[]): Response {
  context.header("allow", allowed.join(", "));
  const message = `This route does not take ${context.req.method}.`;
  return reply(context, failure(new ToolError("unsupported", message, `Use ${allowed[0]}.`)), 405);
}
