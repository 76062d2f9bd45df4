import { ToolError } from "../../contract/errors.js";
import { pageOf } from "../../contract/paging.js";
import type { Paged } from "../../contract/result.js";
import { type FetchedPage, type FetchOptions, fetchPage } from "./fetch-page.js";
import type { PageCache } from "./page-cache.js";

export interface Part extends Paged {
  url: string;
  title: string;
  content: string;
  offset: number;
  total: number;
}

export interface PartOptions extends FetchOptions {
  offset?: number;
  /** Characters for the URL, the title and the content together. */
  budget: number;
  cache: PageCache;
}

/** As much of a page as fits the budget. Its start is always fetched afresh: a local server's pages change. */
export async function fetchPart(url: URL, options: PartOptions): Promise<Part> {
  const { offset, raw, cache, budget } = options;
  const key = `${raw} ${url.href.split("#")[0]}`;
  const cached = offset ? cache.get(key) : undefined;
  // The cache is shared, and this caller's permissions may be narrower than those of the one who filled it.
  for (const effect of cached?.effects ?? []) await options.authorize(effect);
  const page = cached ?? (await fetchPage(url, options));
  const { title, content } = page;
  if (!/\S/.test(content)) throw emptyPageError(page);

  const room = Math.max(budget - page.url.length - title.length, Math.ceil(budget / 4));
  if (content.length <= room) cache.delete(key);
  else if (!cached) cache.set(key, page);
  const start = offset ?? (content.length > room ? (page.anchor ?? 0) : 0);
  const { text, ...paged } = pageOf(content, start, room);
  return { url: page.url, title, content: text, offset: start, total: content.length, ...paged };
}

function emptyPageError({ url, status }: FetchedPage): ToolError {
  return new ToolError(
    "unsupported",
    `${url} answered HTTP ${status} with no text.`,
    "Scripts are not run. If the page is built by them, pass raw: true for its source, or use another page.",
    { data: { url, status } },
  );
}
