import dns from "node:dns";
import http from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";

/** A server on loopback for the length of the test. `routes` maps a path to a handler, or is one handler. */
export async function site(routes, createServer = http.createServer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = { url: request.url, method: request.method, headers: request.headers, body: await text(request) };
    requests.push(seen);
    const handler = typeof routes === "function" ? routes : routes[request.url.split("?")[0]];
    (handler ?? reply("No such page", "text/plain", 404))(response, seen);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, port, requests, server, close };
}

export const reply =
  (body, type = "text/html", status = 200, headers = {}) =>
  (response) =>
    response.writeHead(status, { ...(type && { "content-type": type }), ...headers }).end(body);

export const json = (value, status = 200, headers = {}) =>
  reply(JSON.stringify(value), "application/json", status, headers);

export const redirect = (location) => reply("", "", 302, { location });

/** Stands in for the name server, so that no look-up leaves the machine. Gives the names that were asked for. */
export function nameServer(addresses = {}) {
  const asked = [];
  const known = { "127.0.0.1": "127.0.0.1", localhost: "127.0.0.1", ...addresses };
  const spy = vi.spyOn(dns, "lookup").mockImplementation((host, options, done = options) => {
    if (host !== "127.0.0.1") asked.push(host);
    const found = [known[host] ?? []].flat().map((address) => ({ address, family: 4 }));
    if (found.length === 0) process.nextTick(done, Object.assign(new Error(host), { code: "ENOTFOUND" }));
    else process.nextTick(done, null, options.all ? found : found[0].address, 4);
  });
  onTestFinished(() => spy.mockRestore());
  return asked;
}

/** Sets just these proxy variables for the length of the test. */
export function proxyVariables(variables = {}) {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Public-looking sites, all served by a proxy on loopback. `routes` maps whole URLs to handlers. */
export async function publicSites(routes, addresses) {
  const proxy = await site(routes);
  proxyVariables({ HTTP_PROXY: proxy.url, NO_PROXY: "127.0.0.1,localhost" });
  return { ...proxy, lookedUp: nameServer(addresses) };
}
