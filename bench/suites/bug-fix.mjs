// One bug fix on rxjs, as a model that makes no mistake would do it: find, read, edit, check, rename, check, commit.
// The peers work as a team, each step going to the one that needs the fewest calls. Both must make the same commit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { TYPESCRIPT } from "../check/tsc.mjs";
import { copyOf, installed, unpacked } from "../lib/material.mjs";
import { PEERS } from "../lib/peers.mjs";
import { devtools } from "../lib/servers.mjs";

const FILE = "src/internal/util/arrRemove.ts";
const FIX = { old: "arr.indexOf(item)", new: "arr.lastIndexOf(item)" };
const NAME = { old: "arrRemove", new: "removeItem" };
const MESSAGE = "Remove the last copy of an item";

const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" });

async function withOurs(root, use) {
  const call = await use(devtools(root, "--check-timeout", "120000"));
  await call("grep_search", { pattern: `function ${NAME.old}`, path: "src" });
  await call("file_read", { path: FILE });
  await call("file_edit", { path: FILE, old_string: FIX.old, new_string: FIX.new });
  await call("ast_edit", { action: "rename", path: FILE, symbol: NAME.old, new_name: NAME.new });
  await call("git_stage_and_commit", { message: MESSAGE });
}

async function withPeers(root, use) {
  const files = await use(PEERS["server-filesystem"](root));
  const commander = await use(PEERS["desktop-commander"](root));
  const run = (command) => commander("start_process", { command: `cd ${root} && ${command}`, timeout_ms: 120_000 });
  const check = () => run(`${process.execPath} ${path.join(installed(TYPESCRIPT), "bin/tsc")} --incremental false`);

  // By shell: desktop-commander's own search takes a second call to give its results.
  await run(`grep -rn 'function ${NAME.old}' src`);
  await files("read_text_file", { path: path.join(root, FILE) });
  await files("edit_file", { path: path.join(root, FILE), edits: [{ oldText: FIX.old, newText: FIX.new }] });
  await check();
  const uses = [...(await run(`grep -rnw ${NAME.old} src`)).matchAll(/^(src\/[^:]+):\d+:(.*)$/gm)];
  for (const file of new Set(uses.map(([, name]) => name))) {
    const lines = uses.filter(([, name]) => name === file).map(([, , line]) => line);
    // The name in an import's path is the file's, and stays.
    const edits = lines.map((line) => ({ oldText: line, newText: line.replace(NAME.old, NAME.new) }));
    await files("edit_file", { path: path.join(root, file), edits });
  }
  await check();
  await run(`git commit -am '${MESSAGE}'`);
}

async function measure(script) {
  const root = copyOf(unpacked("rxjs@7.8.1"));
  git(root, "init", "-q");
  git(root, "config", "user.name", "Bench");
  git(root, "config", "user.email", "bench@example.com");
  git(root, "add", "-A");
  git(root, "commit", "-qm", "rxjs");
  const servers = [];
  const replies = [];
  const use = async (starting) => {
    const server = await starting;
    servers.push(server);
    return async (name, args) => {
      replies.push(await server.call(name, args));
      return replies.at(-1);
    };
  };
  try {
    await script(root, use);
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
  if (process.env.SHOW_REPLIES) console.error(replies.join("\n\n"));
  return { calls: replies.length, characters: replies.join("").length, tree: git(root, "rev-parse", "HEAD^{tree}") };
}

export default async function bugFix() {
  const ours = await measure(withOurs);
  const peers = await measure(withPeers);
  assert.equal(ours.tree, peers.tree, "the two commits differ");
  return ["calls", "characters"].map((unit) => ({
    job: `a bug fix on rxjs: ${unit === "calls" ? "calls" : "replies"}`,
    unit,
    ours: ours[unit],
    peers: { together: peers[unit] },
    target: "0.5×",
    met: ours[unit] <= peers[unit] / 2,
  }));
}
