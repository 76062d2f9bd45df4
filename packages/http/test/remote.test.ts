import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import net from "node:net";
import { toAnthropicTools } from "devtools-kit";
import { connect } from "devtools-kit/client";
import { serve } from "devtools-kit/http";
import { describe, expect, it, onTestFinished } from "vitest";
import { eventually, isAlive, served, TOKEN } from "../../../test/support/doors.js";
import { notPosix } from "../../../test/support/systems.js";
import { missing, PROJECT } from "../../../test/support/workspace.js";

async function remotely(files = {}, options = {}, serverOptions = {}) {
  const space = await served(files, serverOptions);
  const remote = await connect(space.url, { token: TOKEN, ...options });
  onTestFinished(() => remote.close());
  return { ...space, remote };
}

function heard(session) {
  const events = [];
  session.on("event", (event) => events.push(event));
  return events;
}

const outputOf = (events) => events.map((event) => (event.type === "output" ? event.text : "")).join("");

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A relay in front of a server, whose connections the test can cut. */
async function relayTo(url) {
  const sockets = new Set();
  const relay = net.createServer((near) => {
    const far = net.connect(Number(new URL(url).port), "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);
  return { url: await listening(relay), cut };
}

describe("a remote session", () => {
  it("lists, describes, plans and calls as a local one does", async () => {
    const { remote, registry, root } = await remotely({ "a.txt": "één\n", ".env": "KEY=1" });
    expect(remote.list()).toEqual(registry.list());
    expect(toAnthropicTools(remote)).toEqual(toAnthropicTools(registry));
    expect(remote.callable()).toEqual(registry.callable());
    expect(remote.roots).toEqual([root]);
    for (const name of [...registry.callable(), "none"]) {
      expect(remote.describe(name)).toEqual(registry.describe(name) && { ...registry.describe(name) });
    }
    for (const [name, args] of [
      ["file_read", { path: "a.txt" }],
      ["file_read", '{"path": "a.txt"}'],
      ["file_read", { path: "b.txt" }],
      ["file_read", { path: ".env" }],
      ["file raed/?", {}],
      ["probe_noise"],
    ]) {
      expect(await remote.plan(name, args)).toEqual(await registry.plan(name, args));
      expect(await remote.call(name, args)).toEqual(await registry.call(name, args));
    }
    expect((await remote.call("file_read", { path: 1n })).error.code).toBe("invalid_arguments");
  });

  it("is told no key of the server", async () => {
    const { request } = await served({}, { settings: { model_key: "SECRET1", env: { TOKEN: "SECRET2" } } });
    const opened = await (await request("/v1/sessions/s", { method: "PUT" })).text();
    expect(opened).toContain('"mode":"workspace"');
    expect(opened).not.toMatch(/SECRET1|SECRET2/);
  });

  it.skipIf(notPosix)("keeps jobs between calls, and ends them on close", async () => {
    const { remote, read } = await remotely();
    await remote.call("shell_exec", { command: "echo $$ > pid; sleep 60", background: true });
    await eventually(() => expect(isAlive(Number(read("pid")))).toBeTruthy());
    await remote.close();
    expect(isAlive(Number(read("pid")))).toBe(false);
    expect((await remote.call("system_info")).error.code).toBe("cancelled");
  });

  it("can be narrowed, and refuses an option that it does not take", async () => {
    const { remote, url, exists } = await remotely({}, { tools: ["file_read"] });
    expect(remote.list().map(({ name }) => name)).toEqual(["file_read"]);
    expect((await remote.call("file_write", { path: "a", content: "" })).error.code).toBe("unknown_tool");
    expect(exists("a")).toBe(false);
    expect((await remote.call("file_read", { path: "a" }, { signal: {} })).error.code).toBe("invalid_arguments");
    await connect(url, { token: TOKEN, session: "few", tools: ["list_dir"] });
    const headers = { authorization: `Bearer ${TOKEN}`, "devtools-session": "few" };
    expect((await (await fetch(new URL("/v1/tools", url), { headers })).json()).tools).toHaveLength(1);
    await expect(connect(url, { token: TOKEN, mode: "read-only" })).rejects.toThrow("no option mode");
    await expect(connect(url, { token: TOKEN, tools: ["file_raed"] })).rejects.toThrow("no tool file_raed");
  });

  it("starts calls in the order made, however slowly the first travels, and waits for none to end", async () => {
    const slowly = async (url, init) => {
      if (init.body?.includes("first")) await new Promise((resolve) => setTimeout(resolve, 300));
      return fetch(url, init);
    };
    const { remote, read, exists } = await remotely({}, { fetch: slowly });
    const held = new AbortController();
    void remote.call("probe_wait");
    const calls = [
      remote.call("file_write", { path: "a.txt", content: "first\n" }),
      remote.call("file_write", { path: "never.txt", content: "" }, { signal: held.signal }),
      remote.call("file_write", { path: "a.txt", content: "second\n" }),
    ];
    held.abort();
    expect((await Promise.all(calls)).map(({ error }) => error?.code)).toEqual([undefined, "cancelled", undefined]);
    expect([read("a.txt"), exists("never.txt")]).toEqual(["second\n", false]);
  });

  it("asks in the middle of a call, and passes on a refusal's reason", async () => {
    const answers = [true, { allow: false, reason: "Use the mirror." }];
    const { remote, read } = await remotely({}, { approve: async () => answers.shift() });
    const result = await remote.call("probe_midway");
    expect(result.error).toMatchObject({ code: "denied", message: "The user said no: Use the mirror." });
    expect(read("steps")).toBe("start one ");
  });

  it("fails the call, and runs nothing, if the approver throws", async () => {
    const { remote, exists } = await remotely({ "a.txt": "a" }, { approve: () => Promise.reject(new Error("No UI.")) });
    expect((await remote.call("file_delete", { path: "a.txt" })).error.message).toBe("No UI.");
    expect(exists("a.txt")).toBe(true);
  });

  it("leaves a question open when nobody can be asked", async () => {
    const { remote } = await remotely({ ".env": "KEY=1" }, { approve: () => undefined });
    const read = () => remote.call("file_read", { path: ".env" });
    const { id } = (await read()).data.approval;
    expect((await remote.approvals.pending()).map(({ request }) => request.id)).toEqual([id]);
    await remote.approvals.answer(id, { allow: false, reason: "Read .env.example." });
    await expect(remote.approvals.answer(id, true)).rejects.toThrow("no open question");
    expect((await read()).text).toContain("Read .env.example.");
    expect((await read()).error.code).toBe("approval_required");
    await remote.approvals.answer(id, true);
    expect((await read()).data.content).toBe("KEY=1");
  });

  it.skipIf(missing("bash"))("reports progress, and a cancelled call's own result", async () => {
    const { remote } = await remotely();
    const progress = [];
    await remote.call("probe_progress", {}, { onProgress: (report) => progress.push(report) });
    expect(progress).toContainEqual({ current: 1, total: 4 });

    const controller = new AbortController();
    remote.on("event", (event) => event.type === "output" && controller.abort());
    const result = await remote.call("shell_exec", { command: "echo begun; sleep 60" }, { signal: controller.signal });
    expect(result).toMatchObject({ error: { code: "cancelled" }, data: { stdout: "begun\n" } });
  });

  it.skipIf(missing("bash"))(
    "has heard all of a call's events when it returns, and none of another session's",
    async () => {
      const { remote, tool } = await remotely();
      const events = heard(remote);
      await tool("shell_exec", { command: "echo other" }, "other");
      await remote.call("shell_exec", { command: "seq 1 200000" });
      expect(outputOf(events)).toBe(Array.from({ length: 200_000 }, (_, index) => `${index + 1}\n`).join(""));
      expect([events[0].type, events.at(-1).type]).toEqual(["call_start", "call_end"]);
      expect(new Set(events.map(({ session }) => session))).toEqual(new Set([remote.id]));
    },
  );

  it("loads nothing but itself", () => {
    expect(readFileSync(`${PROJECT}/dist/client.js`, "utf8")).not.toMatch(/\bimport\b\s*[("{*]|\brequire\(|\bBuffer\b/);
  });
});

describe("when the connection fails", () => {
  it.skipIf(missing("bash"))("says that the call may have run, and does not repeat it", async () => {
    const space = await served();
    const relay = await relayTo(space.url);
    const remote = await connect(relay.url, { token: TOKEN });
    const call = remote.call("shell_exec", { command: "echo once >> log; sleep 60" });
    await eventually(() => expect(space.read("log")).toBe("once\n"));
    relay.cut();
    expect(await call).toMatchObject({ error: { code: "unavailable" }, data: { may_have_run: true } });
    expect((await remote.call("file_read", { path: "log" })).data.content).toBe("once\n");
  });

  it.skipIf(missing("bash"))("does not run a call that was resent on its way", async () => {
    const twice = async (url, init) => {
      if (url.includes("/tools/")) await (await fetch(url, init)).text();
      return fetch(url, init);
    };
    const { remote, read } = await remotely({}, { fetch: twice });
    const result = await remote.call("shell_exec", { command: "echo once >> log" });
    expect(result).toMatchObject({ error: { code: "conflict" }, data: { may_have_run: true } });
    expect(read("log")).toBe("once\n");
  });

  it.skipIf(missing("bash"))("resumes the events where they broke off", async () => {
    const space = await served();
    const relay = await relayTo(space.url);
    const remote = await connect(relay.url, { token: TOKEN });
    onTestFinished(() => remote.close());
    const events = heard(remote);
    const command = "echo one; until [ -e go ]; do sleep 0.02; done; echo two";
    await remote.call("shell_exec", { command, background: true });
    relay.cut();
    space.write({ go: "" });
    await eventually(() => expect(outputOf(events)).toBe("one\ntwo\n"));
  });

  it("says that nothing ran while the server is down, and that the session is new when it is back", async () => {
    const { remote, server, registry, url } = await remotely({ "a.txt": "a" }, { tools: ["file_read"] });
    const events = heard(remote);
    let gaps = 0;
    remote.on("gap", () => gaps++);
    const read = () => remote.call("file_read", { path: "a.txt" });
    await read();
    await server.close();
    await eventually(async () => expect((await read()).data).toEqual({ may_have_run: false }));

    const again = await serve(registry, { port: Number(new URL(url).port), token: TOKEN });
    onTestFinished(() => again.close());
    expect((await read()).warnings).toEqual([expect.stringContaining("had ended")]);
    expect(events.at(-1)).toMatchObject({ type: "call_end", session: remote.id });
    expect(gaps).toBe(1);
    expect((await read()).warnings).toEqual([]);
    expect((await remote.call("system_info")).error.code).toBe("unknown_tool");
  });

  it("names a wrong token, another version and another kind of server", async () => {
    const { url } = await served();
    await expect(connect(url, { token: "wrong" })).rejects.toMatchObject({ message: "The token is wrong." });
    const answering = (body) => listening(createServer((_, response) => response.end(body)));
    await expect(connect(await answering('{"version":"9.0.0"}'))).rejects.toThrow("The server is version 9.0.0");
    await expect(connect(await answering("<html>"))).rejects.toThrow("not from devtools-kit");
    await expect(connect("localhost:1337")).rejects.toThrow("not a server's URL");
  });
});

describe("GET /v1/events", () => {
  async function eventsUntil(response, isLast) {
    let text = "";
    for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
      text += piece;
      const events = [...text.matchAll(/^data: (.*)\nid: (\d+)\n\n/gm)].map(([, data, id]) => ({
        ...JSON.parse(data),
        id,
      }));
      if (events.some(isLast)) return events;
    }
  }

  it.skipIf(missing("bash"))("resumes from Last-Event-ID, and marks events that are no longer kept", async () => {
    const { request, call } = await served();
    const from = (id) => request("/v1/events", { headers: { "last-event-id": id } });
    const [ready] = await eventsUntil(await request("/v1/events"), () => true);
    await call("system_info");
    const missed = await eventsUntil(await from(ready.id), ({ type }) => type === "call_end");
    expect(missed.map(({ type }) => type)).toEqual(["ready", "call_start", "call_end"]);

    await call("shell_exec", { command: "head -c 17000000 /dev/zero | tr '\\0' x" });
    expect((await eventsUntil(await from(ready.id), ({ type }) => type !== "ready"))[1].type).toBe("gap");
    expect((await from("soon")).status).toBe(400);
  });
});
