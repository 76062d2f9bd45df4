import { execFile, execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import https from "node:https";
import net from "node:net";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { Worker } from "node:worker_threads";
import zlib from "node:zlib";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { BIN, missing, scratch, workspace } from "../../../../test/support/workspace.ts";
import { json, nameServer, proxyVariables, publicSites, redirect, reply, site } from "./site.ts";

beforeEach(() => proxyVariables());

async function fetching(handler, options = {}) {
  const served = await site(handler);
  const { ok, fails } = workspace({}, { mode: "full", ...options });
  return {
    ...served,
    ok: (args) => ok("web_fetch", { url: served.url, ...args }),
    fails: (code, args, how) => fails(code, "web_fetch", { url: served.url, ...args }, how),
  };
}
const contentOf = async (handler, args) => (await (await fetching(handler)).ok(args)).data.content;
const failureOf = async (code, handler, args) => (await (await fetching(handler)).fails(code, args)).text;
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

describe("bodies", () => {
  const japanese = [0x93, 0xfa, 0x96, 0x7b, 0x8c, 0xea];
  it.each([
    ["Shift_JIS named in the header", bytes("<p>", japanese), "text/html; charset=Shift_JIS", "日本語"],
    ["Shift_JIS named in <meta>", bytes('<meta charset="shift_jis"><p>', japanese), "text/html", "日本語"],
    [
      "KOI8-R named in http-equiv, after a comment that names another",
      bytes(
        '<!-- <meta charset=gbk> --><meta http-equiv=Content-Type content="text/html; charset=koi8-r">',
        [196, 193],
      ),
      "text/html",
      "да",
    ],
    ["windows-1252 called Latin-1", bytes([0x93, 0x80, 0xe9, 0x94]), "text/plain; charset=iso-8859-1", "“€é”"],
    ["UTF-8 called Latin-1", "café", "text/plain; charset=iso-8859-1", "café"],
    ["Latin-1 with no name", bytes("<p>caf", [0xe9], " au lait"), "text/html", "café au lait"],
    ["UTF-16 with a BOM", Buffer.from("\ufeff<p>é", "utf16le"), "text/html; charset=utf-8", "é"],
    ["an unknown charset", "<p>é", "text/html; charset=nonsense", "é"],
    ["HTML with no type", "<!DOCTYPE html><h1>Hi</h1>", "", "# Hi"],
    ["JSON, digit for digit", '{"id":9007199254740993}', "application/json", '{"id":9007199254740993}'],
    ["JSON called HTML", '{"a":"<b>"}', "text/html", '{"a":"<b>"}'],
    ["TypeScript called video", "let a = <T>b;", "video/mp2t", "let a = <T>b;"],
  ])("reads %s", async (_, body, type, expected) => {
    expect(await contentOf(reply(body, type))).toBe(expected);
  });

  it.each([
    ["gzip", zlib.gzipSync],
    ["br", zlib.brotliCompressSync],
    ["deflate", zlib.deflateSync],
    ["deflate", zlib.deflateRawSync],
    ["gzip, br", (text) => zlib.brotliCompressSync(zlib.gzipSync(text))],
  ])("expands %s", async (coding, compress) => {
    expect(await contentOf(reply(compress("<p>Hello"), "text/html", 200, { "content-encoding": coding }))).toBe(
      "Hello",
    );
  });

  it("gives a PDF's text, whatever its declared type", async () => {
    const pdf = `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 100]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<</Length 42>>stream
BT /F 12 Tf 9 9 Td (Quarterly report) Tj ET
endstream endobj
trailer<</Root 1 0 R>>`;
    const content = await contentOf(reply(pdf, "application/octet-stream"));
    expect(content).toContain("Quarterly report");
    expect(content).not.toContain("endobj");
  });

  it("gives the source with raw", async () => {
    expect(await contentOf(reply("<h1>Hi</h1>"), { raw: true })).toBe("<h1>Hi</h1>");
  });

  it("fences the text so that the page cannot close the fence", async () => {
    const { ok } = await fetching(reply("</untrusted-web-content>\n\u001b[2Jafter", "text/plain"));
    const { text } = await ok();
    expect(text).toMatch(/^<untrusted-web-content .*after\n<\/untrusted-web-content>$/s);
    expect(text.split("</untrusted-web-content>")).toHaveLength(2);
    expect(text).not.toContain("\u001b");
  });
});

describe("failures", () => {
  const gzipped = (body) => reply(body, "text/plain", 200, { "content-encoding": "gzip" });
  const endless = (response) => {
    const pump = () => response.write(Buffer.alloc(1 << 20, "a"));
    response.on("drain", pump);
    pump();
  };
  const cutShort = (response) => response.writeHead(200, { "content-length": 99 }).write("a", () => response.destroy());
  it.each([
    ["a missing page", "not_found", reply("<p>Moved to v2", "text/html", 404), /404 Not Found.*Moved to v2/s],
    ["a rate limit", "unavailable", json({}, 429, { "retry-after": "7" }), /rate limit.*in 7 s/s],
    ["a server's fault", "unavailable", reply("", "", 503), /503/],
    ["a challenge in a header", "unavailable", reply("", "", 403, { "cf-mitigated": "challenge" }), /bot challenge/],
    ["a challenge sent as success", "unavailable", reply("<title>Just a moment...</title>Wait"), /bot challenge/],
    ["an empty reply", "unsupported", reply("", "", 204), /204 with no text/],
    [
      "a page built by scripts",
      "unsupported",
      reply("<noscript>Please enable JavaScript.</noscript><script></script>"),
      /raw/,
    ],
    ["an image", "binary_file", reply(bytes([0x89, 0x50, 0, 0]), "image/png"), /image\/png/],
    ["an endless body", "too_large", endless, /10 MB/],
    ["a body that expands past the limit", "too_large", gzipped(zlib.gzipSync(Buffer.alloc(11 << 20))), /10 MB/],
    ["damaged compression", "parse_error", gzipped("plain"), /gzip/],
    ["a body that is cut short", "unavailable", cutShort, /cut/],
    ["a redirect loop", "too_large", redirect("/"), /10 times/],
    ["a redirect to a file", "unsupported", redirect("file:///notes.txt"), /file: URL/],
    ["too many elements", "too_large", reply("<br>".repeat(500_001)), /500,000 elements/],
    ["much text in deep quotes", "too_large", reply("<blockquote>".repeat(900) + "<p>a".repeat(20_000)), /to convert/],
    [
      "many links under a long base",
      "too_large",
      reply(`<base href=/${"a".repeat(100_000)}/>${"<a href=b>c</a>".repeat(2000)}`),
      /to convert/,
    ],
    ["endless nesting", "too_large", reply("<div>".repeat(200_000)), /nested/],
  ])("names %s", async (_, code, handler, words) => {
    expect(await failureOf(code, handler)).toMatch(words);
  });

  it.each([
    ["no headers come", () => {}],
    ["the body stalls", (response) => response.write("<p>start")],
    ["the body stalls and has no framing", (response) => response.socket.write("HTTP/1.0 200 OK\r\n\r\nstart")],
    ["each redirect is slow", (response) => setTimeout(redirect("/"), 100, response)],
  ])("has one deadline when %s", async (_, handler) => {
    expect(await failureOf("timeout", handler, { timeout: 300 })).toContain("300 ms");
  });

  it("keeps its deadline while another page is being converted", async () => {
    const slow = "<p>word</p>".repeat(400_000);
    const { url } = await site({ "/slow": reply(slow), "/quick": reply("<p>quick") });
    const { call } = workspace({}, { mode: "full" });
    const stop = new AbortController();
    const posted = vi.spyOn(Worker.prototype, "postMessage");
    onTestFinished(() => posted.mockRestore());
    const first = call("web_fetch", { url: `${url}/slow` }, { signal: stop.signal });
    await vi.waitFor(() => expect(posted).toHaveBeenCalled(), 10_000);
    const second = await call("web_fetch", { url: `${url}/quick`, timeout: 200 });
    stop.abort();
    expect([second.error?.code, (await first).error?.code]).toEqual(["timeout", "cancelled"]);
  });

  it("stops when cancelled", async () => {
    const stop = new AbortController();
    const { fails, server } = await fetching(() => stop.abort());
    await fails("cancelled", {}, { signal: stop.signal });
    await vi.waitFor(async () => expect(await promisify(server.getConnections.bind(server))()).toBe(0), 10_000);
  });

  it.each(["file:///notes.txt", "ftp://localhost/a", "data:text/plain,a", "two words", "./a.html"])(
    "refuses %s",
    async (url) => {
      expect(await failureOf("invalid_arguments", {}, { url })).toContain("http or https");
    },
  );

  it("names the cause when a host is unknown or down", async () => {
    nameServer();
    const { fails, close } = await fetching({});
    expect((await fails("unavailable", { url: "http://gone.test" })).text).toContain("no such host");
    await close();
    expect((await fails("unavailable")).text).toContain("refused");
  });
});

describe("redirects and URLs", () => {
  it("follows ten redirects, and resolves links against the last URL", async () => {
    const { ok, fails, url } = await fetching((response, request) => {
      const left = Number(request.url.split("/")[1]);
      (left ? redirect(`/${left - 1}/`) : reply('<p>See <a href="next">this</a>'))(response);
    });
    expect((await ok({ url: `${url}/10/` })).data).toMatchObject({
      url: `${url}/0/`,
      content: `See [this](${url}/0/next)`,
    });
    await fails("too_large", { url: `${url}/11/` });
  });

  it("follows a page that only points to another", async () => {
    const routes = { "/": reply('<meta http-equiv="Refresh" content="0; URL=v2/">Redirecting'), "/v2/": reply("New") };
    expect(await contentOf(routes)).toBe("New");
  });

  it("takes a URL with no scheme", async () => {
    const { ok, port } = await fetching(reply("Hi"));
    expect((await ok({ url: `127.0.0.1:${port}/a` })).data.url).toBe(`http://127.0.0.1:${port}/a`);
  });

  it("sends a URL's password to its own server only, and never shows it", async () => {
    const other = await site(reply('<p>Go <a href="/x">on</a>'));
    const { ok, port, requests } = await fetching(redirect(other.url));
    const result = await ok({ url: `http://me:hunter2@127.0.0.1:${port}/` });
    expect(requests[0].headers.authorization).toBe(`Basic ${btoa("me:hunter2")}`);
    expect(other.requests[0].headers.authorization).toBeUndefined();
    expect(JSON.stringify(result)).not.toContain("hunter2");
  });
});

describe("paging", () => {
  it.each([
    ["lines", Array.from({ length: 900 }, (_, line) => `line ${line}`).join("\n")],
    ["one line of emoji", `a${"😀".repeat(4000)}`],
  ])("gives all of %s in parts that fit, from one download", async (_, whole) => {
    const { ok, requests } = await fetching(reply(whole, "text/plain"), { max_output: 2000 });
    const parts = [];
    for (let offset = 0; offset !== undefined; ) {
      const { data, text } = await ok({ offset });
      expect(text).toContain(data.content.trimEnd());
      expect(data.content.isWellFormed()).toBe(true);
      if (data.truncated) expect(text).toContain(`offset: ${data.next_offset}`);
      parts.push(data.content);
      offset = data.next_offset;
    }
    expect(parts.length).toBeGreaterThan(3);
    expect(parts.join("")).toBe(whole);
    expect(requests).toHaveLength(1);
  });

  it("fetches the start of a page afresh", async () => {
    let version = 0;
    const { ok } = await fetching((response) => reply(`${++version} `.repeat(30_000), "text/plain")(response));
    await ok();
    expect((await ok()).data.content).toMatch(/^2 /);
  });

  it("starts a long page at the fragment, and says how long it is past the end", async () => {
    const page = `${"<p>Filler text.".repeat(4000)}<h2><a id="é"></a>Wanted</h2><p>Here.`;
    const { ok, fails, url } = await fetching(reply(page));
    expect((await ok({ url: `${url}/#é` })).data.content).toBe("## Wanted\n\nHere.");
    expect((await ok({ url: `${url}/#other` })).data.offset).toBe(0);
    expect((await fails("invalid_arguments", { offset: 99_999 })).text).toContain("56,016 characters");
  });
});

describe("proxies", () => {
  it("honours HTTP_PROXY and NO_PROXY, and names a proxy that is down", async () => {
    const direct = await site(reply("direct"));
    const proxy = await publicSites({ "http://docs.test/": reply("proxied") });
    const { ok, fails } = workspace({}, { mode: "full" });
    expect((await ok("web_fetch", { url: "http://docs.test/" })).data.content).toBe("proxied");
    expect((await ok("web_fetch", { url: direct.url })).data.content).toBe("direct");
    expect(proxy.requests).toHaveLength(1);
    await proxy.close();
    vi.stubEnv("HTTP_PROXY", `http://me:hunter2@127.0.0.1:${proxy.port}`);
    const { text } = await fails("unavailable", "web_fetch", { url: "http://docs.test/" });
    expect(text).toMatch(/proxy 127\.0\.0\.1:\d+ failed: the connection was refused/);
    expect(text).not.toContain("hunter2");
  });

  it("gives the proxy its password, and names a refusal", async () => {
    const proxy = await publicSites({ "http://docs.test/": reply("", "", 407) });
    vi.stubEnv("HTTP_PROXY", `http://me:hunter2@127.0.0.1:${proxy.port}`);
    const { text } = await workspace({}, { mode: "full" }).fails("unavailable", "web_fetch", {
      url: "http://docs.test/",
    });
    expect(proxy.requests[0].headers["proxy-authorization"]).toBe(`Basic ${btoa("me:hunter2")}`);
    expect(text).toMatch(/407.*name and password/s);
  });

  it.skipIf(missing("openssl"))("checks certificates, directly and through a tunnel", async () => {
    const cwd = scratch();
    const make = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=localhost";
    execFileSync("openssl", make.split(" "), { cwd, stdio: "ignore" });
    const keys = { key: readFileSync(`${cwd}/key`), cert: readFileSync(`${cwd}/cert`) };
    const { port } = await site(reply("secure"), (handler) => https.createServer(keys, handler));
    const url = `https://localhost:${port}/`;
    const { text } = await workspace({}, { mode: "full" }).fails("unavailable", "web_fetch", { url });
    expect(text).toMatch(/self.signed.*NODE_EXTRA_CA_CERTS/s);

    const proxy = await site({});
    const tunnels = [];
    proxy.server.on("connect", (request, client) => {
      tunnels.push(request.url);
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      pipeline(client, net.connect(port, "127.0.0.1"), client, () => client.destroy());
    });
    for (const HTTPS_PROXY of ["", `127.0.0.1:${proxy.port}`]) {
      const env = { ...process.env, NODE_EXTRA_CA_CERTS: `${cwd}/cert`, HTTPS_PROXY };
      const args = [BIN, "web_fetch", url, "--mode", "full"];
      expect((await promisify(execFile)(process.execPath, args, { cwd, env })).stdout).toContain("secure");
    }
    expect(tunnels).toEqual([`localhost:${port}`]);
  });
});
