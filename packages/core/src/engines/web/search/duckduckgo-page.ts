import { selectAll, selectOne } from "css-select";
import type { AnyNode, Element } from "domhandler";
import { hasClass, isInside, lineOf, parseHtml } from "../html/tree.js";
import type { SearchResult } from "./provider.js";

const TITLES = ".result__a, .result-link, .web-result h2 a";
const SNIPPETS = ".result__snippet, .result-snippet";
const SITE = "https://duckduckgo.com";

/** Reads the results of the "html" page or the "lite" one. */
export function readDuckDuckGoPage(html: string) {
  const document = parseHtml(html);
  const has = (selector: string) => selectOne<AnyNode, Element>(selector, document) !== null;
  const titles = new Set(selectAll<AnyNode, Element>(TITLES, document));
  const results: SearchResult[] = [];
  let current: SearchResult | undefined;
  // In document order: on the lite page a title and its snippet share no parent but the table.
  for (const element of selectAll<AnyNode, Element>(`${TITLES}, ${SNIPPETS}`, document)) {
    if (titles.has(element)) {
      const url = isAdvert(element) ? undefined : realUrl(element.attribs.href ?? "");
      current = url ? { title: lineOf(element), url, snippet: "" } : undefined;
      if (current) results.push(current);
    } else if (current) current.snippet ||= lineOf(element);
  }
  return {
    results,
    // By elements, not by words: the page repeats the query.
    isChallenge: has('#challenge-form, [class*="anomaly-modal"]'),
    saysNone: titles.size > 0 || has('#links, [class*="no-result"]'),
  };
}

const isAdvert = (link: Element) => isInside(link, (outer) => hasClass(outer, /^result(--ad|-sponsored)$/));

/** Unwraps the site's own redirect. An advert's link leads through /y.js, and gives undefined. */
function realUrl(href: string): string | undefined {
  if (!URL.canParse(href, SITE)) return undefined;
  const url = new URL(href, SITE);
  if (!/(^|\.)duckduckgo\.com$/.test(url.hostname)) return url.href;
  const wrapped = url.searchParams.get("uddg");
  if (wrapped) return realUrl(wrapped);
  return url.pathname === "/y.js" || !URL.canParse(href) ? undefined : url.href;
}
