import { ToolError } from "../../../contract/errors.js";
import { notResults, type Provider, requireSuccess } from "./provider.js";

/** The first page only: asking for a later one without its hidden token gets an address blocked. */
export const duckduckgo: Provider = {
  defaultUrl: "https://html.duckduckgo.com",
  path: "/html/",

  request: ({ query }) => ({
    headers: { "content-type": "application/x-www-form-urlencoded", accept: "text/html" },
    // Unquoted, a word such as !important would send the search to another site.
    body: new URLSearchParams({ q: query.replace(/(?<!\S)![^\s"]+/g, '"$&"'), b: "", kl: "wt-wt" }).toString(),
  }),

  async read(answer, html, signal) {
    const { results, isChallenge, saysNone } = await html.call("readDuckDuckGoPage", answer.text, signal);
    if (results.length > 0) return results;
    if (isChallenge || answer.status === 202 || answer.status === 403) {
      throw new ToolError(
        "unavailable",
        "DuckDuckGo blocked the search with a bot challenge.",
        "Do not retry. Fetch a known URL, or ask the user to set DEVTOOLS_SEARCH_PROVIDER to searxng or brave.",
      );
    }
    requireSuccess(answer);
    if (saysNone) return [];
    throw notResults(answer.url);
  },
};
