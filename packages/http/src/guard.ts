import { ToolError } from "@devtools-kit/core";
import { shorten } from "@devtools-kit/core/doors";
import { type Token, tokenMatcher } from "./token.js";

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
const OPEN_PATHS = /^\/(healthz|docs)\/?$/;
export const MCP_PATHS = /^\/(mcp|sse|messages)\/?$/;

/** A request that is turned away. The hint goes to the client, and the remedy to the server's log. */
export class Refusal extends ToolError {
  constructor(
    readonly status: 401 | 403,
    message: string,
    hint: string,
    readonly remedy = hint,
  ) {
    super("denied", message, hint);
  }
}

/** Decides who may come in. Any web page can send a request to a port on loopback, so the address alone is no proof. */
export class Guard {
  readonly #hosts: Set<string>;
  readonly #origins: Set<string>;
  readonly #isToken?: (offered: string) => boolean;

  constructor(
    private readonly token: Token | undefined,
    { allowHost = [], allowOrigin = [] }: { allowHost?: string[]; allowOrigin?: string[] },
  ) {
    this.#hosts = new Set([...LOOPBACK_NAMES, ...allowHost.map(allowedHost)]);
    this.#origins = new Set(allowOrigin.map(allowedOrigin));
    this.#isToken = token && tokenMatcher(token);
    if (!token && (this.#hosts.has("*") || this.#origins.has("*"))) {
      throw new ToolError(
        "invalid_arguments",
        "With no token, allowing * would let every web page run commands here.",
        "Name each origin and host, or leave out --no-auth.",
      );
    }
  }

  /** Refuses a foreign Host or Origin. Gives the origin if it is another site's, and so needs CORS headers. */
  checkSite(request: Request, url: URL): string | undefined {
    const sent = request.headers.get("host") ?? url.host;
    const host = parseUrl(`http://${sent}`);
    if (!host || !(this.#hosts.has(host.hostname) || this.#hosts.has("*"))) throw foreign("Host", sent, host?.hostname);
    const origin = request.headers.get("origin");
    if (origin === null) return undefined;
    if (this.#origins.has(origin) || this.#origins.has("*")) return origin;
    if (isSameServer(parseUrl(origin), host)) return undefined;
    throw foreign("Origin", origin, origin === "null" ? undefined : origin);
  }

  checkToken(request: Request, url: URL): void {
    if (!this.#isToken || OPEN_PATHS.test(url.pathname)) return;
    const inHeader = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
    const takesQuery = MCP_PATHS.test(url.pathname);
    const offers = [inHeader, takesQuery && url.searchParams.get("token")].filter((offer) => typeof offer === "string");
    if (offers.some(this.#isToken)) return;
    const how = `Send the header "Authorization: Bearer <token>"${takesQuery ? ", or add ?token=<token> to the URL" : ""}.`;
    throw new Refusal(
      401,
      offers.length > 0 ? "The token is wrong." : "The request has no token.",
      `${how} The server's log says where the token is.`,
      `${how} The token is in ${this.token?.source}.`,
    );
  }
}

const parseUrl = (text: string) => (URL.canParse(text) ? new URL(text) : undefined);

/** Another port of this machine is another site: anybody's development server may run there. */
function isSameServer(origin: URL | undefined, host: URL): boolean {
  if (!origin?.protocol.startsWith("http") || origin.port !== host.port) return false;
  return origin.hostname === host.hostname || [origin, host].every(({ hostname }) => LOOPBACK_NAMES.includes(hostname));
}

function foreign(header: "Host" | "Origin", sent: string, name = ""): Refusal {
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
  throw new ToolError(
    "invalid_arguments",
    `--allow-host: "${given}" is not a host.`,
    "Give one such as tools.example.com.",
  );
}

function allowedOrigin(given: string): string {
  if (given === "*") return given;
  const url = parseUrl(given);
  // Not `url.origin`, which is "null" for the schemes of editors and browser extensions.
  if (url?.host) return `${url.protocol}//${url.host}`;
  throw new ToolError(
    "invalid_arguments",
    `--allow-origin: "${given}" is not an origin.`,
    "Give one with its scheme, such as http://localhost:3000.",
  );
}
