// The console's routes. A second registry on the same state folder stands for an agent; the page's tests use processes.
import { once } from "node:events";
import { appendFileSync, readdirSync, renameSync, utimesSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { serve } from "devtools-kit/http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { cli } from "../../../test/support/cli.js";
import { connect, eventually, restClient, served, started, TOKEN, textOf } from "../../../test/support/doors.js";
import { scratch, workspace } from "../../../test/support/workspace.js";

async function watched(files = {}, settings = {}) {
  const home = scratch();
  vi.stubEnv("DEVTOOLS_HOME", home);
  const server = await served(files, { settings });
  const get = async (route) => (await server.request(`/v1${route}`)).json();
  return {
    ...server,
    home,
    get,
    agent: (options, root = server.root) => workspace(root, { max_wait: 600_000, ...options }),
    answer: (id, body) => server.post(`/v1/approvals/${id}`, body),
    /** Stands for an open page. Gives a function that closes it. */
    async open() {
      const reader = (await server.request("/v1/events", { headers: { "devtools-console": "open" } })).body.getReader();
      expect(Buffer.from((await reader.read()).value).toString()).toContain('"changed":["timeline"');
      onTestFinished(() => reader.cancel());
      return () => reader.cancel();
    },
    waiting: () =>
      eventually(async () => {
        const [question] = (await get("/questions")).questions;
        expect(question?.waits_until).toBeTruthy();
        return question;
      }),
  };
}

describe("a question with nobody else to ask", () => {
  const DELETE = ["file_delete", { path: "a.txt" }];

  it("waits only while a console is open on its own workspace", async () => {
    const w = await watched({ "a.txt": "a" });
    const agent = w.agent();
    await agent.fails("approval_required", ...DELETE);
    const close = await w.open();
    await w.agent({}, scratch({ "a.txt": "a" })).fails("approval_required", ...DELETE);
    await w.agent({ approve: () => undefined }).fails("approval_required", ...DELETE);
    await w.agent({ max_wait: 0 }).fails("approval_required", ...DELETE);

    const call = agent.fails("approval_required", ...DELETE);
    const { id } = await w.waiting();
    await close();
    await call;
    expect((await w.answer(id, { allow: true })).text).toContain("Make the same call again");
    await agent.ok(...DELETE);
  });

  it("does not wait for a console that was killed", async () => {
    const w = await watched({ "a.txt": "a" });
    const killed = started(["ui", "-p", "0", "--root", w.root]);
    await eventually(() => expect(killed.stdout).toHaveLength(1));
    const { origin, hash } = new URL(killed.stdout[0]);
    const events = await restClient(origin, hash.split("=")[1]).request("/v1/events", {
      headers: { "devtools-console": "open" },
    });
    await events.body.getReader().read();
    killed.child.kill("SIGKILL");
    await killed.exited;
    const [left] = readdirSync(path.join(w.home, "consoles"));
    utimesSync(path.join(w.home, "consoles", left), 1, 1);
    await w.agent().fails("approval_required", ...DELETE);
  });

  it("ends as approval_required at max_wait over MCP, not as a job", async () => {
    const w = await watched({ "a.txt": "a" });
    await w.open();
    const { call } = await connect("stdio", "2025-06-18", ["--root", w.root, "--max-wait", "4000"]);
    expect(textOf(await call(...DELETE))).toMatch(/approval_required.*answer in the console/s);
    expect((await w.get("/questions")).questions).toEqual([
      expect.not.objectContaining({ waits_until: expect.any(String) }),
    ]);
  });

  it("gives one yes to one call, is answered once, and goes when its call is cancelled", async () => {
    const w = await watched();
    await w.open();
    const agent = w.agent({ mode: "ask" });
    const heard = [];
    agent.registry.on("event", (event) => event.type === "approval" && heard.push(event.answer ?? event.state));
    const controller = new AbortController();
    const run = () => agent.call("shell_exec", { command: "echo ran >> log" }, { signal: controller.signal });

    const single = run();
    const { id } = await w.waiting();
    const answers = await Promise.all([1, 2, 3].map(() => w.answer(id, { allow: true })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
    expect([(await single).success, heard]).toEqual([true, ["asked", "once"]]);

    const twins = [run(), run()];
    await eventually(() => expect(readdirSync(path.join(w.home, "waiting"))).toHaveLength(2));
    expect((await w.answer(id, { allow: true })).data.was_waiting).toBe(true);
    await Promise.race(twins);
    await w.waiting();
    controller.abort();
    expect((await Promise.all(twins)).map(({ error }) => error?.code).sort()).toEqual(["cancelled", undefined]);
    expect([w.read("log"), await w.get("/questions")]).toEqual(["ran\nran\n", { questions: [] }]);
  });

  it("names the folder in which a command would run", async () => {
    const w = await watched({ "live/a.txt": "a" });
    const agent = w.agent({ mode: "ask" });
    await agent.fails("approval_required", "shell_exec", { command: "make clean" });
    await agent.fails("approval_required", "shell_exec", { command: "make all", repo_path: "live" });
    const { questions } = await w.get("/questions");
    expect(Object.fromEntries(questions.map(({ command, workspace }) => [command, workspace]))).toEqual({
      "make clean": undefined,
      "make all": w.at("live"),
    });
  });

  it("hides what a rule makes secret, also where this server asked it itself", async () => {
    const permissions = { ask: ["Read(private/**)"] };
    const w = await watched({ "private/a.txt": "PIN=1234\n" }, { permissions });
    const { data } = await w.tool("file_edit", {
      path: "a.txt",
      old_string: "1234",
      new_string: "5678",
      repo_path: "private",
    });
    const { hunks } = await w.get(`/questions/${data.approval.id}/diff?path=a.txt`);
    expect(hunks[0].lines).toEqual(["-PIN=<hidden>", "+PIN=<hidden>"]);
  });
});

describe("the timeline", () => {
  it("pages through every entry once, with those of folders below and none of other workspaces", async () => {
    const w = await watched({ "sub/a.txt": "" });
    const [agent, below, stranger] = [w.agent(), w.agent({}, w.at("sub")), w.agent({}, scratch())];
    for (let n = 0; n < 8; n++) {
      for (const each of [agent, below, stranger]) {
        await each.ok("file_write", { path: `${n}.txt`, content: "x" });
        await each.ok("checkpoint", { action: "create" });
        await each.fails("not_found", "file_read", { path: "absent" });
        await each.fails("invalid_arguments", "file_read", {});
      }
      // The log fills up halfway, and later holds a line that was cut short.
      if (n === 3) renameSync(path.join(w.home, "audit.jsonl"), path.join(w.home, "audit.1.jsonl"));
      if (n === 5) appendFileSync(path.join(w.home, "audit.jsonl"), '{"version":1,"ti\n');
      await w.get("/timeline");
    }
    await below.ok("todo", { action: "add", task: "Below" });

    const { entries } = await w.get("/timeline");
    const paged = [];
    for (let page = await w.get("/timeline?limit=7"); ; page = await w.get(`/timeline?limit=7&before=${page.next}`)) {
      paged.push(...page.entries);
      if (!page.next) break;
    }
    expect([entries.length, paged]).toEqual([64, entries]);
    expect(entries.filter(({ kind }) => kind !== "call").map(({ kind }) => kind)).toEqual(
      Array(16).fill(["checkpoint", "change"]).flat(),
    );
    expect((await w.get("/timeline?search=SUB/7")).entries).toMatchObject([{ files: [{ path: "sub/7.txt" }] }]);
    expect((await w.get("/timeline/sessions")).sessions).toMatchObject(
      [below, agent].map(({ registry }) => ({ id: registry.id, door: "library", changes: 8, failed_calls: 16 })),
    );
    expect((await w.get("/todos")).todos).toMatchObject([{ task: "Below", workspace: w.at("sub") }]);
  });

  it("notes what a call failed on only while a console is open, and never a message that quotes a file", async () => {
    const w = await watched({ "a.txt": "private words\n" });
    const fail = () =>
      w.agent().fails("no_match", "file_edit", { path: "a.txt", old_string: "private birds", new_string: "" });
    await fail();
    expect(readdirSync(w.home)).not.toContain("consoles");
    await w.open();
    await fail();
    const { entries } = await w.get("/timeline");
    expect(entries.map(({ subject }) => subject)).toEqual(["a.txt", undefined]);
    expect(JSON.stringify(entries)).not.toContain("private");
  });

  it("notes only the host of a URL that timed out", async () => {
    const w = await watched();
    await w.open();
    const silent = createServer(() => {}).listen(0, "127.0.0.1");
    onTestFinished(() => silent.close().closeAllConnections());
    await once(silent, "listening");
    const host = `127.0.0.1:${silent.address().port}`;
    await w
      .agent({ mode: "full" })
      .fails("timeout", "web_fetch", { url: `http://${host}/hush?key=hush`, timeout: 200 });
    const { entries } = await w.get("/timeline");
    expect(entries).toMatchObject([{ subject: host, message: `${host} was not fetched within 200 ms.` }]);
  });

  it("gives a file's diff in pages that add up to the whole, with the right line numbers", async () => {
    const old = Array.from({ length: 3000 }, (_, n) => `line ${n}`);
    const now = old.flatMap((line, n) => (n % 11 === 0 ? [] : n % 17 === 0 ? [line, `new ${n}`] : [line]));
    const w = await watched({ "a.txt": old.join("\n") });
    const { data } = await w.agent().ok("file_write", { path: "a.txt", content: now.join("\n") });
    const signs = { "+": 0, "-": 0 };
    for (let offset = 0; offset !== undefined; ) {
      const page = await w.get(`/changes/${data.change_id}/diff?path=a.txt&offset=${offset}`);
      for (const { old_start, new_start, lines } of page.hunks) {
        const side = (other) => lines.filter((line) => ![other, "\\"].includes(line[0])).map((line) => line.slice(1));
        expect(side("+")).toEqual(old.slice(old_start - 1, old_start - 1 + side("+").length));
        expect(side("-")).toEqual(now.slice(new_start - 1, new_start - 1 + side("-").length));
        for (const [sign] of lines) if (sign in signs) signs[sign]++;
      }
      offset = page.next_offset;
    }
    const [file] = (await w.get(`/changes/${data.change_id}/files`)).files;
    expect([file.additions, file.deletions, old.length + signs["+"] - signs["-"]]).toEqual([
      signs["+"],
      signs["-"],
      now.length,
    ]);
  });
});

describe("taking back", () => {
  it("withholds a secret in a diff, a conflict and a reply, under any name that it was moved to", async () => {
    const w = await watched({ ".env": "KEY=hush1\n" });
    const agent = w.agent({ mode: "full" });
    await agent.ok("checkpoint", { action: "create" });
    const edit = async (old_string, new_string) =>
      (await agent.ok("file_edit", { path: ".env", old_string, new_string })).data.change_id;
    const [first, second] = [await edit("hush1", "hush2"), await edit("hush2", "hush3")];
    const replies = [
      await w.get(`/changes/${first}/diff?path=.env`),
      await w.post(`/v1/changes/${first}/undo`, {}),
      await w.post(`/v1/changes/${second}/undo`, {}),
    ];
    expect(replies).toMatchObject([
      { error: { code: "denied" } },
      { status: 409, data: { later_changes: [second] } },
      { status: 200 },
    ]);
    expect([w.read(".env"), JSON.stringify(replies)]).toEqual(["KEY=hush2\n", expect.not.stringContaining("hush")]);

    await agent.ok("file_move", { path: ".env", destination: "plain.txt" });
    await agent.ok("file_move", { path: "plain.txt", destination: "other.txt" });
    const { id } = (await w.get("/timeline?search=checkpoint")).entries[0];
    expect((await w.get(`/checkpoints/${id}/files`)).files.map(({ withheld }) => withheld)).toEqual([true, true]);
  });

  it("restores a checkpoint of the CLI, but not one whose name has moved since it was shown", async () => {
    const w = await watched({ "a.txt": "a" });
    const agent = w.agent({ oneShot: true });
    const mark = async () => {
      await agent.ok("checkpoint", { action: "create", name: "turn" });
      return (await w.get("/timeline?search=turn")).entries[0].id;
    };
    const moved = await mark();
    await agent.ok("file_write", { path: "kept.txt", content: "k" });
    const current = await mark();
    await agent.ok("file_move", { path: "a.txt", destination: "b/b.txt" });
    expect((await w.post(`/v1/checkpoints/${moved}/restore`)).status).toBe(404);
    expect((await w.get(`/checkpoints/${current}/files`)).files).toMatchObject([{ path: "b/b.txt", from: "a.txt" }]);
    expect((await w.post(`/v1/checkpoints/${current}/restore`)).status).toBe(200);
    expect(readdirSync(w.root)).toEqual(["a.txt", "kept.txt"]);
  });

  it("restores no more than the list of files held", async () => {
    const w = await watched({ "a.txt": "a" });
    const agent = w.agent();
    await agent.ok("checkpoint", { action: "create" });
    const route = `/checkpoints/${(await w.get("/timeline")).entries[0].id}`;
    await agent.ok("file_write", { path: "seen.txt", content: "x" });
    const { through } = await w.get(`${route}/files`);
    await agent.ok("file_write", { path: "unseen.txt", content: "x" });
    const restore = (body) => w.post(`/v1${route}/restore`, body);
    expect([await restore({ through }), await restore({ thru: through }), readdirSync(w.root)]).toMatchObject([
      { status: 409, error: { hint: expect.stringContaining("restore again") } },
      { status: 400 },
      ["a.txt", "seen.txt", "unseen.txt"],
    ]);

    const now = await w.get(`${route}/files`);
    await w.agent().ok("file_write", { path: "others.txt", content: "x" });
    expect((await restore({ through: now.through })).status).toBe(200);
    expect(readdirSync(w.root)).toEqual(["a.txt", "others.txt"]);
  });

  it("names beforehand the files that may be somebody else's work", async () => {
    const w = await watched({ "mine.txt": "a" });
    const agent = w.agent();
    await agent.ok("checkpoint", { action: "create" });
    await agent.ok("file_write", { path: "agents.txt", content: "x" });
    const { job_id } = (await agent.ok("shell_exec", { command: "read line", background: true })).data;
    w.write({ "mine.txt": "typed meanwhile" });
    await agent.ok("shell_job", { action: "input", job_id, text: "end" });
    await agent.ok("shell_job", { action: "output", job_id, timeout: 600_000 });
    const { entries } = await w.get("/timeline");
    const details = await Promise.all(entries.map(({ kind, id }) => w.get(`/${kind}s/${id}`)));
    expect(details.map(({ doubtful }) => doubtful)).toEqual([["mine.txt"], [], ["mine.txt"]]);
  });

  it("keeps to the server's deny rules and roots, whatever tools it offers, and refuses bad input", async () => {
    const w = await watched({}, { tools: ["file_read"], permissions: { deny: ["Edit(locked.txt)"] } });
    const write = async (name) => (await w.agent().ok("file_write", { path: name, content: "x" })).data.change_id;
    const [locked, plain] = [await write("locked.txt"), await write("plain.txt")];
    const undo = async (id, body) => (await w.post(`/v1/changes/${id}/undo`, body)).status;
    const refused = [
      undo(locked),
      undo(plain, { pth: "plain.txt" }),
      undo(plain, { path: "" }),
      undo(plain, { path: "locked.txt" }),
      undo("999-zzzz"),
      undo(Number.parseInt(plain, 10)),
    ];
    expect(await Promise.all(refused)).toEqual([403, 400, 400, 404, 404, 404]);
    const routes = [
      "/v1/timeline?limit=0",
      `/v1/changes/${plain}/files?offset=-1`,
      `/v1/changes/${plain}/diff`,
      "/v1/commands/1",
      "/ui/..%2fcli.js",
    ];
    expect(await Promise.all(routes.map(async (route) => (await w.request(route)).status))).toEqual([
      400, 400, 400, 404, 404,
    ]);
    expect([await undo(plain), await undo(plain), readdirSync(w.root)]).toEqual([200, 409, ["locked.txt"]]);

    await w.agent().ok("shell_exec", { command: "mkdir sub; touch sub/in.txt" });
    const { change_id } = (await w.agent().ok("shell_exec", { command: "echo in > sub/in.txt; echo out > out.txt" }))
      .data;
    const narrow = await serve(w.agent({}, w.at("sub")).registry, { port: 0, token: TOKEN });
    onTestFinished(() => narrow.close());
    const { post, request } = restClient(narrow.url);
    expect((await (await request(`/v1/changes/${change_id}/files`)).json()).files).toMatchObject([{ path: "in.txt" }]);
    expect((await post(`/v1/changes/${change_id}/undo`, {})).status).toBe(403);
    expect((await post(`/v1/changes/${change_id}/undo`, { path: "in.txt" })).status).toBe(200);
    expect([w.read("sub/in.txt"), w.read("out.txt")]).toEqual(["", "out\n"]);
  });
});

it("needs the token for every route of the console that the OpenAPI document lists", async () => {
  const w = await watched();
  const { paths } = await (await w.request("/openapi.json")).json();
  const routes = Object.entries(paths).flatMap(([route, methods]) =>
    Object.entries(methods).flatMap(([method, { tags }]) =>
      tags[0] === "console" ? [[route.replace("{id}", "1"), { method }]] : [],
    ),
  );
  expect(routes.length).toBeGreaterThan(15);
  for (const [route, init] of routes) {
    expect((await fetch(w.url + route, init)).status).toBe(401);
    expect(await (await w.request(route, init)).text()).not.toContain("There is no route");
  }
});

it("gives the console's URL to no command that a tool runs", async () => {
  const { code, stdout } = await cli(scratch(), ["ui", "-p", "0"], { env: { DEVTOOLS_INSIDE_TOOL: "1" } });
  expect([code, stdout]).toEqual([3, ""]);
});
