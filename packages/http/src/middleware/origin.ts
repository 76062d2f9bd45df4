import { ToolError } from "@devtools-kit/core";
import { shorten } from "@devtools-kit/core/doors";
import { localhostAllowedHostnames, validateHostHeader } from "@modelcontextprotocol/server";
import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { Refusal } from "../replies.js";
import type { AppOptions } from "../types.js";

const LOOPBACK_NAMES = localhostAllowedHostnames();

const answerCors = cors({
  origin: (origin) => origin,
  allowMethods: ["GET", "POST", "DELETE"],
  exposeHeaders: ["mcp-session-id", "mcp-protocol-version", "retry-after", "www-authenticate"],
  maxAge: 600,
});

/**
 * Refuses a foreign Host or Origin, since any web page can send a request to a port on loopback, and answers CORS for
 * the origins that are allowed. The SDK's check of Origin is not used: it ignores the port.
 */
export function checkOrigin({ allowHost = [], allowOrigin = [] }: AppOptions, hasToken: boolean): MiddlewareHandler {
  const hosts = [...LOOPBACK_NAMES, ...allowHost.map(allowedHost)];
  const origins = allowOrigin.map(allowedOrigin);
  if (!hasToken && [...hosts, ...origins].includes("*")) {
    const message = "With no token, allowing * would let every web page run commands here.";
    throw new ToolError("invalid_arguments", message, "Name each origin and host, or leave out --no-auth.");
  }
  return (context, next) => {
    const { host = new URL(context.req.url).host, origin } = context.req.header();
    const checked = validateHostHeader(host, hosts);
    if (!checked.ok && !(checked.hostname && hosts.includes("*"))) throw notAllowed("Host", host, checked.hostname);
    if (origin === undefined) return next();
    if (origins.includes(origin) || origins.includes("*")) {
      if (context.req.method === "OPTIONS") context.header("access-control-allow-private-network", "true");
      return answerCors(context, next);
    }
    if (isSameServer(parseUrl(origin), new URL(`http://${host}`))) return next();
    throw notAllowed("Origin", origin, origin === "null" ? undefined : origin);
  };
}

const parseUrl = (text: string) => (URL.canParse(text) ? new URL(text) : undefined);

/** Another port of this machine is another site: anybody's development server may run there. */
function isSameServer(origin: URL | undefined, host: URL): boolean {
  if (!origin?.protocol.startsWith("http") || origin.port !== host.port) return false;
  return origin.hostname === host.hostname || [origin, host].every(({ hostname }) => LOOPBACK_NAMES.includes(hostname));
}

function notAllowed(header: "Host" | "Origin", sent: string, name = ""): Refusal {
  // A person may paste the remedy into a shell, and a stranger chose the name.
  const value = /^[\w.:/[\]-]{1,200}$/.test(name) ? name : `<${header.toLowerCase()}>`;
  return new Refusal(
    403,
    `The ${header} ${JSON.stringify(shorten(sent, 200))} is not allowed.`,
    `If it is yours, start the server with --allow-${header.toLowerCase()} ${value}`,
  );
}

function allowedHost(given: string): string {
  const url = parseUrl(given.includes("://") ? given : `http://${given}`) ?? parseUrl(`http://[${given}]`);
  if (url?.hostname) return url.hostname;
  const hint = "Give one such as tools.example.com.";
  throw new ToolError("invalid_arguments", `--allow-host: "${given}" is not a host.`, hint);
}

function allowedOrigin(given: string): string {
  if (given === "*") return given;
  const url = parseUrl(given);
  // Not `url.origin`, which is "null" for the schemes of editors and browser extensions.
  if (url?.host) return `${url.protocol}//${url.host}`;
  const hint = "Give one with its scheme, such as http://localhost:3000.";
  throw new ToolError("invalid_arguments", `--allow-origin: "${given}" is not an origin.`, hint);
}
