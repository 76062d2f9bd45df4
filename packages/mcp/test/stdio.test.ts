import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { connect, eventually, isAlive, PROBE_BIN, STATELESS, started, textOf } from "../../../test/support/doors.js";
import { notPosix } from "../../../test/support/systems.js";
import { scratch, workspace } from "../../../test/support/workspace.js";

const request = (id, method, params) => JSON.stringify({ method, params, jsonrpc: "2.0", id });
const call = (id, name, args) => request(id, "tools/call", { name, arguments: args });

function byHand(root, { capabilities = {}, flags = ["--root", root], revision = "2025-03-26" } = {}) {
  const server = started(["mcp", "--check", "off", ...flags], { bin: PROBE_BIN, cwd: root });
  const send = (line) => server.child.stdin.write(Buffer.concat([Buffer.from(line), Buffer.from("\n")]));
  const replies = () => server.stdout.map((line) => JSON.parse(line)).filter(({ method }) => !method);
  const replyTo = (id) =>
    eventually(
      () =>
        replies()
          .flat()
          .find((reply) => reply.id === id) ?? expect.fail(`No reply ${id}`),
    );
  const clientInfo = { name: "test", version: "1" };
  if (revision) send(request("hello", "initialize", { protocolVersion: revision, capabilities, clientInfo }));
  return { ...server, send, replies, replyTo };
}

it("keeps what tools and commands print off standard output", async () => {
  const { send, replyTo, stdout, stderr } = byHand(scratch());
  send(call(1, "probe_noise", {}));
  send(call(2, "shell_exec", { command: "echo out; echo err >&2" }));
  await Promise.all([replyTo(1), replyTo(2)]);
  expect(stdout.map((line) => JSON.parse(line).jsonrpc)).toEqual(["2.0", "2.0", "2.0"]);
  await eventually(() => expect(stderr).toEqual(["noise", "more noise"]));
});

it("answers garbage and oversized lines with an error, and reads on", async () => {
  const { root, exists } = workspace();
  const { send, replies, replyTo } = byHand(root);
  for (const line of ["", "\r", "not json", "42", "[]"]) send(line);
  send(call(1, "file_write", { path: "a.txt", content: "x".repeat(17 * 1024 * 1024) }));
  send(`{"jsonrpc":"2.0","id":"deep","method":"tools/call","params":${"[".repeat(1e6)}`);
  send(Buffer.from(call(2, "file_write", { path: "a.txt", content: "café" }), "latin1"));
  send(`\ufeff[${request(3, "ping")},${request(4, "ping")}]\r`);
  await Promise.all([replyTo(3), replyTo(4)]);
  expect(replies().flatMap(({ id, error }) => (error ? [[id, error.code, error.data.code]] : []))).toEqual([
    [null, -32700, "invalid_arguments"],
    [null, -32600, "invalid_arguments"],
    [null, -32600, "invalid_arguments"],
    [1, -32600, "too_large"],
    ["deep", -32600, "too_large"],
    [2, -32700, "invalid_arguments"],
  ]);
  expect(exists("a.txt")).toBe(false);
});

