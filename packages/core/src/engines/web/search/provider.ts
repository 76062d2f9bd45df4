import type { IncomingHttpHeaders } from "node:http";
import type * as z from "zod";
import { ToolError } from "../../../contract/errors.js";
import { statusFailure } from "../../../host/net/failures.js";
import type { Request } from "../../../host/net/request.js";
import type { HtmlReader } from "../html-reader.js";
import type { SearchResult } from "./result.js";

const CHECK_SETTINGS = "Ask the user to check DEVTOOLS_SEARCH_PROVIDER and DEVTOOLS_SEARCH_URL.";

export interface Query {
  query: string;
  limit: number;
  key?: string;
}

export interface Answer {
  /** The service's URL, without the query. */
  url: URL;
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

export interface Provider {
  defaultUrl?: string;
  /** The path that is added to a URL that has none. */
  path: string;
  request(query: Query): Omit<Request, "signal"> & { parameters?: Record<string, string> };
  /** Throws unless the answer really is a list of results, be it an empty one. */
  read(answer: Answer, html: HtmlReader, signal: AbortSignal): Promise<SearchResult[]>;
}

export function readJson<T>({ url, text }: Answer, shape: z.ZodType<T>): T {
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    throw notResults(url);
  }
}

export function notResults(url: URL): ToolError {
  return new ToolError("unavailable", `${url.host} answered with something other than search results.`, CHECK_SETTINGS);
}

export function requireSuccess({ url, status, headers }: Answer): void {
  if (status === 200) return;
  const { message, hint, data } = statusFailure(url, status, headers);
  throw new ToolError("unavailable", message, status === 429 || status >= 500 ? hint : CHECK_SETTINGS, { data });
}
