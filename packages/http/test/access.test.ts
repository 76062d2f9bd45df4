import { readFileSync, statSync } from "node:fs";
import { get } from "node:http";
import path from "node:path";
import { createHandler, serve } from "devtools-kit/http";
import { describe, expect, it } from "vitest";
import {
  eventually,
  isAlive,
  restClient,
  served,
  servedByCommand,
  started,
  TOKEN,
} from "../../../test/support/doors.js";
import { notPosix } from "../../../test/support/systems.js";
import { scratch, workspace } from "../../../test/support/workspace.js";

// Not with fetch, which does not let a caller set Host.
const statusWith = (url, headers) =>
  new Promise((resolve) => get(`${url}/healthz`, { headers }, (response) => resolve(response.resume().statusCode)));

it("needs the token on every route but two, and takes it in the URL for MCP alone", async () => {
  const { url, log } = await served();
  const status = async (route, headers) => (await fetch(url + route, { headers })).status;
  for (const route of ["/v1/tools", "/openapi.json", "/mcp", "/sse", "/messages/", "/other", "/docs/../v1/tools"]) {
    expect([await status(route), await status(route, { authorization: "Bearer wrong" })]).toEqual([401, 401]);
  }
  expect([await status("/healthz"), await status("/docs")]).toEqual([200, 200]);
  expect([await status(`/v1/tools?token=${TOKEN}`), await status(`/messages?token=${TOKEN}`)]).toEqual([401, 405]);
  expect(log[0].remedy).toContain("Authorization: Bearer");
  expect(JSON.stringify(log)).not.toContain(TOKEN);
});

it("takes a token of any printable characters, and checks it whatever a path holds", async () => {
  const token = "p@ss:word!";
  const { url, log } = await served({}, { token });
  expect((await restClient(url, token).tool("list_dir")).status).toBe(200);
  for (const route of ["/v1/tools/a%0Ab", "/%0A", "/v1/tools/list_dir/", "/healthz%2F..%2Fv1/tools"]) {
    const { status, headers } = await fetch(url + route, { method: "POST" });
    expect([status, headers.get("www-authenticate"), headers.get("cache-control")]).toEqual([
      401,
      "Bearer",
      "no-store",
    ]);
  }
  expect(log).toHaveLength(5);
});

it("refuses a foreign Host or Origin, and logs the flag that would allow it", async () => {
  const { url, log } = await served();
  for (const headers of [
    { host: "evil.test" },
    { origin: "http://localhost:3000" },
    { origin: "http://a.test;id" },
    { origin: "null" },
    { host: "localhost.evil.test" },
  ]) {
    expect(await statusWith(url, headers)).toBe(403);
  }
  expect(log.slice(0, 3).map(({ remedy }) => remedy.split(" with ")[1])).toEqual([
    "--allow-host evil.test",
    "--allow-origin http://localhost:3000",
    "--allow-origin <origin>",
  ]);
  expect(await statusWith(url, { origin: url.replace("127.0.0.1", "localhost") })).toBe(200);
});

it("lets in allowed hosts, and answers CORS for allowed origins", async () => {
  const origin = "vscode-webview://abc";
  const { url } = await served({}, { allowHost: ["Tools.test:8080"], allowOrigin: [`${origin}/`] });
  expect(await statusWith(url, { host: "tools.test" })).toBe(200);
  const headers = { origin, "access-control-request-headers": "authorization" };
  const preflight = await fetch(`${url}/mcp`, { method: "OPTIONS", headers });
  expect([preflight.status, preflight.headers.get("access-control-allow-headers")]).toEqual([204, "authorization"]);
  expect(preflight.headers.get("access-control-allow-private-network")).toBe("true");
  const refused = await fetch(`${url}/v1/tools`, { headers: { origin } });
  expect([refused.status, refused.headers.get("access-control-allow-origin")]).toEqual([401, origin]);
});

it.each([
  { auth: false, host: "0.0.0.0" },
  { auth: false, allowOrigin: ["*"] },
  { allowOrigin: ["localhost:3000"] },
  { token: "" },
  { host: "" },
  { port: 70_000 },
])("refuses to start with %o", async (options) => {
  await expect(serve(workspace().registry, { port: 0, ...options })).rejects.toMatchObject({
    code: "invalid_arguments",
  });
});

it("works as a fetch handler, with no server", async () => {
  const handler = createHandler(workspace({ "a.txt": "hello" }).registry);
  const init = { method: "POST", body: '{"path":"a.txt"}', headers: { authorization: `Bearer ${handler.token}` } };
  const read = () => handler.fetch(new Request("http://localhost/v1/tools/file_read", init));
  expect((await (await read()).json()).data.content).toBe("hello");
  await handler.close();
  expect((await read()).status).toBe(503);
});

describe("devtools serve", () => {
  it("makes one private token, says where it is, and logs JSON without it", async () => {
    const env = { DEVTOOLS_HOME: path.join(scratch(), "state") };
    const servers = await Promise.all([1, 2].map(() => servedByCommand(scratch(), [], env)));
    const file = path.join(env.DEVTOOLS_HOME, "token");
    const token = readFileSync(file, "utf8").trim();
    if (!notPosix) expect(statSync(file).mode & 0o777).toBe(0o600);
    for (const { url, stderr } of servers) {
      expect((await restClient(url, token).tool("list_dir")).status).toBe(200);
      await eventually(() =>
        expect(JSON.parse(stderr.at(-1))).toMatchObject({ path: "/v1/tools/list_dir", status: 200 }),
      );
      expect(stderr.join().replaceAll("\\\\", "\\")).toContain(file);
      expect(stderr.join()).not.toContain(token);
    }
  });

  it("needs no token with --no-auth, and says so when its port is taken", async () => {
    const { url } = await servedByCommand(scratch(), ["--no-auth"]);
    expect((await fetch(`${url}/v1/tools`)).status).toBe(200);
    const second = started(["serve", "--port", new URL(url).port, "--root", scratch()]);
    expect(await second.exited).toBe(1);
    expect(second.stderr.join()).toMatch(/in use.*--port/);
  });

  it.skipIf(notPosix)(
    "on SIGTERM answers the calls under way, leaves no half-written file, ends the jobs and exits",
    async () => {
      const { root, read, exists } = workspace();
      const { child, exited, tool, request } = await servedByCommand(root, ["--check", "off"]);
      await request("/sse");
      await tool("shell_exec", { command: "echo $$ > pid; exec sleep 100", background: true }, "one");
      const running = tool("shell_exec", { command: "touch running; sleep 100" });
      await eventually(() => expect(exists("running") && read("pid")).toMatch(/\d\n/));
      const content = "line\n".repeat(100_000);
      const writes = [0, 1, 2, 3, 4, 5].map((n) => tool("file_write", { path: `${n}.txt`, content }).catch(() => ({})));
      await Promise.race(writes);
      child.kill("SIGTERM");
      expect(await exited).toBe(0);
      expect((await running).error.code).toBe("cancelled");
      for (const [n, { success = false }] of (await Promise.all(writes)).entries()) {
        expect(exists(`${n}.txt`) && read(`${n}.txt`) === content).toBe(success);
        expect(exists(`${n}.txt`)).toBe(success);
      }
      await eventually(() => expect(isAlive(Number(read("pid")))).toBe(false));
    },
  );
});
