import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { eventually, served, TOKEN } from "../../../test/support/doors.js";
import { notPosix } from "../../../test/support/systems.js";
import { missing } from "../../../test/support/workspace.js";

it.skipIf(notPosix || missing("chromium"))(
  "asks for the token, shows the tools as text, and tries a call",
  async () => {
    const markup = '<img src="x" id="injected">';
    const { url, registry } = await served({ "a.txt": `hello ${markup}\n` });
    registry.register({
      definition: { name: "odd", description: markup, parameters: { type: "object" } },
      execute() {},
    });
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    const origins = new Set();
    const errors = [];
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    page.on("pageerror", (error) => errors.push(error));
    const shows = (selector, text) => eventually(async () => expect(await page.textContent(selector)).toContain(text));

    await page.goto(`${url}/docs`);
    await page.fill("#token", "wrong");
    await page.keyboard.press("Enter");
    await shows("#sign-in-error", "The token is wrong.");
    await page.fill("#token", TOKEN);
    await page.keyboard.press("Enter");

    await page.click('a[href="#odd"]');
    await shows("#about", markup);
    await page.click('a[href="#file_read"]');
    await shows("#about", "total_lines");
    await page.fill("#body", '{"path": "a.txt"}');
    await page.click("#send");
    await shows("#reply", `hello ${markup}`);
    await shows("#status", "200");
    expect(await page.locator("#injected").count()).toBe(0);
    expect(await page.textContent("#curl")).not.toContain(TOKEN);

    await page.reload();
    await page.fill("#filter", "healt");
    await page.click('a[href="#checkHealth"]');
    await shows("#about", "/healthz");
    await page.click("#send");
    await shows("#reply", '"status": "ok"');
    expect([[...origins], errors]).toEqual([[url], []]);
  },
);
