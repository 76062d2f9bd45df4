import { beforeEach, describe, expect, it } from "vitest";
import { workspace } from "../../../../test/support/workspace.ts";
import { json, proxyVariables, redirect, reply, site } from "./site.ts";

beforeEach(() => proxyVariables());

async function searching(search_provider, handler, options = {}) {
  const { url, requests } = await site(handler);
  const { ok, fails } = workspace({}, { search_provider, search_url: url, search_key: "the-key", ...options });
  return {
    requests,
    results: async (args) => (await ok("web_search", { query: "a", ...args })).data.results,
    failure: async (code = "unavailable") => (await fails(code, "web_search", { query: "a" })).text,
  };
}

const wrapped = (url) => `//duckduckgo.com/l/?uddg=${encodeURIComponent(url)}&amp;rut=1`;
const RESULT = { title: "Vec<T> & more", url: "https://a.test/?x=1&y=%20", snippet: "A growable array" };

describe("DuckDuckGo", () => {
  const entry = (href, kind = "") => `<div class="result web-result ${kind}">
    <h2><a class="result__a" href="${href}">Vec&lt;T&gt; &amp; more</a></h2>
    <a class="result__snippet">A <b>growable</b>\n array</a></div>`;

  it("gives real URLs once each, and no adverts", async () => {
    const adverts = entry("https://ad.test/", "result--ad") + entry(wrapped("https://duckduckgo.com/y.js?ad=1"));
    const page = `<input value="challenge-form">${adverts}${entry(wrapped(RESULT.url)).repeat(2)}${entry("https://b.test/")}`;
    const { results, requests } = await searching("duckduckgo", { "/html/": reply(page) });
    expect(await results({ query: "css !important & é" })).toEqual([RESULT, { ...RESULT, url: "https://b.test/" }]);
    expect(new URLSearchParams(requests[0].body).get("q")).toBe('css "!important" & é');
    expect(await results({ limit: 1 })).toEqual([RESULT]);
    expect(JSON.stringify(requests)).not.toContain("the-key");
  });

  it("reads the lite page", async () => {
    const page = `<table><tr><td><a class='result-link' href="${wrapped(RESULT.url)}">Vec&lt;T> & more</a>
      <tr><td class='result-snippet'>A growable array</table>`;
    expect(await (await searching("duckduckgo", reply(page))).results()).toEqual([RESULT]);
  });

  it.each([200, 202])("reports a challenge sent as %i, and does not retry", async (status) => {
    const { failure, requests } = await searching("duckduckgo", reply("<form id=challenge-form>", "text/html", status));
    expect(await failure()).toContain("bot challenge");
    expect(requests).toHaveLength(1);
  });
});

it("reads SearXNG", async () => {
  const found = [{ title: RESULT.title, url: RESULT.url, content: RESULT.snippet }, { url: "magnet:?xt=1" }];
  const { results, requests } = await searching("searxng", json({ results: found }));
  expect(await results({ query: "a&format=csv" })).toEqual([RESULT]);
  expect(requests[0].url).toBe("/search?q=a%26format%3Dcsv&format=json");
});

it("gets past SearXNG's limiter, and sends its control words as text", async () => {
  const { results, requests } = await searching("searxng", json({ results: [] }));
  await results({ query: 'js !! !!g :not <3 a!b <div> "color !important"' });
  const [{ url, headers }] = requests;
  expect(new URLSearchParams(url.split("?")[1]).get("q")).toBe('js "!!" "!!g" ":not" "<3" a!b <div> "color important"');
  expect(headers).toMatchObject({
    accept: expect.stringContaining("text/html"),
    "accept-encoding": expect.stringContaining("gzip"),
    "accept-language": expect.stringMatching(/\S/),
  });
});

it("reads Brave", async () => {
  const found = [{ title: RESULT.title, url: RESULT.url, description: "A <strong>growable</strong>&#x20;array" }];
  const { results, requests } = await searching("brave", json({ web: { results: found } }));
  expect(await results({ limit: 99 })).toEqual([RESULT]);
  expect(requests[0].url).toBe("/res/v1/web/search?q=a&count=20&text_decorations=false");
  expect(requests[0].headers["x-subscription-token"]).toBe("the-key");
});

it.each([
  ["duckduckgo", reply('<div id="links"><div class="no-results">No results.</div></div>')],
  ["searxng", json({ results: [], unresponsive_engines: [] })],
  ["brave", json({ type: "search" })],
])("takes it from %s that nothing was found", async (provider, handler) => {
  expect(await (await searching(provider, handler)).results()).toEqual([]);
});

it.each([
  ["duckduckgo", "a page of another kind", reply("<h1>Sign in to the network</h1>"), /other than search results/],
  ["duckduckgo", "an outage", reply("", "", 503), /503/],
  ["searxng", "JSON switched off", reply("", "", 403), /search\.formats/],
  ["searxng", "its limiter", reply("", "", 429), /pass_ip/],
  ["searxng", "failed engines", json({ results: [], unresponsive_engines: [["bing", "timeout"]] }), /bing: timeout/],
  ["searxng", "a page that is not JSON", reply("<p>Hi"), /other than search results/],
  ["searxng", "no server", json({}), /DEVTOOLS_SEARCH_URL/, { search_url: undefined }],
  ["brave", "no key", json({}), /needs a key/, { search_key: undefined }],
  ["brave", "a bad key", json({ error: { code: "SUBSCRIPTION_TOKEN_INVALID" } }, 422), /refused the key/],
  ["brave", "a rate limit", json({}, 429, { "x-ratelimit-reset": "1, 99999" }), /rate limit.*in 1 s/s],
  ["brave", "a redirect", redirect("/elsewhere"), /302/],
])("%s: reports %s, never an empty list", async (provider, _, handler, words, options) => {
  expect(await (await searching(provider, handler, options)).failure()).toMatch(words);
});

it("sends nothing before approval in mode ask", async () => {
  const { failure, requests } = await searching("searxng", json({ results: [] }), { mode: "ask" });
  await failure("approval_required");
  expect(requests).toEqual([]);
});
