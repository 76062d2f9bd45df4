import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { workspace } from "../../../../test/support/workspace.ts";
import { isPrivateAddress, looksPrivate } from "../../src/host/net/address.ts";
import { nameServer, proxyVariables, publicSites, redirect, reply, site } from "./site.ts";

beforeEach(() => proxyVariables());

describe("the classifier", () => {
  it.each(
    `127.0.0.1 127.1 2130706433 0x7f.1 0177.0.0.1 0.0.0.0 10.1.2.3 172.31.0.1 192.168.0.1 169.254.1.1 100.64.0.1 224.0.0.1
    [::] [::1] [::127.0.0.1] [::ffff:10.0.0.1] [64:ff9b::10.0.0.1] [2002:a00:1::] [fe80::1] [fec0::1] [fd00::1]
    localhost LOCALHOST. app.localhost wiki printer.local db.internal`.split(/\s+/),
  )("counts %s as private", (host) => expect(looksPrivate(new URL(`http://${host}/`))).toBe(true));

  it.each("8.8.8.8 172.32.0.1 [2606:4700::1] [::ffff:8.8.8.8] [64:ff9b::8.8.8.8] localhost.example.com".split(" "))(
    "counts %s as public",
    (host) => expect(looksPrivate(new URL(`http://${host}/`))).toBe(false),
  );

  it("counts what it cannot read as private", () => expect(isPrivateAddress("nonsense")).toBe(true));
});

describe("private addresses", () => {
  it("sends nothing before approval, and one approval passes one call, redirects and all", async () => {
    const { url, requests } = await site({ "/": redirect("/b"), "/b": reply("Hi") });
    const { registry, ok, fails } = workspace();
    const plan = await registry.plan("web_fetch", { url });
    const { data } = await fails("approval_required", "web_fetch", { url });
    expect(plan).toMatchObject({ decision: "ask", request: { id: data.approval.id } });
    expect(requests).toEqual([]);
    await registry.approvals.answer(data.approval.id, "once");
    await ok("web_fetch", { url });
    await fails("approval_required", "web_fetch", { url });
  });

  it.each(["read-only", "ask", "workspace"])("asks once in mode %s, and stops the clock meanwhile", async (mode) => {
    const { url } = await site(reply("Hi", "text/plain"));
    const approve = vi.fn(() => sleep(1600, true));
    await workspace({}, { mode, approve }).ok("web_fetch", { url, timeout: 1500 });
    expect(approve).toHaveBeenCalledOnce();
  });

  it("judges a name by its address, and connects to that address with no second look-up", async () => {
    const { port, requests } = await site(reply("Hi"));
    const lookedUp = nameServer({ "docs.test": "127.0.0.1" });
    const { registry, ok, fails } = workspace();
    const args = { url: `http://docs.test:${port}/` };
    expect((await registry.plan("web_fetch", args)).decision).toBe("ask");
    expect((await fails("approval_required", "web_fetch", args)).text).toContain("private");
    expect(requests).toEqual([]);
    lookedUp.length = 0;
    await ok("web_fetch", args, { approve: () => true });
    expect(lookedUp).toEqual(["docs.test"]);
    expect(requests[0].headers.host).toBe(`docs.test:${port}`);
  });

  it.each([
    ["a redirect", redirect],
    ["a refresh", (url) => reply(`<meta http-equiv=refresh content="0;url=${url}">`)],
  ])("stops at %s from a public site to loopback", async (_, pointTo) => {
    const local = await site(reply("Hi"));
    await publicSites({ "http://docs.test/": pointTo(local.url) });
    await workspace().fails("approval_required", "web_fetch", { url: "http://docs.test/" });
    expect(local.requests).toEqual([]);
  });

  it("puts each question once when a redirect needs a second approval", async () => {
    await publicSites({ "http://a.test/": redirect("http://b.test/"), "http://b.test/": reply("Hi") });
    const { registry, ok, fails } = workspace({}, { mode: "ask" });
    const args = { url: "http://a.test/" };
    for (const host of ["a.test", "b.test"]) {
      const { data } = await fails("approval_required", "web_fetch", args);
      expect(data.approval.reason).toContain(host);
      await registry.approvals.answer(data.approval.id, "once");
    }
    await ok("web_fetch", args);
    await fails("approval_required", "web_fetch", args);
  });
});

describe("domain rules", () => {
  it.each([
    ["allowed_domains", { allowed_domains: ["a.test"] }],
    ["a deny rule", { permissions: { deny: ["WebFetch(domain:b.test)"] } }],
  ])("%s holds on a redirect, before the name is looked up", async (_, options) => {
    const { requests, lookedUp } = await publicSites({ "http://www.a.test/": redirect("http://b.test/") });
    const { fails } = workspace({}, { mode: "full", ...options });
    await fails("denied", "web_fetch", { url: "http://www.a.test/" });
    await fails("denied", "web_fetch", { url: "http://a.test@B.test./" });
    expect(requests).toHaveLength(1);
    expect(lookedUp).toEqual(["www.a.test"]);
  });

  it("looks no name up while a question is open", async () => {
    const { lookedUp } = await publicSites({});
    const { registry, fails } = workspace({}, { mode: "read-only" });
    expect((await registry.plan("web_fetch", { url: "http://a.test" })).decision).toBe("ask");
    await fails("approval_required", "web_fetch", { url: "http://a.test" });
    expect(lookedUp).toEqual([]);
  });

  it("holds for a page that another session put in the cache", async () => {
    const local = await site(reply("word ".repeat(20_000), "text/plain"));
    await publicSites({ "http://a.test/": redirect(local.url) });
    const { registry, ok } = workspace({}, { mode: "full" });
    await ok("web_fetch", { url: "http://a.test/" });
    const later = (options) => registry.session(options).call("web_fetch", { url: "http://a.test/", offset: 5 });
    expect((await later({ mode: "workspace" })).error.code).toBe("approval_required");
    expect((await later({ allowed_domains: ["a.test"] })).error.code).toBe("denied");
    expect((await later({})).success).toBe(true);
    expect(local.requests).toHaveLength(1);
  });
});
