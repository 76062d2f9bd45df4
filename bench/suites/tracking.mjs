// What tracking adds to a command, against `git status` in the same clone, and kills while it works.
// TRACKING_FILES=500,30000 leaves out the largest tree, which takes minutes to make.
import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { createRegistry } from "../../dist/index.js";
import { killDuringTracking, sizeOf } from "../../packages/core/test/tracking/support.mjs";
import { scratch } from "../lib/material.mjs";
import { race } from "../lib/measure.mjs";

const SIZES = (process.env.TRACKING_FILES ?? "500,30000,300000").split(",").map(Number);
const KILLS = Number(process.env.TRACKING_KILLS ?? 200);
const FILES_PER_FOLDER = 15;
const MEGABYTE = 2 ** 20;

const git = (cwd, ...args) =>
  promisify(execFile)(
    "git",
    ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0", ...args],
    { cwd },
  );

/** A clean repository of files of 6 KB, packed as a clone is. */
async function repository(files) {
  const root = scratch();
  const filler = "export const value = compute(input, options);\n".repeat(130);
  for (let file = 0; file < files; file++) {
    const number = Math.floor(file / FILES_PER_FOLDER);
    const folder = path.join(root, `package${Math.floor(number / 40)}`, `module${number % 40}`);
    if (file % FILES_PER_FOLDER === 0) mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, `file${file}.ts`), `// ${randomBytes(16).toString("hex")}\n${filler}`);
  }
  writeFileSync(path.join(root, ".gitignore"), "node_modules/\ndist/\n*.log\n.env\n");
  // Git rereads any file that is as new as its index.
  await sleep(1100);
  await git(root, "init", "-q");
  await git(root, "-c", "core.bigFileThreshold=1", "add", "-A");
  await git(root, "commit", "-qm", "Start");
  return root;
}

async function measure(files) {
  const root = await repository(files);
  const open = (options) => createRegistry({ roots: [root], home: scratch(), check: "off", ...options });
  const run = async (registry, round) => {
    const { data, text } = await registry.call("shell_exec", { command: `echo ${round} >> package0/module0/file0.ts` });
    if (registry.settings.track_commands && data.files.length !== 1) throw new Error(text);
  };
  const status = () => git(root, "status", "--porcelain");
  let stored;
  async function firstCommand(round) {
    await git(root, "checkout", "-q", ".");
    const registry = open();
    const started = performance.now();
    await run(registry, round);
    const ms = performance.now() - started;
    stored = sizeOf(registry.settings.home);
    await registry.close();
    return { ms };
  }
  const { first } = await race({ first: firstCommand }, { rounds: 3, warmUp: 0 });
  const [on, off] = [open(), open({ track_commands: false })];
  const later = await race(
    { tracked: (round) => run(on, round), untracked: (round) => run(off, round), status },
    { rounds: files > 100_000 ? 5 : 15 },
  );
  await Promise.all([on.close(), off.close()]);
  const size = sizeOf(root);
  rmSync(root, { recursive: true });
  return { first, stored, size, ...later };
}

const row = (job, unit, ours, floor, target, most) => ({ job, unit, ours, floor, target, met: ours <= most });

const ROWS = {
  500: ({ tracked, untracked }) => [
    row("a tracked command, 500 files", "ms", tracked, { untracked }, "at most 50 ms more", untracked + 50),
  ],
  30000: ({ tracked, first, status, stored, size }) => [
    row("a tracked command, 30,000 files", "ms", tracked, { "git status": status }, "4 × git status", 4 * status),
    row("the first command, 30,000 files", "ms", first, { "git status": status }, "15 × git status", 15 * status),
    row(
      "stored by the first snapshot",
      "MB",
      stored / MEGABYTE,
      { "the clone": size / MEGABYTE },
      "a tenth",
      size / MEGABYTE / 10,
    ),
  ],
  300000: (large, small) =>
    Object.entries({ tracked: "a tracked command", first: "the first command" }).map(([key, job]) =>
      row(
        `${job}, 300,000 files`,
        "ms",
        large[key],
        { "30,000 files": small?.[key] },
        "10 × 30,000 files",
        10 * small?.[key],
      ),
    ),
};

async function kills() {
  let [whole, interrupted] = [0, 0];
  for (let kill = 0; kill < KILLS; kill++) {
    const [root, home] = [scratch(), scratch()];
    const outcome = await killDuringTracking({ root, home, phase: kill % 2 ? "journal" : "snapshot", createRegistry });
    whole += outcome.whole;
    interrupted += outcome.interrupted;
    for (const folder of [root, home]) rmSync(folder, { recursive: true });
  }
  const job = `${KILLS} kills while tracking, ${interrupted} before the call ended: journalled whole or not at all, and the next command undone`;
  return { job, unit: "times", ours: whole, target: `${KILLS}`, met: whole === KILLS };
}

export default async function tracking() {
  const measured = {};
  for (const files of SIZES) measured[files] = await measure(files);
  return [...SIZES.flatMap((files) => ROWS[files](measured[files], measured[30_000])), await kills()];
}