describe("batches and errors with no known id", () => {
  /** The lines that answer these, once the server has exited. */
  async function repliesTo(revision, lines, root = scratch()) {
    const { child, send, exited, replies } = byHand(root, { revision });
    for (const line of lines) send(line);
    child.stdin.end();
    await exited;
    return replies().filter(({ id }) => id !== "hello");
  }
  const batch = (...messages) => `[${messages.join(",")}]`;
  const cancel = (requestId) => request(undefined, "notifications/cancelled", { requestId });

  it.each(["2024-11-05", "2025-03-26"])("answers a batch with one array at revision %s", async (revision) => {
    const mixed = batch(request(1, "ping"), "7", cancel(99), call(2, "list_dir", {}), request(1, "ping"), '{"id":3}');
    expect(await repliesTo(revision, [mixed, batch(cancel(98))])).toMatchObject([
      [
        { id: 1, result: {} },
        { id: null, error: { code: -32600 } },
        { id: 2, result: { content: [{ type: "text" }] } },
        { id: 1, result: {} },
        { id: 3, error: { code: -32600 } },
      ],
    ]);
  });

  it("leaves a cancelled call out of its batch's reply", async () => {
    const replies = await repliesTo("2025-03-26", [batch(call(1, "probe_wait", {}), request(2, "ping")), cancel(1)]);
    expect(replies).toMatchObject([[{ id: 2 }]]);
  });

  it.each([
    ["2025-06-18", null],
    ["2025-11-25", undefined],
    ["1999-01-01", undefined],
  ])("refuses a batch and runs none of it when asked for revision %s, with the id %s", async (revision, id) => {
    const { root, exists } = workspace();
    const write = call(1, "file_write", { path: "a.txt", content: "a" });
    const replies = await repliesTo(revision, [batch(write), "not json"], root);
    expect(replies.map((reply) => [reply.id, reply.error.code])).toEqual([
      [id, -32600],
      [id, -32700],
    ]);
    expect(exists("a.txt")).toBe(false);
  });

  it("follows JSON-RPC until a revision is named, which a stateless client does in each request", async () => {
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": STATELESS,
      "io.modelcontextprotocol/clientCapabilities": {},
    };
    const replies = await repliesTo(null, ["{", request(1, "tools/list", { _meta }), "{", batch(request(2, "ping"))]);
    expect(replies.filter(({ error }) => error).map(({ id }) => id)).toEqual([null, undefined, undefined]);
    expect(replies.find(({ id }) => id === 1).result.tools).not.toEqual([]);
  });
});

it("answers what was piped in before it exits", async () => {
  const { child, send, exited, replies } = byHand(scratch());
  send(call(1, "probe_wait", {}));
  child.stdin.end(request(2, "tools/list"));
  expect(await exited).toBe(0);
  expect(replies().map(({ id }) => id)).toEqual(["hello", 2, 1]);
  expect(textOf(replies()[2].result)).toContain("(cancelled)");
});

it.skipIf(notPosix).each([
  ["its input closes", (child) => child.stdin.end()],
  ["it gets SIGTERM", (child) => child.kill("SIGTERM")],
])("exits and ends its jobs when %s", async (_, stop) => {
  const { root, read } = workspace();
  const { child, send, exited } = byHand(root);
  send(call(1, "shell_exec", { command: "echo $$ > pid; exec sleep 100", background: true }));
  await eventually(() => expect(read("pid")).toMatch(/\d\n/));
  stop(child);
  expect(await exited).toBe(0);
  await eventually(() => expect(isAlive(Number(read("pid")))).toBe(false));
});

it("works in its own directory when a client declares roots and never names them", async () => {
  const { send, replyTo } = byHand(scratch({ "a.txt": "hello" }), { capabilities: { roots: {} }, flags: [] });
  send(call(1, "file_read", { path: "a.txt" }));
  expect(textOf((await replyTo(1)).result)).toContain("hello");
});

