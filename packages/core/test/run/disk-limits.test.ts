import { readdirSync, statSync, truncateSync, utimesSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { missing, scratch, workspace, writeFiles } from "../../../../test/support/workspace.js";

const MEGABYTE = 1024 * 1024;

/** Sparse files, which have a size and take no room. Each entry is [megabytes, days since it was used]. */
function stateWith(folder, entries, fileOf = (name) => name) {
  const home = scratch();
  for (const [name, [megabytes, days]] of Object.entries(entries)) {
    writeFiles(path.join(home, folder), { [fileOf(name)]: "" });
    truncateSync(path.join(home, folder, fileOf(name)), megabytes * MEGABYTE);
    const time = new Date(Date.now() - days * 24 * 60 * 60_000);
    utimesSync(path.join(home, folder, name), time, time);
  }
  return { home, left: () => readdirSync(path.join(home, folder)).filter((name) => name in entries) };
}

it("drops logs older than 7 days, and the oldest beyond 1 GB", async () => {
  const { home, left } = stateWith("logs", { recent: [600, 1], crowded: [600, 2], stale: [1, 8] });
  const { data } = await workspace({}, { home }).ok("shell_exec", { command: "seq 20000" });
  await expect.poll(left, { timeout: 30_000 }).toEqual(["recent"]);
  expect(statSync(data.log_path).size).toBe(data.stdout.length);
});

it.skipIf(missing("cc"))("drops builds unused for 30 days, and the least used beyond 1 GB", async () => {
  const builds = { recent: [600, 10], crowded: [600, 20], stale: [1, 31] };
  const { home, left } = stateWith("builds", builds, (name) => `${name}/program`);
  await workspace({ "a.c": "int main() {}" }, { home }).ok("file_run", { path: "a.c" });
  await expect.poll(left, { timeout: 30_000 }).toEqual(["recent"]);
});
