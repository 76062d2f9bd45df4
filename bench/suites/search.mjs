// glob_search and grep_search over MCP, beside the same ripgrep binary doing the same job with nothing around it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, linkSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { CACHE } from "../lib/cache.mjs";
import { scratch } from "../lib/material.mjs";
import { memoryOf, race } from "../lib/measure.mjs";
import { devtools, serverFilesystem } from "../lib/servers.mjs";

const { rgPath } = await import(createRequire(import.meta.url).resolve("@vscode/ripgrep"));

const SOURCE = Array.from(
  { length: 60 },
  (_, n) => `export function handler${n}(input) { return input + ${n}; }\n`,
).join("");
const DISTINCT_FILES = 30_000;

const JOBS = [
  ["glob *.ts", "glob_search", { pattern: "**/*.ts" }, ["--files", "--sortr=modified", "--glob=*.ts"]],
  ["glob, every file", "glob_search", { pattern: "**/*" }, ["--files", "--sortr=modified"]],
  ["grep, a rare word", "grep_search", { pattern: "needle" }, ["-n", "needle"]],
  ["grep, a regex", "grep_search", { pattern: "const \\w+ = .*needle" }, ["-n", "const \\w+ = .*needle"]],
  ["grep, no match", "grep_search", { pattern: "absent" }, ["-n", "absent"]],
  ["grep, a match in every file", "grep_search", { pattern: "handler59" }, ["-n", "handler59"]],
  ["grep, counts in every file", "grep_search", { pattern: "handler59", output: "count" }, ["-c", "handler59"]],
];

/** Source files of 3 KB, 25 to a folder. Past 30,000 they are hard links, to spare the disk. Kept between runs. */
function treeOf(size) {
  const home = path.join(CACHE, `source-tree-${size}`);
  if (existsSync(home)) return home;
  const part = `${home}.part`;
  rmSync(part, { recursive: true, force: true });
  const fileAt = (n) =>
    path.join(part, `p${Math.floor(n / 1000)}/m${Math.floor(n / 25) % 40}/f${n}.${n % 3 ? "js" : "ts"}`);
  for (let n = 0; n < size; n++) {
    if (n % 25 === 0) mkdirSync(path.dirname(fileAt(n)), { recursive: true });
    if (n >= DISTINCT_FILES) linkSync(fileAt(n % DISTINCT_FILES), fileAt(n));
    else writeFileSync(fileAt(n), SOURCE + (n % 1000 === 0 ? "const found = a.needle;\n" : ""));
  }
  writeFileSync(path.join(part, ".gitignore"), "node_modules/\ndist/\n*.log\n");
  renameSync(part, home);
  return home;
}

function bareRipgrep(cwd, args) {
  const child = spawn(rgPath, ["--no-config", "--hidden", "--no-require-git", ...args, "."], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  child.stdout.resume();
  return once(child, "close");
}

async function timeJobs(size, jobs, rounds) {
  const root = treeOf(size);
  const server = await devtools(root);
  const times = new Map();
  for (const [job, tool, input, args] of jobs) {
    const contenders = { ours: () => server.call(tool, input), ripgrep: () => bareRipgrep(root, args) };
    times.set(job, await race(contenders, { rounds, warmUp: 1 }));
  }
  await server.close();
  return times;
}

async function peerGlob() {
  const root = treeOf(30_000);
  const peer = await serverFilesystem(root);
  const search = () => peer.call("search_files", { path: root, pattern: "**/*.ts" });
  const times = await race({ "server-filesystem": search }, { rounds: 1, warmUp: 0 });
  await peer.close();
  return times;
}

async function floodMemory() {
  const root = scratch();
  writeFileSync(path.join(root, "flood.txt"), "a line that matches\n".repeat(5e6));
  const server = await devtools(root);
  await server.call("grep_search", { pattern: "matches" });
  const ours = memoryOf(server.pid, "VmHWM");
  await server.close();
  return { job: "grep, 5 million matches: peak memory", unit: "MB", ours, target: "under 200 MB", met: ours < 200 };
}

export default async function search() {
  const small = await timeJobs(30_000, JOBS, 7);
  const large = await timeJobs(300_000, [JOBS[0], JOBS[2]], 3);
  const peers = { [JOBS[0][0]]: await peerGlob() };
  return [
    ...[...small].map(([job, { ours, ripgrep }]) => ({
      job: `${job}, 30,000 files`,
      unit: "ms",
      ours,
      peers: peers[job],
      floor: { ripgrep },
    })),
    ...[...large].map(([job, { ours, ripgrep }]) => ({
      job: `${job}, 300,000 files`,
      unit: "ms",
      ours,
      floor: { ripgrep },
      target: "linear: 13 × our time on 30,000",
      met: ours <= 13 * small.get(job).ours,
    })),
    await floodMemory(),
  ];
}
