// The console in Chromium, on a journal that a stdio MCP server in another process has filled.
// BENCH_CONSOLE_CHANGES sets a smaller journal, to try the suite.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { scratch } from "../lib/material.mjs";
import { median, race } from "../lib/measure.mjs";
import { BIN, devtools } from "../lib/servers.mjs";

const CHANGES = Number(process.env.BENCH_CONSOLE_CHANGES ?? 10_000);
const ROUNDS = CHANGES < 10_000 ? 2 : 7;

const withinASecond = (job, ours) => ({ job, unit: "ms", ours, target: "under 1,000", met: ours < 1000 });

async function startConsole(root) {
  const args = [BIN, "ui", "-p", "0", "--root", root, "--check", "off"];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(child.stdout, "data");
  return { url: String(line).trim(), stop: () => child.kill() && once(child, "exit") };
}

/** Looks on every frame. Playwright's own waits look less and less often. */
const untilShown = (page, selector, text) =>
  page.waitForFunction(
    ([selector, text]) => [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text)),
    [selector, text],
  );

/** From navigating until the timeline and the newest diff are drawn. The server and the browser's profile are new. */
async function firstLoad(browser, root) {
  const timed = (load) => async () => {
    const [server, page] = await Promise.all([startConsole(root), browser.newPage()]);
    const started = performance.now();
    await load(page, server.url);
    const ms = performance.now() - started;
    await Promise.all([page.close(), server.stop()]);
    return { ms };
  };
  const ours = timed(async (page, url) => {
    await page.goto(url, { waitUntil: "commit" });
    await untilShown(page, ".d2h-ins", `value = ${CHANGES - 1};`);
  });
  const bare = timed(async (page, url) => {
    await page.goto(new URL("/healthz", url).href, { waitUntil: "commit" });
    await untilShown(page, "body", "ok");
  });
  const times = await race({ ours, bare }, { rounds: ROUNDS, warmUp: 1 });
  const job = `console: from opening the page to the timeline and a diff, with ${CHANGES.toLocaleString("en")} changes`;
  return { ...withinASecond(job, times.ours), floor: { "a page of one line": times.bare } };
}

async function liveChanges(page, agent) {
  const times = [];
  for (let round = 0; round < 3 * ROUNDS; round++) {
    // Not in step with the server's looks at the state folder.
    await page.waitForTimeout(300 + ((round * 37) % 150));
    await agent.call("file_write", { path: `live-${round}.txt`, content: "x" });
    const started = performance.now();
    await untilShown(page, ".entry", `live-${round}.txt`);
    times.push(performance.now() - started);
  }
  return [
    withinASecond("console: from another process's reply until its change is shown", median(times)),
    withinASecond(`console: the same, slowest of ${times.length}`, Math.max(...times)),
  ];
}

async function largeDiff(page, agent) {
  const content = Array.from({ length: 200_000 }, (_, n) => `export const value${n} = compute(${n}, "a");\n`).join("");
  await agent.call("file_write", { path: "large.js", content });
  await untilShown(page, ".entry", "large.js");
  await page.evaluate(() => {
    globalThis.longestTask = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries())
        globalThis.longestTask = Math.max(globalThis.longestTask, duration);
    }).observe({ type: "longtask" });
  });
  const started = performance.now();
  await page.click(".entry");
  await untilShown(page, ".d2h-ins", "value0");
  const ours = performance.now() - started;
  await page.waitForTimeout(500);
  const size = `${(content.length / 2 ** 20).toFixed(1)} MB`;
  return [
    { job: `console: from a click to the first page of a diff of ${size}`, unit: "ms", ours },
    {
      job: "console: the longest that the page is busy meanwhile",
      unit: "ms",
      ours: await page.evaluate("longestTask"),
    },
  ];
}

/** With no console open, only a call that fails or asks looks for one. */
async function agentsCost(watched, unwatched) {
  const fails = (agent) => () => agent.call("file_read", { path: "absent" }, { mayFail: true });
  const times = await race({ open: fails(watched), none: fails(unwatched) }, { rounds: 30 * ROUNDS });
  const job = "console: a failing call, while a console is open on its workspace";
  return { job, unit: "ms", ours: times.open, floor: { "with none": times.none } };
}

export default async function consoleSuite() {
  const [root, usualHome] = [scratch(), process.env.DEVTOOLS_HOME];
  const unwatched = await devtools(scratch(), "--check", "off");
  // A full journal would slow the suites that follow.
  process.env.DEVTOOLS_HOME = scratch();
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const [browser, agent] = await Promise.all([chromium.launch({ executablePath }), devtools(root, "--check", "off")]);
  let server;
  try {
    for (let n = 0; n < CHANGES; n++) {
      await agent.call("file_write", { path: `src/file${n % 200}.js`, content: `export const value = ${n};\n` });
    }
    const rows = [await firstLoad(browser, root)];
    server = await startConsole(root);
    const page = await browser.newPage();
    await page.goto(server.url);
    await untilShown(page, ".entry", "file");
    rows.push(...(await liveChanges(page, agent)), ...(await largeDiff(page, agent)));
    return [...rows, await agentsCost(agent, unwatched)];
  } finally {
    process.env.DEVTOOLS_HOME = usualHome;
    await Promise.all([browser.close(), agent.close(), unwatched.close(), server?.stop()]);
  }
}
