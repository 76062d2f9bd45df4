import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { cli } from "../../../test/support/cli.js";
import { eventually, servedByCommand, TOKEN } from "../../../test/support/doors.js";
import { missing, workspace } from "../../../test/support/workspace.js";
import { newPage, openPage, startAgent, startConsole } from "./support.js";

/** A workspace with a console that is open, and an agent. */
async function watched(files, ...agentFlags) {
  const space = workspace(files);
  const [server, agent] = await Promise.all([startConsole(space.root), startAgent(space.root, ...agentFlags)]);
  const view = await openPage(server.url);
  await view.shows(".welcome", "Connect an agent");
  return { ...space, ...view, server, agent };
}

describe.skipIf(missing("chromium"))("the console", { timeout: 240_000 }, () => {
  it("shows what an agent in another process changes, and takes it back", async () => {
    const files = { "a.js": "const one = 1;\n", "b.txt": "b\n", "c.txt": "c\n" };
    const w = await watched(files, "--check", "syntax", "--deny", "Bash(git push *)");
    const disk = () => Object.keys(files).map(w.read);
    expect(w.page.url()).not.toContain("token");
    await w.isAccessible();

    await w.agent("checkpoint", { action: "create", name: "start" });
    await w.shows("#detail h2", "start");
    await w.agent("file_edit", { path: "a.js", old_string: "1;", new_string: "(2;" });
    await w.shows(".entry", "new error");
    await w.shows(".diagnostics", "a.js:1");
    await w.shows(".d2h-ins .hljs-keyword", "const");
    await w.agent("file_edit", { path: "a.js", old_string: "(2;", new_string: "3;" });
    await w.agent("shell_exec", { command: "echo B > b.txt; echo C > c.txt" });
    await w.agent("shell_exec", { command: "git push" });
    await w.agent("file_edit", { path: "b.txt", old_string: "absent", new_string: "x" });
    await w.agent("todo", { action: "add", task: "Write the docs" });
    await cli(w.root, ["file_write", "other.txt", "mine"]);
    await w.shows(".entry", "syntax valid");
    await w.shows(".entry-call", /git push.*denied by the rules/);
    await w.shows(".entry-call", /b\.txt.*no match/);
    await w.shows(".todos", "Write the docs");
    await w.shows(".entries h3", "Single calls");
    await w.shows(".entries h3", "MCP session");

    // The first edit is still the one in view, and the second is in its way.
    await w.press("Undo");
    await w.shows(".notice", /Conflict\..*const one = 3;/s);
    expect(disk()).toEqual(["const one = 3;\n", "B\n", "C\n"]);
    await w.press("Side by side");
    await w.shows(".d2h-files-diff tr", /const one = 1;.*const one = \(2;/s);
    await w.isAccessible();

    await w.choose("echo B");
    await w.press("Undo file b.txt");
    await w.shows("#detail .tag", "partly undone");
    expect(disk()).toEqual(["const one = 3;\n", "b\n", "C\n"]);
    await w.press("Redo file b.txt");
    await w.shows(".entry", "Redo, undoing");
    await w.lacks("#detail .facts .tag");
    await w.press("Undo");
    await w.shows("#detail .facts .tag", /^undone$/);
    expect(disk()).toEqual(["const one = 3;\n", "b\n", "c\n"]);
    await w.press("Redo");
    await w.shows(".notice", "Redone.");
    expect(disk()).toEqual(["const one = 3;\n", "B\n", "C\n"]);

    await w.page.locator(".entry-checkpoint").click();
    await w.shows(".toolbar", "3 files");
    await w.shows(".d2h-ins", "const one = 3;");
    await w.isAccessible();
    await w.press("Restore");
    await w.shows("#detail", "No file differs.");
    expect([...disk(), w.read("other.txt")]).toEqual([...Object.values(files), "mine"]);
    expect(await w.agent("checkpoint", { action: "diff" })).toContain("cancel out");
    await w.choose("Restore of start");
    await w.press("Redo");
    await w.shows(".notice", "Redone.");
    expect(disk()).toEqual(["const one = 3;\n", "B\n", "C\n"]);
    // The same button would now take the work back again, and must say so.
    await w.shows(".detail-head button", "Undo");

    await w.page.getByLabel("Session", { exact: true }).selectOption("one-shot");
    await eventually(async () =>
      expect(await w.page.locator(".entry").allTextContents()).toEqual([expect.stringContaining("other.txt")]),
    );
  });

  it("puts questions first, and the waiting call goes on with the answer", async () => {
    const w = await watched({ "a.txt": "old\n", "gone.txt": "x" }, "--mode", "ask");
    const edit = (from, to) => w.agent("file_edit", { path: "a.txt", old_string: from, new_string: to });

    let call = edit("old", "new");
    await w.shows(".question", /Allow file_edit\?.*mode ask.*waits/s);
    await w.shows(".question .d2h-ins", "new");
    await eventually(async () => expect(await w.page.title()).toMatch(/^\(1\)/));
    await w.isAccessible();
    await w.page.getByLabel("Reason for a no").fill("Keep it <b>short</b>.");
    await w.page.keyboard.press("Enter");
    expect(await call).toContain("The user said no: Keep it <b>short</b>.");
    expect(w.read("a.txt")).toBe("old\n");
    await w.shows(".entry-call", /refused.*Keep it <b>short<\/b>\./);
    await w.lacks(".question");

    // The second tab does not hear that the question was answered.
    call = w.agent("shell_exec", { command: "echo ran >> log.txt" });
    const other = await openPage(w.server.url);
    await other.shows(".question pre", "echo ran >> log.txt");
    await other.page.route("**/v1/questions", () => {});
    await w.press("Allow once");
    expect(await call).toContain("log.txt");
    await other.press("Allow always");
    await other.shows(".toast", "did not count");
    expect([w.read("log.txt"), await w.page.locator(".rules li").count()]).toEqual(["ran\n", 0]);
    await w.lacks(".question");

    call = edit("old", "one");
    await w.press("Allow always");
    await call;
    await edit("one", "two");
    expect(w.read("a.txt")).toBe("two\n");
    await w.page.getByRole("button", { name: /^Take back Edit/ }).click();
    await w.lacks(".rules li");
    call = edit("two", "three");
    await w.press("Refuse");
    expect([await call, w.read("a.txt")]).toEqual([expect.stringContaining("The user said no."), "two\n"]);
    await w.lacks(".question");

    const command = cli(w.root, ["file_delete", "gone.txt", "--max-wait", "600000"]);
    await w.shows(".question", "delete gone.txt");
    await w.press("Allow once");
    expect([(await command).code, w.exists("gone.txt")]).toEqual([0, false]);
  });

  it("keeps users' text as text and secrets out, and gives another site nothing", async () => {
    const markup = '<img src=x id="injected" onerror=alert(1)>';
    const secret = "sk-live-12345";
    const w = await watched({ ".env": `KEY=${secret}\n`, "a.html": "-- one\nplain\n" });
    const replies = [];
    w.page.on(
      "response",
      (response) => response.url().endsWith("/events") || replies.push(response.text().catch(() => "")),
    );

    await w.agent("checkpoint", { action: "create", name: markup });
    await w.agent("todo", { action: "add", task: markup });
    await w.agent("file_write", { path: `${markup}\u202e.${markup}`, content: markup });
    await w.shows(".file-head", `${markup}\\u202e`);
    await w.agent("file_write", {
      path: "a.html",
      content: `++ two\n${markup}\r@@ -1 +1 @@\n<script>alert(1)</script>\n`,
    });
    await w.agent("shell_exec", { command: `: '${markup}'; echo MORE=${secret.slice(0, 3)}x >> .e""nv` });
    await w.page.locator(".entry-checkpoint").click();
    await w.shows("#detail h2", markup);
    await w.shows(".d2h-del", "-- one");
    await w.shows(".d2h-ins", `${markup}\\u000d@@ -1 +1 @@`);
    await w.shows(".d2h-ins", "<script>alert(1)</script>");
    await w.shows(".file", /\.env.*withheld by the permissions/s);
    await w.shows(".todos", markup);

    const call = w.agent("file_edit", { path: ".env", old_string: secret, new_string: `${secret}6` });
    await w.shows(".question .d2h-ins", "KEY=<hidden>");
    await w.choose(": '<img");
    await w.shows("#detail pre", markup);
    await w.press("Undo");
    await w.shows(".notice", "Undone.");
    expect(w.read(".env")).toBe(`KEY=${secret}\n`);
    expect(await w.page.locator("#injected, body script").count()).toBe(0);
    expect((await Promise.all(replies)).join()).not.toContain(secret);

    // Even a site that knew the token.
    const { origin, url } = w.server;
    const headers = { authorization: `Bearer ${url.split("=")[1]}` };
    const open = async () => (await (await fetch(`${origin}/v1/questions`, { headers })).json()).questions;
    const [{ id }] = await open();
    const site = createServer((_, response) =>
      response.setHeader("content-type", "text/html").end(`<iframe src="${url}"></iframe>`),
    );
    await once(site.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void site.close());
    const foreign = await newPage();
    await foreign.goto(`http://127.0.0.1:${site.address().port}`);
    const tries = await foreign.evaluate(
      ([origin, headers, id]) =>
        Promise.all(
          [
            fetch(`${origin}/v1/timeline`, { headers }),
            fetch(`${origin}/v1/approvals/${id}`, { method: "POST", headers, body: '{"allow":true}' }),
            fetch(`${origin}/v1/approvals/${id}`, { method: "POST", mode: "no-cors", body: '{"allow":true}' }),
          ].map((reply) =>
            reply.then(
              (response) => response.status,
              () => 0,
            ),
          ),
        ),
      [origin, headers, id],
    );
    expect([tries, foreign.frames()[1].url().startsWith(origin), (await open()).length]).toEqual([[0, 0, 0], false, 1]);
    await w.press("Refuse");
    await call;
  });

  it("draws only a page of what is large, and catches up after the server was away", async () => {
    const w = await watched({});
    const script = `const { writeFileSync: write } = require("fs");
      write("a-big.txt", Array.from({ length: 200000 }, (_, n) => "line " + n + " ".repeat(38)).join("\\n"));
      write("b-line.js", "x".repeat(1e6));
      write("c.bin", Buffer.from([0, 1, 2, 0]));
      for (let n = 100; n < 220; n++) write("f" + n, "file " + n);`;
    w.write({ "make.cjs": script });
    await w.agent("file_run", { path: "make.cjs" });
    await w.shows(".toolbar", "1–50 of 123 files");
    await w.shows(".file-note", "199,601 more lines");
    await w.press("Show more");
    await w.shows(".d2h-ins", "line 799 ");
    await w.page.locator(".file-list button", { hasText: "b-line.js" }).click();
    await w.shows(".d2h-ins", "more characters on this line");
    await w.page.locator(".file-list button", { hasText: "c.bin" }).click();
    await w.shows(".file-note", "Binary");
    expect(await w.page.locator("tr").count()).toBeLessThan(1000);
    await w.press("Next files");
    await w.shows(".d2h-ins", "file 147");

    w.server.child.kill("SIGKILL");
    await w.shows("[role=alert]", "The server is not answering.");
    await w.isAccessible();
    await w.agent("file_write", { path: "meanwhile.txt", content: "x" });
    await startConsole(w.root, ["-p", new URL(w.server.url).port]);
    await w.shows(".entry", "meanwhile.txt");
    await w.lacks(".banner");
    await w.press("Undo");
    await w.shows(".notice", "Changed 123 files.");
    expect([w.exists("a-big.txt"), w.exists("meanwhile.txt")]).toEqual([false, true]);
  });

  it("works by keyboard in a narrow window on devtools serve, with the live output of its commands", async () => {
    const w = workspace({ "a.txt": "a\n" });
    const { url, tool } = await servedByCommand(w.root, ["--check", "off"]);
    for (const content of ["first\n", "second\n"]) await tool("file_write", { path: `${content.trim()}.txt`, content });
    const view = await openPage(`${url}/ui#token=wrong`, { viewport: { width: 375, height: 800 } });
    const { page, shows } = view;
    const tabTo = async (text) => {
      const focused = () =>
        page.evaluate(() => document.activeElement.matches("a, button") && document.activeElement.textContent);
      for (let presses = 0; presses < 20 && !String(await focused()).includes(text); presses++)
        await page.keyboard.press("Tab");
      expect(await focused()).toContain(text);
    };
    await shows("#sign-in", "The token is wrong.");
    await view.isAccessible();
    await page.getByLabel("Token").fill(TOKEN);
    await page.keyboard.press("Enter");

    await shows(".entry", "second.txt");
    await tabTo("second.txt");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await shows(".d2h-ins", "first");
    await view.isAccessible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
    await tabTo("Undo");
    await shows('.detail-head [aria-disabled="false"]', "Undo");
    await page.keyboard.press("Enter");
    await shows(".notice", "Undone.");
    expect([w.exists("first.txt"), w.exists("second.txt")]).toEqual([false, true]);

    await page.goBack();
    const command = "printf '\\033[32m%s\\033[0m\\n' start\"ed\"; read word; echo got $word; exit 3";
    const { data } = await tool("shell_exec", { command, background: true }, "agent");
    await page.locator(".commands a", { hasText: /running.*started/ }).click();
    await shows(".output", /^started\n$/);
    await tool("shell_job", { action: "input", job_id: data.job_id, text: "it" }, "agent");
    await shows(".output", "got it");
    await shows("#detail .tag", "exit 3");
    await view.isAccessible();
  });
});
