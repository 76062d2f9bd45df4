import undici from "undici";
import { proxyFor } from "./route.js";

const dispatcher = new undici.Agent({
  factory(origin) {
    const proxy = proxyFor(new URL(origin));
    return proxy ? new undici.ProxyAgent({ uri: proxy.href, proxyTunnel: false }) : new undici.Pool(origin);
  },
});

/** A `fetch` that honours the proxy variables. It guards no address, so it is for services that the user set. */
export const proxyAwareFetch = ((url: string, init?: object) =>
  undici.fetch(url, { ...init, dispatcher })) as unknown as typeof fetch;
