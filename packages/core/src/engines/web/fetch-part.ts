import { ToolError } from "../../contract/errors.js";
import type { Paged } from "../../contract/result.js";
import { count, head, tail } from "../../contract/wording.js";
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
  const kept = offset ? cache.get(url, raw) : undefined;
  // The cache is shared, and this caller's permissions may be narrower than those of the one who filled it.
  for (const effect of kept?.effects ?? []) await options.authorize(effect);
  const page = kept ?? (await fetchPage(url, options));
  const { title, content } = page;
  if (!/\S/.test(content)) throw emptyFailure(page);

  const room = Math.max(budget - page.url.length - title.length, Math.ceil(budget / 4), 2);
  if (content.length <= room) cache.delete(url, raw);
  else if (!kept) cache.set(url, raw, page);
  const start = offset ?? (content.length > room ? (page.anchor ?? 0) : 0);
  if (start >= content.length) {
    const message = `offset ${start} is past the end: the page has ${count(content.length, "character")}.`;
    throw new ToolError("invalid_arguments", message, "Pass a smaller offset, or none.");
  }
  const rest = tail(content, content.length - start);
  const part = rest.length <= room ? rest : toLineEnd(head(rest, room));
  const truncated = part.length < rest.length;
  const next = truncated ? { next_offset: content.length - rest.length + part.length } : {};
  return { url: page.url, title, content: part, offset: start, total: content.length, truncated, ...next };
}

function toLineEnd(text: string): string {
  const end = text.lastIndexOf("\n") + 1;
  return end > text.length * 0.8 ? text.slice(0, end) : text;
}

function emptyFailure({ url, status }: FetchedPage): ToolError {
  return new ToolError(
    "unsupported",
    `${url} answered HTTP ${status} with no text.`,
    "Scripts are not run. If the page is built by them, pass raw: true for its source, or use another page.",
    { data: { url, status } },
  );
}
