import type { Agent } from "node:http";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";

/** An https URL goes through a tunnel; an http one is handed to the proxy, as many allow no tunnel to port 80. */
export function proxyAgent(proxy: URL, secure: boolean, signal: AbortSignal): Agent {
  return secure ? new HttpsProxyAgent(proxy, { signal }) : new HttpProxyAgent(proxy, { signal });
}
