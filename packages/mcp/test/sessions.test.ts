import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { createMcpHandler, createMcpServer } from "devtools-kit/mcp";
import { describe, expect, it } from "vitest";
import { connect, eventually, STATELESS, served, TOKEN, textOf } from "../../../test/support/doors.js";
import { missing, scratch, workspace } from "../../../test/support/workspace.js";

const WRITE = { path: "a.txt", content: "mine\n" };
const whereIs = async (call) => textOf(await call("file_read", { path: "where" }));

describe.each(["2025-11-25", STATELESS])("at revision %s", (revision) => {
  it("remembers what a client read, apart from other clients", async () => {
    const { url, write } = await served({ "a.txt": "old\n" });
    const first = await connect("http", revision, url, { name: "first" });
    const second = await connect("http", revision, url, { name: "second" });
    await first.call("file_read", { path: "a.txt" });
    write({ "a.txt": "theirs\n" });
    expect(textOf(await first.call("file_write", WRITE))).toContain("(conflict)");
    expect((await second.call("file_write", WRITE)).isError).toBeFalsy();
  });

  it("undoes a client's own change, not a later one of another's", async () => {
    const { url, exists } = await served();
    const first = await connect("http", revision, url, { name: "first" });
    const second = await connect("http", revision, url, { name: "second" });
    await first.call("file_write", WRITE);
    await second.call("file_write", { ...WRITE, path: "b.txt" });
    await first.call("undo", {});
    expect([exists("a.txt"), exists("b.txt")]).toEqual([false, true]);
  });

  it.skipIf(missing("bash"))("keeps a job from one call to the next", async () => {
    const { url } = await served();
    const { call } = await connect("http", revision, url);
    await call("shell_exec", { command: "sleep 100", background: true });
    expect(textOf(await call("shell_job", { action: "list" }))).toContain("sleep 100");
  });

  it("takes a local client's roots, and follows their changes", async () => {
    let roots = [scratch({ where: "first" })];
    const { client, call } = await connect("stdio", revision, [], { roots: () => roots, cwd: scratch() });
    expect(await whereIs(call)).toContain("first");
    roots = [scratch({ where: "second" }), scratch()];
    if (revision !== STATELESS) await client.sendRootsListChanged();
    expect(await whereIs(call)).toContain("second");
    expect((await client.listTools()).tools[0].inputSchema.properties).toHaveProperty("repo_path");
  });

  it("keeps the roots of the command line when the client announces another", async () => {
    const [one, two, third] = [scratch(), scratch(), scratch({ where: "third" })];
    const { call } = await connect("stdio", revision, ["--root", one, "--root", two], { roots: () => [third] });
    const info = textOf(await call("system_info", {}));
    expect([one, two, third].map((root) => info.includes(root))).toEqual([true, true, false]);
    expect(textOf(await call("file_read", { path: `${third}/where` }))).toContain("approval_required");
  });

  it("lets a remote client narrow the roots, for itself alone, and never widen them", async () => {
    const { url, at } = await served({ where: "top", "a/where": "in a", "b/where": "in b" });
    const clientIn = async (folder) => (await connect("http", revision, url, { roots: () => [folder] })).call;
    const calls = await Promise.all([at("a"), at("b"), scratch({ where: "outside" })].map(clientIn));
    expect((await Promise.all(calls.map(whereIs))).join()).toMatch(/in a.*in b.*top/s);
  });
});

it("sets stateless clients of one program apart by Devtools-Session", async () => {
  const { url, write } = await served({ "a.txt": "old\n" });
  const callIn = async (name) =>
    (await connect("http", STATELESS, url, { headers: { "devtools-session": name } })).call;
  await (await callIn("one"))("file_read", { path: "a.txt" });
  write({ "a.txt": "theirs\n" });
  expect(textOf(await (await callIn("one"))("file_write", WRITE))).toContain("(conflict)");
  expect((await (await callIn("two"))("file_write", WRITE)).isError).toBeFalsy();
});

it.each([
  ["http", "2025-11-25", ({ transport }) => transport.terminateSession()],
  ["sse", "2024-11-05", ({ client }) => client.close()],
])("refuses a session past the limit over %s, until one has ended", async (over, revision, leave) => {
  const { url } = await served({}, { maxSessions: 1 });
  const first = await connect(over, revision, url);
  await expect(connect(over, revision, url)).rejects.toThrow(/busy|429/);
  await leave(first);
  await eventually(() => connect(over, revision, url));
});

it("expires a session whose client left without a word", async () => {
  const { url } = await served({}, { maxSessions: 1, idleTimeout: 1000 });
  await (await connect("http", "2025-11-25", url)).client.close();
  await eventually(() => connect("http", "2025-11-25", url));
});

it("ends the stream of a request that was cancelled", async () => {
  const { url, exists, log } = await served();
  const { call } = await connect("http", "2025-11-25", url);
  const controller = new AbortController();
  const waiting = call("probe_wait", {}, { signal: controller.signal }).catch(() => {});
  await eventually(() => expect(exists("waiting")).toBe(true));
  controller.abort();
  await waiting;
  const posts = () => log.filter(({ method }) => method === "POST").map(({ status }) => status);
  await eventually(() => expect(posts().sort()).toEqual([200, 200, 202, 202]));
});

it("takes the older transport's posts with and without the closing slash", async () => {
  const { url, post } = await served();
  const stream = (await fetch(`${url}/sse?token=${TOKEN}`)).body.pipeThrough(new TextDecoderStream()).getReader();
  const endpoint = /data: (\S+)/.exec((await stream.read()).value)[1];
  for (const [id, address] of [endpoint, endpoint.replace("/?", "?")].entries()) {
    const body = JSON.stringify({ jsonrpc: "2.0", id, method: "ping" });
    expect((await fetch(url + address, { method: "POST", body })).status).toBe(202);
    expect((await stream.read()).value).toContain(`"id":${id}`);
  }
  await stream.cancel();
  await eventually(async () => expect((await post(endpoint, { jsonrpc: "2.0", method: "x" })).status).toBe(404));
});

it("answers bad posts with a JSON-RPC error that has a code and a hint", async () => {
  const { request } = await served();
  const ping = '{"jsonrpc":"2.0","id":1,"method":"ping"}';
  for (const [body, status, code] of [
    ["{", 400, "invalid_arguments"],
    ["[".repeat(500), 413, "too_large"],
    [ping, 404, "not_found"],
  ]) {
    const headers = { "content-type": "application/json", "mcp-session-id": "gone" };
    const response = await request("/mcp", { method: "POST", body, headers });
    expect([response.status, (await response.json()).error.data]).toMatchObject([
      status,
      { code, hint: expect.any(String) },
    ]);
  }
});

describe("on a registry of one's own", () => {
  it("serves any transport of the SDK", async () => {
    const [ours, theirs] = InMemoryTransport.createLinkedPair();
    await createMcpServer(workspace({ "a.txt": "hello" }).registry).connect(ours);
    const client = new Client({ name: "test", version: "1" });
    await client.connect(theirs);
    expect(textOf(await client.callTool({ name: "file_read", arguments: { path: "a.txt" } }))).toContain("hello");
    await client.close();
  });

  it("works under any path", async () => {
    const handler = createMcpHandler(workspace().registry);
    const response = await handler.fetch(new Request("http://localhost/agents/sse"));
    await handler.close();
    expect(await response.text()).toContain("data: /agents/messages/?sessionId=");
  });
});
