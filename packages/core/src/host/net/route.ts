import dns, { type LookupAddress } from "node:dns";
import { isIP } from "node:net";
import { getProxyForUrl } from "proxy-from-env";
import { ToolError } from "../../contract/errors.js";
import { untilAborted } from "../waiting.js";
import { hostOf, isPrivateAddress, isWebUrl, looksPrivate } from "./address.js";
import { networkFailure } from "./failures.js";

/** Behind a proxy the local resolver may know no outside name, and take long to say so. */
const PROXIED_LOOKUP_MS = 1500;

/** How a URL will be reached. The connection uses these addresses, so that a second look-up cannot swap them. */
export interface Route {
  url: URL;
  addresses: LookupAddress[];
  proxy?: URL;
  isPrivate: boolean;
}

export async function findRoute(url: URL, signal: AbortSignal): Promise<Route> {
  const proxy = proxyFor(url);
  const addresses = await lookUp(hostOf(url), signal, proxy && PROXIED_LOOKUP_MS).catch((error) => {
    signal.throwIfAborted();
    if (proxy) return [];
    throw networkFailure(error, { url });
  });
  const isPrivate = looksPrivate(url) || addresses.some(({ address }) => isPrivateAddress(address));
  return { url, addresses, proxy, isPrivate };
}

function proxyFor(url: URL): URL | undefined {
  const setting = getProxyForUrl(url.href);
  if (!setting) return undefined;
  // A proxy that is written with no scheme speaks plain HTTP, whatever the URL's own scheme is.
  const isBare = Object.values(process.env).includes(setting.replace(/^https:\/\//, ""));
  const spelt = isBare ? setting.replace(/^https:/, "http:") : setting;
  const proxy = URL.canParse(spelt) ? new URL(spelt) : undefined;
  if (proxy && isWebUrl(proxy)) return proxy;
  throw new ToolError(
    "unavailable",
    "The proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY is not an http or https URL.",
    "Ask the user to correct it. SOCKS proxies are not supported.",
  );
}

async function lookUp(host: string, signal: AbortSignal, patience?: number): Promise<LookupAddress[]> {
  const family = isIP(host);
  if (family) return [{ address: host, family }];
  signal.throwIfAborted();
  // The resolver cannot be interrupted, so it is left behind.
  const answer = new Promise<LookupAddress[]>((resolve, reject) => {
    const timer = patience && setTimeout(resolve, patience, []);
    dns.lookup(host, { all: true }, (error, addresses) => {
      clearTimeout(timer);
      if (error) reject(error);
      else resolve(addresses);
    });
  });
  return untilAborted(answer, signal);
}
