import type { NetworkEffect } from "../../contract/effects.js";
import { ToolError } from "../../contract/errors.js";
import { groupDigits, shorten } from "../../contract/wording.js";
import { withDeadline } from "../../host/deadline.js";
import { isWebUrl, looksPrivate, shownUrl } from "../../host/net/address.js";
import { challengeFailure, statusFailure } from "../../host/net/failures.js";
import { type Reply, send } from "../../host/net/request.js";
import { findRoute } from "../../host/net/route.js";
import type { Page } from "./html/convert.js";
import type { HtmlReader } from "./html-reader.js";
import { readPage } from "./page.js";
import { untrusted } from "./untrusted.js";

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
const ACCEPT = "text/html, application/xhtml+xml, text/markdown, */*;q=0.8";

export interface FetchedPage extends Page {
  url: string;
  status: number;
  /** Each place that was contacted on the way. */
  effects: NetworkEffect[];
}

export interface FetchOptions {
  raw: boolean;
  timeout: number;
  html: HtmlReader;
  signal: AbortSignal;
  /** Throws unless the effect is allowed. It is called before each look-up and each connection. */
  authorize(effect: NetworkEffect): Promise<void>;
}

export function effectOf(url: URL, isPrivate = looksPrivate(url)): NetworkEffect {
  return { kind: "network", url: shownUrl(url), ...(isPrivate && { private: true }) };
}

export function fetchPage(start: URL, options: FetchOptions): Promise<FetchedPage> {
  const late = new ToolError(
    "timeout",
    `${shownUrl(start)} was not fetched within ${groupDigits(options.timeout)} ms.`,
    "Try again with a larger timeout, or use another source.",
  );
  return withDeadline({ milliseconds: options.timeout, late, signal: options.signal }, ({ signal, pausedFor }) =>
    follow(start, { ...options, signal, authorize: (effect) => pausedFor(() => options.authorize(effect)) }),
  );
}

async function follow(start: URL, options: FetchOptions): Promise<FetchedPage> {
  const { authorize, signal } = options;
  const effects: NetworkEffect[] = [];
  for (let url = start; effects.length <= MAX_REDIRECTS; ) {
    // Even a look-up tells the name to whoever runs its name server, so permission comes first.
    await authorize(effectOf(url));
    const route = await findRoute(url, signal);
    const effect = effectOf(url, route.isPrivate);
    await authorize(effect);
    effects.push(effect);

    const reply = await send(route, { headers: { accept: ACCEPT }, signal });
    const outcome = await receive(url, reply, options);
    if (typeof outcome !== "string") return { ...outcome, url: shownUrl(url), status: reply.status, effects };
    url = destination(url, outcome);
  }
  throw new ToolError(
    "too_large",
    `${shownUrl(start)} redirects more than ${MAX_REDIRECTS} times, which is the limit.`,
    "It may be a loop, or need cookies. Use another source.",
  );
}

/** The page, or the location that the reply redirects to. */
async function receive(url: URL, reply: Reply, options: FetchOptions): Promise<Page | string> {
  const { status, headers } = reply;
  if (REDIRECTS.includes(status) && headers.location) {
    reply.discard();
    // Node reads headers as Latin-1, while servers write UTF-8 in this one.
    return Buffer.from(headers.location, "latin1").toString();
  }
  if (headers["cf-mitigated"] || headers["x-amzn-waf-action"]) {
    reply.discard();
    throw challengeFailure(url, status);
  }
  const reading = reply
    .read()
    .then((bytes) => readPage({ url: shownUrl(url), contentType: headers["content-type"] ?? "", bytes }, options));
  const succeeded = status >= 200 && status < 300;
  const page = await (succeeded ? reading : reading.catch(() => undefined));
  if (page?.isChallenge) throw challengeFailure(url, status);
  if (succeeded && page) return page.movedTo ?? page;
  throw statusFailure(url, status, headers, page?.content.trim() && untrusted(shorten(page.content.trim(), 500)));
}

function destination(from: URL, location: string): URL {
  const url = URL.canParse(location, from.href) ? new URL(location, from) : undefined;
  if (url && isWebUrl(url)) return Object.assign(url, { hash: url.hash || from.hash });
  throw new ToolError(
    "unsupported",
    `${shownUrl(from)} redirects to ${url ? `a ${url.protocol} URL` : "a broken URL"}; only http and https are fetched.`,
    "Use another source.",
  );
}