describe("once the handshake is over", () => {
  async function greeted(root, options?) {
    const server = byHand(root, options);
    await server.replyTo("hello");
    return server;
  }

  it("refuses a call that breaks the protocol, and does not run it", async () => {
    const { root, exists } = workspace();
    const { send, replyTo } = await greeted(root);
    const write = { name: "file_write", arguments: { path: "a.txt", content: "a" } };
    const good = { jsonrpc: "2.0", method: "tools/call", params: write };
    const faults = [
      [{ jsonrpc: "1.0" }, -32600],
      [{ extra: true }, -32600],
      [{ params: { ...write, _meta: { progressToken: {} } } }, -32600],
      [{ params: { ...write, name: 7 } }, -32602],
      [{ params: { ...write, arguments: [] } }, -32602],
    ];
    for (const [id, [fault, code]] of faults.entries()) {
      send(JSON.stringify({ id, ...good, ...fault }));
      expect((await replyTo(id)).error.code).toBe(code);
    }
    expect(exists("a.txt")).toBe(false);
  });

  it("runs calls in the order sent, however each is written", async () => {
    const { root, read } = workspace({ "a.txt": "0" });
    const { send, replyTo } = await greeted(root);
    const edit = (n) => ({ path: "a.txt", old_string: `${n}`, new_string: `${n + 1}` });
    const forms = [edit(0), JSON.stringify(edit(1)), edit(2), JSON.stringify(edit(3)), edit(4)];
    send(forms.map((args, id) => call(id, "file_edit", args)).join("\n"));
    await Promise.all(forms.map((_, id) => replyTo(id)));
    expect(read("a.txt")).toBe("5");
  });

  it("does not answer a cancelled call", async () => {
    const { root, exists } = workspace();
    const { send, replies, replyTo } = await greeted(root);
    send(call(1, "probe_wait", {}));
    await eventually(() => expect(exists("waiting")).toBe(true));
    send(request(undefined, "notifications/cancelled", { requestId: 1 }));
    await eventually(() => expect(exists("cancelled")).toBe(true));
    send(request(2, "ping"));
    await replyTo(2);
    expect(replies().map(({ id }) => id)).toEqual(["hello", 2]);
  });

  it("keeps long replies whole for a client that reads late", async () => {
    const { root, exists } = workspace({ "a.txt": `${"é".repeat(999)}\n`.repeat(1000) });
    const { child, send, replies, replyTo } = await greeted(root, { flags: ["--root", root, "--max-output", "0"] });
    child.stdout.pause();
    send(call(1, "file_read", { path: "a.txt" }));
    send(call(2, "file_write", { path: "b.txt", content: "b" }));
    await eventually(() => expect(exists("b.txt")).toBe(true));
    child.stdout.resume();
    const [long] = await Promise.all([replyTo(1), replyTo(2)]);
    expect(textOf(long.result).split("\n")).toEqual(
      Array.from({ length: 1000 }, (_, index) => `${index + 1} │ ${"é".repeat(999)}`),
    );
    expect(replies()).toHaveLength(3);
  });

  it("logs the last call, also when the server is stopped at its reply", async () => {
    const root = scratch({ "a.txt": "a" });
    const { child, send, exited } = await greeted(root);
    child.stdout.once("data", () => child.kill("SIGTERM"));
    send(call(1, "file_read", { path: "a.txt" }));
    await exited;
    const lines = readFileSync(path.join(process.env.DEVTOOLS_HOME, "audit.jsonl"), "utf8").trim().split("\n");
    expect(JSON.parse(lines.at(-1))).toMatchObject({ tool: "file_read", door: "mcp", workspace: root });
  });
});

describe("flags", () => {
  const start = (files, flags, options) =>
    connect("stdio", "2025-11-25", ["--root", scratch(files), ...flags], options);

  it("--structured sends data that fits the output schema, warnings included, and errors that break none", async () => {
    const { client, call } = await start({ "a.txt": "hello" }, ["--structured"]);
    expect((await client.listTools()).tools.find(({ name }) => name === "file_read").outputSchema.type).toBe("object");
    expect((await call("file_read", { path: "a.txt" })).structuredContent.content).toBe("hello");
    expect((await call("probe_noise", {})).structuredContent).toEqual({ output: "quiet", warnings: ["Careful."] });
    expect(await call("file_read", { path: "b.txt" })).toEqual({ isError: true, content: [expect.anything()] });
  });

  it("--structured answers with an error where a tool's data is not JSON", async () => {
    const { call } = await start({}, ["--structured"]);
    const reply = await call("probe_bigint", {});
    expect([reply.isError, textOf(reply)]).toEqual([true, expect.stringContaining("cannot be sent as JSON")]);
  });

  it("--yes answers in place of the client", async () => {
    const { call } = await start({ ".env": "KEY=1" }, ["--yes"], { answer: () => ({ action: "decline" }) });
    expect(textOf(await call("file_read", { path: ".env" }))).toContain("KEY=1");
  });

  it("--profile radicle-mcp takes that server's name and error codes", async () => {
    const { client, call } = await start({}, ["--profile", "radicle-mcp"]);
    expect(client.getServerVersion().name).toBe("radicle-mcp");
    await expect(call("nothing", {})).rejects.toMatchObject({ code: -32601 });
    await expect(call("radicle_add_comment", {})).rejects.toMatchObject({ code: -32602 });
  });
});
