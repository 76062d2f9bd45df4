import { ToolError } from "../../../contract/errors.js";
import type { Settings } from "../../../contract/settings.js";
import { shorten } from "../../../contract/wording.js";
import { withDeadline } from "../../../host/deadline.js";
import { isWebUrl, parseServiceUrl } from "../../../host/net/address.js";
import { send } from "../../../host/net/request.js";
import { findRoute } from "../../../host/net/route.js";
import type { HtmlReader } from "../html-reader.js";
import { brave } from "./brave.js";
import { duckduckgo } from "./duckduckgo.js";
import type { Provider } from "./provider.js";
import type { SearchResult } from "./result.js";
import { searxng } from "./searxng.js";

const TIMEOUT_MS = 20_000;
const PROVIDERS = { duckduckgo, searxng, brave };

interface SearchOptions {
  settings: Pick<Settings, "search_provider" | "search_url" | "search_key">;
  html: HtmlReader;
  signal: AbortSignal;
}

/** Redirects are not followed: they would carry the query and the key to a host that the user did not choose. */
export async function search(query: string, limit: number, options: SearchOptions): Promise<SearchResult[]> {
  const { settings, html } = options;
  const provider = PROVIDERS[settings.search_provider ?? "duckduckgo"];
  const service = serviceUrl(provider, settings.search_url);
  const { parameters = {}, ...request } = provider.request({ query, limit, key: settings.search_key });
  const url = new URL(service);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);

  const late = new ToolError(
    "timeout",
    `${url.host} did not answer within ${TIMEOUT_MS / 1000} s.`,
    "Try again later.",
  );
  const results = await withDeadline({ milliseconds: TIMEOUT_MS, late, signal: options.signal }, async ({ signal }) => {
    const { status, headers, read } = await send(await findRoute(url, signal), { ...request, signal });
    const text = (await read()).toString();
    return provider.read({ url: new URL(service.pathname, service.origin), status, headers, text }, html, signal);
  });
  return tidy(results).slice(0, limit);
}

function serviceUrl({ defaultUrl, path }: Provider, setting: string | undefined): URL {
  const given = setting || defaultUrl;
  if (!given) {
    throw new ToolError("unavailable", "No SearXNG server is set.", "Ask the user to set DEVTOOLS_SEARCH_URL.");
  }
  const url = parseServiceUrl(given, "DEVTOOLS_SEARCH_URL");
  if (url.pathname === "/") url.pathname = path;
  return url;
}

function tidy(results: SearchResult[]): SearchResult[] {
  const line = (text: string, length: number) => shorten(text.replace(/\s+/g, " ").trim(), length);
  const byUrl = new Map<string, SearchResult>();
  for (const { title, url, snippet } of results) {
    if (!URL.canParse(url) || !isWebUrl(new URL(url)) || byUrl.has(url)) continue;
    byUrl.set(url, { title: line(title, 200), url, snippet: line(snippet, 400) });
  }
  return [...byUrl.values()];
}
