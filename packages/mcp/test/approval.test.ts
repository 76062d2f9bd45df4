import { describe, expect, it } from "vitest";
import { connect, connected, eventually, STATELESS, served, textOf } from "../../../test/support/doors.js";

const accept = (answer) => () => ({ action: "accept", content: answer && { answer } });
const WRITE = { path: "a.txt", content: "new\n" };
const asking = () => served({ "a.txt": "old\n" }, { settings: { mode: "ask" } });

describe.each(["2025-11-25", STATELESS])("at revision %s", (revision) => {
  it("shows the diff, changes nothing before the answer, and asks again after once", async () => {
    const { url, read, registry } = await asking();
    const seen = [];
    const answer = () => seen.push(read("a.txt")) && { action: "accept" };
    const { call, questions } = await connect("http", revision, url, { answer });
    await call("file_write", WRITE);
    await call("file_write", { path: "a.txt", content: "newer\n" });
    expect(questions[0].message).toMatch(/file_write.*-old\n\+new/s);
    expect([...seen, read("a.txt")]).toEqual(["old\n", "new\n", "newer\n"]);
    expect(registry.approvals.pending().filter(({ workspace }) => workspace === registry.roots[0])).toEqual([]);
  });

  it("does not ask again after always", async () => {
    const { url, read } = await asking();
    const { call, questions } = await connect("http", revision, url, { answer: accept("always") });
    await call("file_write", WRITE);
    await call("file_write", { path: "a.txt", content: "newer\n" });
    expect([questions.length, read("a.txt")]).toEqual([1, "newer\n"]);
  });

  it.each([
    ["no", accept("no"), "denied"],
    ["a declined form", () => ({ action: "decline" }), "denied"],
    ["a dismissed form", () => ({ action: "cancel" }), "approval_required"],
    ["a client that cannot be asked", undefined, "approval_required"],
  ])("leaves the file alone after %s", async (_, answer, code) => {
    const { url, read } = await asking();
    const { call } = await connect("http", revision, url, { answer });
    expect(textOf(await call("file_write", WRITE))).toContain(`(${code})`);
    expect(read("a.txt")).toBe("old\n");
  });

  it("goes on from where it asked, in a call that asks midway", async () => {
    const { call, questions, read } = await connected("http", revision, {}, { answer: accept("once") });
    expect(textOf(await call("probe_midway", {}))).toBe("done");
    expect([questions.length, read("steps")]).toEqual([2, "start one two "]);
  });

  it("passes on the questions of a tool's own calls, two at once", async () => {
    const files = { ".env": "A=1", ".env.local": "B=2" };
    const { call, questions, read } = await connected("http", revision, files, { answer: accept("once") });
    expect(textOf(await call("probe_delegate", {}))).toBe("A=1,B=2");
    expect([questions.length, read("steps")]).toEqual([2, "start "]);
  });

  it("does not carry a yes over to a file that changed while the person thought", async () => {
    const { url, read, write } = await asking();
    const answers = ["once", "no"];
    const answer = () => write({ "a.txt": "theirs\n" }) && accept(answers.shift())();
    const { call } = await connect("http", revision, url, { answer });
    expect((await call("file_write", WRITE)).isError).toBe(true);
    expect(read("a.txt")).toBe("theirs\n");
  });

  it("shows control characters in a question, so that they cannot hide a part of it", async () => {
    const { url } = await asking();
    const { call, questions } = await connect("http", revision, url, { answer: accept("no") });
    await call("file_write", { path: "a.txt", content: "a\u001b[2Kb\u202ec\n" });
    expect(questions[0].message).toContain("a\\u001b[2Kb\\u202ec");
  });
});

describe("an answer in the stateless revision", () => {
  const YES = { inputResponses: { approval: { action: "accept", content: { answer: "once" } } } };

  async function byHand() {
    const server = await asking();
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": STATELESS,
      "io.modelcontextprotocol/clientInfo": { name: "test", version: "1" },
      "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
    };
    const headers = {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      "mcp-protocol-version": STATELESS,
      "mcp-method": "tools/call",
      "mcp-name": "file_write",
    };
    const send = async (args, more) => {
      const params = { name: "file_write", arguments: args, _meta, ...more };
      return (await server.post("/mcp", { jsonrpc: "2.0", id: 1, method: "tools/call", params }, headers)).result;
    };
    return { ...server, send };
  }

  it("counts for nothing if it was not asked for, or comes with other arguments", async () => {
    const { send, read } = await byHand();
    expect((await send(WRITE, YES)).resultType).toBe("input_required");
    expect((await send(WRITE, { ...YES, requestState: "made-up" })).resultType).toBe("input_required");
    const { requestState } = await send(WRITE);
    expect((await send({ ...WRITE, content: "other\n" }, { ...YES, requestState })).resultType).toBe("input_required");
    expect(read("a.txt")).toBe("old\n");
  });

  it("is good for one call", async () => {
    const { send, read, write } = await byHand();
    const { requestState } = await send(WRITE);
    await send(WRITE, { ...YES, requestState });
    expect(read("a.txt")).toBe("new\n");
    write({ "a.txt": "old\n" });
    await send(WRITE, { ...YES, requestState });
    expect(read("a.txt")).toBe("old\n");
  });

  it("holds up no other write to the file while it is awaited", async () => {
    const { send, read } = await byHand();
    await send({ ...WRITE, content: "abandoned\n" });
    await send(WRITE, { ...YES, requestState: (await send(WRITE)).requestState });
    expect(read("a.txt")).toBe("new\n");
  });
});

it("ends a call that is cancelled while its question is open", async () => {
  const { url, read } = await asking();
  const answers = [() => new Promise(() => {}), accept("once")];
  const { call, questions } = await connect("http", "2025-11-25", url, { answer: () => answers.shift()() });
  const controller = new AbortController();
  const first = call("file_write", { ...WRITE, content: "first\n" }, { signal: controller.signal });
  await eventually(() => expect(questions).toHaveLength(1));
  controller.abort();
  await expect(first).rejects.toThrow();
  await call("file_write", WRITE);
  expect(read("a.txt")).toBe("new\n");
});
