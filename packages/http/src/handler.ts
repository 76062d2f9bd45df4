import { type Registry, ToolError } from "@devtools-kit/core";
import { failure, shorten } from "@devtools-kit/core/doors";
import type { McpHandler, McpHandlerOptions } from "@devtools-kit/mcp";
import { whenSent } from "@devtools-kit/mcp/wire";
import { Calls } from "./calls.js";
import { Guard, MCP_PATHS, Refusal } from "./guard.js";
import type { Log, LogEntry } from "./log.js";
import { reply } from "./replies.js";
import { createRoutes, type Outcome } from "./routes.js";
import { findToken } from "./token.js";

export interface HandlerOptions extends McpHandlerOptions {
  /** `false` lets in requests that have no token. */
  auth?: boolean;
  /** By default `DEVTOOLS_TOKEN`, else the one kept in the state folder. */
  token?: string;
  /** Web origins whose pages may call, such as `http://localhost:3000`. */
  allowOrigin?: string[];
  /** Names that the server is reached by, besides those of loopback. */
  allowHost?: string[];
  /** Is given an entry for each request. Without it nothing is logged. */
  log?: Log;
}

export interface Handler {
  fetch(request: Request): Promise<Response>;
  /** What clients must send. There is none if `auth` is false. */
  readonly token?: string;
  /** Where the token came from: a file's path, or the name of a variable. */
  readonly tokenSource?: string;
  /** Cancels the calls under way, lets their writes finish, and ends every session. The registry stays open. */
  close(): Promise<void>;
}

/** REST and MCP as one function from a request to a response, for any server that speaks `fetch`. */
export function createHandler(registry: Registry, options: HandlerOptions = {}): Handler {
  const token = options.auth === false ? undefined : findToken(options.token, registry.settings.home);
  const guard = new Guard(token, options);
  const calls = new Calls(registry, options);
  const routes = createRoutes(registry, calls, token !== undefined);
  let mcp: Promise<McpHandler> | undefined;
  let closed: Promise<unknown> | undefined;

  async function admit(request: Request, url: URL, outcome: Outcome): Promise<Response> {
    if (closed) throw new ToolError("unavailable", "The server is stopping.", "Try again when it is back.");
    guard.checkToken(request, url);
    if (!MCP_PATHS.test(url.pathname)) return routes.fetch(request, outcome);
    mcp ??= import("@devtools-kit/mcp").then(({ createMcpHandler }) => createMcpHandler(registry, options));
    return (await mcp).fetch(request);
  }

  async function fetch(request: Request): Promise<Response> {
    const started = performance.now();
    const url = new URL(request.url);
    const outcome: Outcome = {};
    let origin: string | undefined;
    let refusal: Refusal | undefined;
    let response: Response;
    try {
      origin = guard.checkSite(request, url);
      // A browser sends no token with its preflight.
      response = origin && request.method === "OPTIONS" ? preflight(request) : await admit(request, url, outcome);
    } catch (error) {
      refusal = error instanceof Refusal ? error : undefined;
      outcome.result = failure(error);
      response = reply(
        outcome.result,
        refusal?.status,
        refusal?.status === 401 ? { "www-authenticate": "Bearer" } : {},
      );
    }
    addHeaders(response.headers, origin);
    return whenSent(response, request, () =>
      options.log?.({
        time: new Date().toISOString(),
        level: response.status === 500 ? "error" : refusal ? "warn" : "info",
        method: request.method,
        path: shorten(token ? url.pathname.replaceAll(token.value, "<token>") : url.pathname, 200),
        status: response.status,
        duration_ms: Math.round(performance.now() - started),
        ...causeOf(outcome, refusal),
      }),
    );
  }

  return {
    fetch,
    token: token?.value,
    tokenSource: token?.source,
    async close() {
      closed ??= Promise.all([calls.close(), mcp?.then((handler) => handler.close())]);
      await closed;
    },
  };
}

/** A tool's own message may quote a file, so only a refusal or a fault of ours is spelt out. */
function causeOf({ result }: Outcome, refusal?: Refusal): Partial<LogEntry> {
  if (!result || result.success) return {};
  const { code, message } = result.error;
  return refusal ? { code, message, remedy: refusal.remedy } : code === "internal" ? { code, message } : { code };
}

function preflight({ headers }: Request): Response {
  return new Response(null, {
    status: 204,
    headers: {
      "access-control-allow-methods": "GET, POST, DELETE",
      "access-control-allow-headers": headers.get("access-control-request-headers") ?? "authorization, content-type",
      "access-control-allow-private-network": "true",
      "access-control-max-age": "600",
    },
  });
}

function addHeaders(headers: Headers, origin: string | undefined): void {
  headers.set("x-content-type-options", "nosniff");
  if (!headers.has("cache-control")) headers.set("cache-control", "no-store");
  if (origin === undefined) return;
  headers.set("access-control-allow-origin", origin);
  headers.set("access-control-expose-headers", "mcp-session-id, mcp-protocol-version, retry-after, www-authenticate");
  headers.append("vary", "Origin");
}
