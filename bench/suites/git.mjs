// The git tools over MCP, on rxjs with 30 commits, against the bare command started from Node and against a peer.
import { execFile } from "node:child_process";
import { appendFileSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { gitMcpServer } from "../lib/git-peer.mjs";
import { copyOf, unpacked } from "../lib/material.mjs";
import { race } from "../lib/measure.mjs";
import { devtools } from "../lib/servers.mjs";

const MAX_OVER_GIT_MS = 75;

export default async function gitSuite() {
  const root = copyOf(unpacked("rxjs@7.8.1"));
  const git = (...args) => promisify(execFile)("git", args, { cwd: root });
  const commit = (message) =>
    git("-c", "user.name=Bench", "-c", "user.email=bench@example.com", "commit", "-qam", message);
  const folder = path.join(root, "src/internal/operators");
  const sources = readdirSync(folder).map((name) => path.join(folder, name));

  await git("init", "-q");
  await git("add", "-A");
  for (const [index, file] of sources.slice(0, 30).entries()) {
    appendFileSync(file, `// Commit ${index}.\n`);
    await commit(`Change ${path.basename(file)}`);
  }
  // Git rereads any file that is as new as its index, until something rewrites the index. Only bare git would.
  const later = new Date(Date.now() + 2000);
  utimesSync(path.join(root, ".git/index"), later, later);

  const [ours, peer] = [await devtools(root), await gitMcpServer(root)];
  async function row(job, tool, command, peerArguments) {
    const { bare, other, mine } = await race(
      {
        mine: () => ours.call(tool, {}),
        bare: () => git(...command),
        ...(peerArguments && { other: () => peer.call(tool, peerArguments) }),
      },
      { rounds: 41 },
    );
    return {
      job,
      unit: "ms",
      ours: mine,
      peers: peerArguments && { "git-mcp-server": other },
      floor: { [`git ${command.join(" ")}`]: bare },
      target: `at most ${MAX_OVER_GIT_MS} ms over git`,
      met: mine - bare <= MAX_OVER_GIT_MS,
    };
  }

  try {
    const clean = await row("git_status, clean tree", "git_status", ["status"], { path: root });
    // The worst case: simple-git waits 50 ms after a command that prints nothing.
    const emptyDiff = await row("view_diff, no changes", "view_diff", ["diff"]);
    for (const file of sources.slice(30, 40)) appendFileSync(file, "// Not committed.\n");
    writeFileSync(path.join(root, "notes.md"), "Untracked.\n");
    return [
      clean,
      emptyDiff,
      await row("git_status, 11 files changed", "git_status", ["status"], { path: root }),
      await row("view_diff, 10 files changed", "view_diff", ["diff"]),
      await row("git_log, 10 commits", "git_log", ["log", "-10"]),
    ];
  } finally {
    await Promise.all([ours.close(), peer.close()]);
  }
}
