import { type IncomingHttpHeaders, STATUS_CODES } from "node:http";
import { messageOf, systemCode, ToolError } from "../../contract/errors.js";
import { shownUrl } from "./address.js";

const CAUSES: Record<string, string> = {
  ENOTFOUND: "no such host is known",
  EAI_AGAIN: "the name server did not answer",
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was cut before the reply ended",
  UND_ERR_SOCKET: "the connection was cut before the reply ended",
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: "the connection was cut before the reply ended",
  EHOSTUNREACH: "there is no route to it",
  ENETUNREACH: "the network is unreachable",
  ETIMEDOUT: "the connection timed out",
  EPROTO: "it does not speak https on that port",
};

/** Names the cause of a failed exchange. A proxy's password stays out of it. */
export function networkFailure(error: unknown, { url, proxy }: { url: URL; proxy?: URL }): ToolError {
  if (error instanceof ToolError) return error;
  const code = systemCode(error) ?? "";
  const cause = `${CAUSES[code] ?? messageOf(error).trim()}${code && ` (${code})`}`;
  const hint = /CERT|SIGNATURE/.test(code)
    ? "If its certificate comes from an authority of the user's own, ask the user to set NODE_EXTRA_CA_CERTS."
    : proxy
      ? "Ask the user to check the proxy, the name and password in its URL, and HTTP_PROXY, HTTPS_PROXY and NO_PROXY."
      : "Check the URL, and that the server is up.";
  const way = proxy ? ` through the proxy ${proxy.host}` : "";
  return new ToolError("unavailable", `The request to ${url.host}${way} failed: ${cause}.`, hint);
}

export function challengeFailure(url: URL, status: number): ToolError {
  return new ToolError(
    "unavailable",
    `${url.host} answered HTTP ${status} with a bot challenge, not the content.`,
    "Do not retry. Use another source, or ask the user to open it in a browser.",
    { data: { url: shownUrl(url), status } },
  );
}

/** An HTTP status that is no success. `detail` is what the server said, already marked as untrusted. */
export function statusFailure(url: URL, status: number, headers: IncomingHttpHeaders, detail?: string): ToolError {
  const said = `${shownUrl(url)} answered HTTP ${status} ${STATUS_CODES[status] ?? ""}`.trim();
  const fail = (code: "not_found" | "unavailable", hint: string, note = "") =>
    new ToolError(code, `${said}${note}.`, hint, { data: { url: shownUrl(url), status }, detail });
  if (status === 404 || status === 410) return fail("not_found", "Check the URL, or find the page with web_search.");
  if (status === 429) return fail("unavailable", `Try again ${when(headers)}.`, ": a rate limit");
  if (status === 401 || status === 403) return fail("unavailable", "The server refuses access. Use another source.");
  if (status >= 500) return fail("unavailable", `The fault is the server's. Try again ${when(headers)}.`);
  return fail("unavailable", "Check the URL. Only GET requests can be made.");
}

function when(headers: IncomingHttpHeaders): string {
  // Brave gives the wait for each of its limits, the shortest first.
  const wait = String(headers["retry-after"] ?? headers["x-ratelimit-reset"] ?? "");
  const seconds = /^\d{1,6}\b/.exec(wait)?.[0] ?? Math.ceil((Date.parse(wait) - Date.now()) / 1000);
  return Number(seconds) > 0 ? `in ${seconds} s` : "later";
}
