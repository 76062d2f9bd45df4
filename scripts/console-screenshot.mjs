// Takes docs/console.png: two stdio MCP servers work on a small project while its console is open. Needs `chromium`.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import sharp from "sharp";
import { cleanUp, scratch } from "../bench/lib/material.mjs";
import { BIN, devtools } from "../bench/lib/servers.mjs";

const FILES = {
  "tsconfig.json": '{"compilerOptions": {"strict": true}}',
  "README.md": "# Shop\n",
  "package.json": JSON.stringify({ scripts: { test: "exit 1", dev: "echo Listening on port 3000; sleep 600" } }),
  "src/item.ts": "export type Item = { price: number; count: number };\n",
  "src/checkout.ts": 'import { total } from "./cart";\n\nexport const pay = () => total([]);\n',
  "src/cart.ts": `import type { Item } from "./item";

/** What the customer pays, in cents. */
export function total(items: Item[]) {
  let sum = 0;
  for (const item of items) {
    sum += item.price * item.count;
  }
  return sum;
}
`,
};
const TASKS = ["Add discounts to the cart", "Pass them from checkout", "Make the tests pass", "Update the changelog"];

const root = path.join(scratch(), "shop");
mkdirSync(path.join(root, "src"), { recursive: true });
for (const [name, content] of Object.entries(FILES)) writeFileSync(path.join(root, name), content);

const server = spawn(process.execPath, [BIN, "ui", "-p", "0", "--root", root], { stdio: ["ignore", "pipe", "ignore"] });
const url = String((await once(server.stdout, "data"))[0]).trim();
const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const flags = ["--ask", "Bash(npm install *)", "--deny", "Bash(git push *)", "--check-timeout", "120000"];
const [agent, other] = await Promise.all([devtools(root, ...flags), devtools(root, ...flags)]);
try {
  const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
  const press = (name) => page.getByRole("button", { name }).click();
  const run = (who, command) => who.call("shell_exec", { command }, { mayFail: true });
  const edit = (file, ...pairs) =>
    agent.call("multi_edit", {
      path: file,
      edits: pairs.map(([old_string, new_string]) => ({ old_string, new_string })),
    });
  await page.goto(url);
  await page.waitForSelector(".welcome");

  for (const task of TASKS) await agent.call("todo", { action: "add", task });
  for (const id of [1, 2]) await agent.call("todo", { action: "complete", id });
  await agent.call("todo", { action: "update", id: 3, status: "in_progress" });
  await other.call("file_edit", { path: "README.md", old_string: "Shop", new_string: "The shop" });
  await Promise.all([run(other, "npm install --offline"), press("Allow always")]);
  await run(other, "git push origin main");
  await agent.call("checkpoint", { action: "create", name: "before-discounts" });
  await agent.call("file_write", { path: "src/discount.ts", content: "export const SALE = 0.2;\n" });
  await edit(
    "src/cart.ts",
    ["items: Item[]", "items: Item[], off: number"],
    ["return sum;", "return Math.round(sum * (1 - off));"],
  );
  await edit("src/checkout.ts", ['cart";\n', 'cart";\nimport { SALE } from "./discount";\n'], ["[])", "[], SALE)"]);
  await run(agent, "npm test");
  await fetch(new URL("/v1/tools/shell_exec", url), {
    method: "POST",
    headers: { authorization: `Bearer ${url.split("=")[1]}`, "devtools-session": "server" },
    body: JSON.stringify({ command: "npm run dev", background: true }),
  });

  await page.click('a.entry:has-text("cart.ts")');
  await press("Side by side");
  await page.waitForSelector("text=Listening on port");
  const asked = run(agent, "npm install --save-dev vitest");
  await page.waitForSelector('.question .primary[aria-disabled="false"]');
  const picture = await page.screenshot();
  await Promise.all([asked, press("Refuse")]);
  await sharp(picture).png({ palette: true, dither: 0 }).toFile("docs/console.png");
} finally {
  server.kill();
  await Promise.all([browser.close(), agent.close(), other.close(), once(server, "exit")]);
  cleanUp();
}
