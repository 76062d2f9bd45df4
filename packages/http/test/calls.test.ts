import { ToolError } from "devtools-kit";
import { expect, it } from "vitest";
import { eventually, served } from "../../../test/support/doors.js";
import { missing } from "../../../test/support/workspace.js";

const STREAM = { accept: "text/event-stream" };
const WRITE = { path: "a.txt", content: "mine\n" };

it("gives the registry's own list and results", async () => {
  const { request, tool, registry } = await served({ "a.txt": "één\n" });
  expect(await (await request("/v1/tools")).json()).toEqual({ tools: registry.list() });
  const args = { path: "a.txt" };
  expect(await tool("file_read", args)).toEqual({ status: 200, ...(await registry.call("file_read", args)) });
  expect((await tool("system_info")).status).toBe(200);
});

it("gives each failure its status, a code and a hint", async () => {
  const { request, registry } = await served({ ".env": "KEY=1" });
  const throwing = (name, error) => ({
    definition: { name, description: "Fails.", parameters: { type: "object" } },
    execute: () => Promise.reject(error),
  });
  registry.register(throwing("buggy", new Error("Oops."))).register(throwing("odd", new ToolError("its_own", "No.")));
  for (const [route, body, status, code] of [
    ["/v1/tools/file_read", "{}", 400, "invalid_arguments"],
    ["/v1/tools/file_read", "{", 400, "invalid_arguments"],
    ["/v1/tools/file_read", "[1]", 400, "invalid_arguments"],
    ["/v1/tools/file_write", Buffer.from('{"path":"a","content":"é"}', "latin1"), 400, "invalid_arguments"],
    ["/v1/tools/file_read", '{"path":".env"}', 403, "approval_required"],
    ["/v1/tools/file_read", '{"path":"none"}', 404, "not_found"],
    ["/v1/tools/%ff", "{}", 404, "unknown_tool"],
    ["/v2", "{}", 404, "not_found"],
    ["/v1/tools", "{}", 405, "unsupported"],
    ["/v1/tools/file_read", `{"path":${"[".repeat(1e6)}`, 413, "too_large"],
    ["/v1/tools/file_read", " ".repeat(17 * 1024 * 1024), 413, "too_large"],
    ["/v1/tools/file_read", new Blob([" ".repeat(17 * 1024 * 1024)]).stream(), 413, "too_large"],
    ["/v1/tools/shell_exec", '{"command":"exit 3"}', 422, "command_failed"],
    ["/v1/tools/shell_exec", '{"command":"true","background":true}', 422, "unsupported"],
    ["/v1/tools/odd", "{}", 422, "its_own"],
    ["/v1/tools/buggy", "{}", 500, "internal"],
  ]) {
    // In another shell a command asks first.
    if (route.endsWith("shell_exec") && missing("bash")) continue;
    const response = await request(route, { method: "POST", body, duplex: "half" });
    const failure = { success: false, error: { code, hint: expect.any(String) } };
    expect([response.status, await response.json()]).toMatchObject([status, failure]);
  }
});

it("does not take brackets in a string for nesting", async () => {
  const { tool, read } = await served();
  const content = `\\"${"[{".repeat(200)}\\`;
  await tool("file_write", { path: "a.txt", content });
  expect(read("a.txt")).toBe(content);
});

it("streams progress, then one result", async () => {
  const { request } = await served();
  const text = await (await request("/v1/tools/probe_progress", { method: "POST", headers: STREAM })).text();
  const events = [...text.matchAll(/event: (\w+)\ndata: (.*)\n\n/g)].map(([, name, data]) => [name, JSON.parse(data)]);
  expect(events[0]).toEqual(["progress", { current: 1, total: 4 }]);
  expect(events.filter(([name]) => name !== "progress")).toEqual([events.at(-1)]);
  expect(events.at(-1)).toMatchObject(["result", { success: true, text: "done" }]);
});

it.each([{}, STREAM])("cancels the call of a client that leaves, and serves others meanwhile (%o)", async (headers) => {
  const { request, exists, tool } = await served();
  const controller = new AbortController();
  const waiting = request("/v1/tools/probe_wait", { method: "POST", headers, signal: controller.signal });
  await eventually(() => expect(exists("waiting")).toBe(true));
  expect((await tool("list_dir")).status).toBe(200);
  controller.abort();
  await waiting.catch(() => {});
  await eventually(() => expect(exists("cancelled")).toBe(true));
});

it("shares a session among the calls that name it, and no others", async () => {
  const { tool, write } = await served({ "a.txt": "old\n" });
  await tool("file_read", { path: "a.txt" }, "one");
  await tool("file_read", { path: "a.txt" });
  write({ "a.txt": "theirs\n" });
  expect((await tool("file_write", WRITE, "one")).status).toBe(409);
  expect((await tool("file_write", WRITE)).status).toBe(200);
});

it("answers busy past the limit of sessions, until one is ended", async () => {
  const { tool, request } = await served({}, { maxSessions: 1 });
  await tool("list_dir", {}, "one");
  expect(await tool("list_dir", {}, "two")).toMatchObject({ status: 429, error: { code: "busy" } });
  expect((await tool("list_dir")).status).toBe(200);
  expect((await request("/v1/sessions/one", { method: "DELETE" })).status).toBe(200);
  expect((await tool("list_dir", {}, "two")).status).toBe(200);
});

it("answers busy past the limit of calls under way", async () => {
  const { tool, server } = await served();
  const calls = Array.from({ length: 257 }, () => tool("probe_wait"));
  expect(await Promise.race(calls)).toMatchObject({ status: 429, error: { code: "busy" } });
  await server.close();
  expect((await Promise.all(calls)).filter(({ error }) => error.code === "cancelled")).toHaveLength(256);
});

it("undoes the last change of the calls that name no session", async () => {
  const { tool, read } = await served({ "a.txt": "old\n" });
  await tool("file_write", WRITE);
  await tool("undo");
  expect(read("a.txt")).toBe("old\n");
});

it("expires an idle session, but not one with a call under way", async () => {
  const { tool, exists } = await served({}, { maxSessions: 2, idleTimeout: 50 });
  void tool("probe_wait", {}, "working");
  await eventually(() => expect(exists("waiting")).toBe(true));
  await tool("list_dir", {}, "idle");
  await eventually(async () => expect((await tool("list_dir", {}, "third")).status).toBe(200));
  expect(exists("cancelled")).toBe(false);
});

it("lets a call pass once after a yes, and for good after always", async () => {
  const { tool, post } = await served({ ".env": "KEY=1" });
  const read = () => tool("file_read", { path: ".env" });
  const route = `/v1/approvals/${(await read()).data.approval.id}`;
  const statuses = [];
  for (const answer of [{ allow: "no" }, { allow: false }, { allow: true }, { allow: true, always: true }]) {
    statuses.push([(await post(route, answer)).status, (await read()).status, (await read()).status]);
  }
  expect(statuses).toEqual([
    [400, 403, 403],
    [200, 403, 403],
    [200, 200, 403],
    [200, 200, 200],
  ]);
  expect((await post("/v1/approvals/0123", { allow: true })).status).toBe(404);
});

it("describes every tool in OpenAPI 3.1, a registered one too", async () => {
  const { request, registry } = await served();
  const { openapi, paths } = await (await request("/openapi.json")).json();
  expect(openapi).toBe("3.1.0");
  for (const { name, parameters } of registry.list()) {
    expect(paths[`/v1/tools/${name}`].post.requestBody.content["application/json"].schema).toMatchObject(parameters);
  }
});
