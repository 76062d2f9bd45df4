// A real `devtools ui`, a real stdio MCP server as the agent, and Chromium, each a process of its own.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { eventually, started, textOf } from "../../../test/support/doors.js";
import { BIN } from "../../../test/support/workspace.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

let browser: ReturnType<typeof chromium.launch> | undefined;
afterAll(async () => (await browser)?.close());

export async function startConsole(root, flags = ["-p", "0"]) {
  const command = started(["ui", "--root", root, "--check", "off", ...flags]);
  await eventually(() => expect(command.stdout, command.stderr.join()).toHaveLength(1));
  return { ...command, url: command.stdout[0], origin: new URL(command.stdout[0]).origin };
}

/** Gives a function that calls a tool, and gives the reply's text. */
export async function startAgent(root, ...flags) {
  const client = new Client({ name: "agent", version: "1" });
  const args = [BIN, "mcp", "--root", root, "--max-wait", "600000", ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: process.env }));
  onTestFinished(() => client.close());
  return async (name, input) =>
    textOf(await client.callTool({ name, arguments: input }, undefined, { timeout: 600_000 }));
}

export async function newPage(options = {}) {
  browser ??= chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  });
  const context = await (await browser).newContext({ viewport: { width: 1400, height: 900 }, ...options });
  context.setDefaultTimeout(60_000);
  onTestFinished(() => context.close());
  return context.newPage();
}

/** The test fails if the page throws, breaks its policy, or talks to another server. */
export async function openPage(url, options) {
  const page = await newPage(options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(`${new URL(url).origin}/`) || faults.push(request.url()));
  onTestFinished(() => expect(faults).toEqual([]));
  await page.goto(url);
  return {
    page,
    shows: (selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor(),
    lacks: (selector) => page.locator(selector).first().waitFor({ state: "detached" }),
    press: (name) => page.getByRole("button", { name, exact: true }).first().click(),
    choose: (text) => page.locator("a.entry").filter({ hasText: text }).first().click(),
    /** In both themes, by all of axe's rules, however slight. */
    async isAccessible() {
      await page.evaluate(AXE);
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
      }
    },
  };
}
