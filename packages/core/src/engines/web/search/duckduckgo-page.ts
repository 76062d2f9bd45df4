import { lineOf, parseHtml } from "../html/parse.js";
import type { SearchResult } from "./result.js";

const TITLES = ".result__a, .result-link, .web-result h2 a";
const SNIPPETS = ".result__snippet, .result-snippet";
const ADVERTS = ".result--ad, .result-sponsored";
const SITE = "https://duckduckgo.com";

/** Reads the results of the "html" page or the "lite" one. */
export function readDuckDuckGoPage(html: string) {
  const document = parseHtml(html);
  const has = (selector: string) => document.querySelector(selector) !== null;
  const results: SearchResult[] = [];
  let current: SearchResult | undefined;
  // In document order: on the lite page a title and its snippet share no parent but the table.
  for (const element of document.querySelectorAll(`${TITLES}, ${SNIPPETS}`)) {
    if (element.matches(TITLES)) {
      const url = element.closest(ADVERTS) ? undefined : realUrl(element.getAttribute("href") ?? "");
      current = url ? { title: lineOf(element), url, snippet: "" } : undefined;
      if (current) results.push(current);
    } else if (current) current.snippet ||= lineOf(element);
  }
  return {
    results,
    // By elements, not by words: the page repeats the query.
    isChallenge: has('#challenge-form, [class*="anomaly-modal"]'),
    saysNone: has(`${TITLES}, #links, [class*="no-result"]`),
  };
}

/** Unwraps the site's own redirect. An advert's link leads through /y.js, and gives undefined. */
function realUrl(href: string): string | undefined {
  if (!URL.canParse(href, SITE)) return undefined;
  const url = new URL(href, SITE);
  if (!/(^|\.)duckduckgo\.com$/.test(url.hostname)) return url.href;
  const wrapped = url.searchParams.get("uddg");
  if (wrapped) return realUrl(wrapped);
  return url.pathname === "/y.js" || !URL.canParse(href) ? undefined : url.href;
}
